"""The ONNX Runtime backend: ONNX graphs on the CPU."""

from foodedge.backends import forks
from foodedge.backends.base import Outputs
from foodedge.bundles.bundle import INPUT, OUTPUTS, Bundle
from foodedge.imaging.resizing import Pixels
from foodedge.parallel import cores
from foodedge.runtimes import import_runtime

_MATMUL, _CONV = b"\x22\x06MatMul", b"\x22\x04Conv"  # types of node, as ONNX stores them


class OnnxRuntimeBackend:
    device = "CPU"
    batch_size = 1

    def __init__(self, bundle: Bundle) -> None:
        ort = import_runtime("onnxruntime")
        options = ort.SessionOptions()
        options.log_severity_level = 3
        options.intra_op_num_threads = cores()
        graph = bundle.read("graph")
        if graph.count(_CONV) >= graph.count(_MATMUL):
            # It runs a transformer in 8 bits, but few convolutions of a symmetric graph. This way
            # it folds their weights once, and computes the same graph in float, twice as fast.
            options.add_session_config_entry("session.disable_quant_qdq", "1")
        self._session = ort.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        forks.watched.add(self)

    def run(self, images: Pixels, *, bulk: bool = False) -> Outputs:
        return Outputs(*self._session.run(OUTPUTS, {INPUT: images}))

    def close(self) -> None:
        self._session = None

    def after_fork(self) -> None:
        forks.abandon(self._session)  # it goes on working, on the calling thread
