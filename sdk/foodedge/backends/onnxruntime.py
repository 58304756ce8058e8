"""The ONNX Runtime backend: ONNX graphs on the CPU."""

from collections.abc import Sequence

from foodedge.backends import forks
from foodedge.bundles.bundle import Arrays
from foodedge.bundles.graph import Graph
from foodedge.parallel import cores
from foodedge.runtimes import import_runtime

_MATMUL, _CONV = b"\x22\x06MatMul", b"\x22\x04Conv"  # types of node, as ONNX stores them


class OnnxRuntimeBackend:
    device = "CPU"
    batch_size = 1

    def __init__(self, graph: Graph) -> None:
        ort = import_runtime("onnxruntime")
        options = ort.SessionOptions()
        options.log_severity_level = 3
        options.intra_op_num_threads = cores()
        content = graph.content()
        if content.count(_CONV) >= content.count(_MATMUL):
            # It runs a transformer in 8 bits, but few convolutions of a symmetric graph. This way
            # it folds their weights once, and computes the same graph in float, twice as fast.
            options.add_session_config_entry("session.disable_quant_qdq", "1")
        self._session = ort.InferenceSession(content, options, providers=["CPUExecutionProvider"])
        self._outputs = [output.name for output in self._session.get_outputs()]
        forks.watched.add(self)

    def run(self, inputs: Arrays, *, bulk: bool = False, outputs: Sequence[str] = ()) -> Arrays:
        names = list(outputs or self._outputs)
        return dict(zip(names, self._session.run(names, inputs), strict=True))

    def close(self) -> None:
        self._session = None

    def after_fork(self) -> None:
        forks.abandon(self._session)  # it goes on working, on the calling thread
