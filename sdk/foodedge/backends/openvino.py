"""The OpenVINO backend: ONNX and OpenVINO graphs on the CPU."""

import os
import threading
from collections import defaultdict
from typing import Any, NamedTuple

from foodedge.backends import forks
from foodedge.backends.base import Outputs
from foodedge.backends.openvino_tuning import tuned
from foodedge.bundle import OUTPUTS, Bundle, Manifest
from foodedge.resizing import Pixels
from foodedge.runtimes import import_runtime


class _Use(NamedTuple):
    """The model is compiled once for each, when it is first needed."""

    size: int
    bulk: bool


class _Request:
    """Serves one thread at a time, through views of its own tensors."""

    def __init__(self, compiled: Any) -> None:
        self._request = compiled.create_infer_request()
        self._input = self._request.get_input_tensor().data
        self._outputs = [self._request.get_tensor(name).data for name in OUTPUTS]

    def run(self, image: Pixels) -> Outputs:
        self._input[0] = image
        self._request.infer(share_outputs=True)
        return Outputs(*(output.copy() for output in self._outputs))


class OpenVinoBackend:
    batch_size = 1  # batches gain little on a CPU
    _has_dead_threads = False  # OpenVINO would hand them to the next model that is compiled

    def __init__(self, bundle: Bundle) -> None:
        manifest = bundle.manifest
        self._core = import_runtime("openvino").Core()
        if self._has_dead_threads:
            forks.abandon(self._core)
        self.device = str(self._core.get_property("CPU", "FULL_DEVICE_NAME")).strip()
        weights = bundle.read("graph_weights") if manifest.graph_format == "openvino" else b""
        self._model = self._core.read_model(bundle.read("graph"), weights)
        self._config = self._precision(manifest)
        self._start()
        forks.watched.add(self)

    def run(self, images: Pixels, *, bulk: bool = False) -> Outputs:
        use = _Use(images.shape[1], bulk)
        request = self._take_request(use)
        results = [request.run(image) for image in images]
        self._idle[use].append(request)
        return Outputs.join(results)

    def close(self) -> None:
        with self._lock:
            self._compiled.clear()
            self._idle.clear()

    def after_fork(self) -> None:
        forks.abandon((self._core, self._compiled, self._idle))
        OpenVinoBackend._has_dead_threads = True
        self._start()

    def _start(self) -> None:
        self._lock = threading.Lock()
        self._compiled: dict[_Use, Any] = {}
        self._idle: defaultdict[_Use, list[_Request]] = defaultdict(list)

    def _precision(self, manifest: Manifest) -> dict[str, str]:
        """Unless told otherwise, OpenVINO computes in 16 bits wherever the CPU can."""
        if (manifest.graph_format, manifest.precision) == ("openvino", "fp16"):
            return {}
        kinds = {op.get_type_name() for op in self._model.get_ops()}
        attends_in_int8 = {"Softmax", "FakeQuantize"} <= kinds  # attention is not quantised
        usual = self._core.get_property("CPU", "INFERENCE_PRECISION_HINT")
        # OpenVINO overlooks a limit on the instruction set, and would then fail to compile.
        limited = any(name.endswith("_MAX_CPU_ISA") for name in os.environ)
        has_bf16 = usual.get_type_name() == "bf16" and not limited
        return {"INFERENCE_PRECISION_HINT": "bf16" if attends_in_int8 and has_bf16 else "f32"}

    def _take_request(self, use: _Use) -> _Request:
        with self._lock:
            if self._idle[use]:
                return self._idle[use].pop()
            if use not in self._compiled:
                hint = {"PERFORMANCE_HINT": "THROUGHPUT" if use.bulk else "LATENCY"}
                if self._has_dead_threads:
                    hint = {"NUM_STREAMS": "0"}  # on the calling thread
                self._compiled[use] = self._core.compile_model(
                    tuned(self._model, use.size), "CPU", self._config | hint
                )
            return _Request(self._compiled[use])
