"""The ONNX Runtime backend: ONNX graphs on the CPU."""

from foodedge.backends import forks
from foodedge.backends.base import Outputs
from foodedge.bundle import INPUT, OUTPUTS, Bundle
from foodedge.parallel import cores
from foodedge.resizing import Pixels
from foodedge.runtimes import import_runtime


class OnnxRuntimeBackend:
    device = "CPU"
    batch_size = 1

    def __init__(self, bundle: Bundle) -> None:
        ort = import_runtime("onnxruntime")
        options = ort.SessionOptions()
        options.log_severity_level = 3
        options.intra_op_num_threads = cores()
        # Its 8-bit kernels can saturate without VNNI, and fuse few layers of a symmetric graph.
        # This way it folds the weights once, and computes the same graph in float.
        options.add_session_config_entry("session.disable_quant_qdq", "1")
        self._session = ort.InferenceSession(
            bundle.read("graph"), options, providers=["CPUExecutionProvider"]
        )
        forks.watched.add(self)

    def run(self, images: Pixels, *, bulk: bool = False) -> Outputs:
        return Outputs(*self._session.run(OUTPUTS, {INPUT: images}))

    def close(self) -> None:
        self._session = None

    def after_fork(self) -> None:
        forks.abandon(self._session)  # it goes on working, on the calling thread
