"""The OpenVINO backend: ONNX and OpenVINO graphs on the CPU."""

import threading
from collections import defaultdict
from typing import Any, NamedTuple

from foodedge.backends import forks
from foodedge.backends.base import Outputs
from foodedge.backends.openvino.compiler import Compiler
from foodedge.bundles.bundle import OUTPUTS, Bundle
from foodedge.imaging.resizing import Pixels


class _Use(NamedTuple):
    """The model is compiled once for each, when it is first needed."""

    size: int
    bulk: bool


class _Request:
    """Serves one image at a time, through views of its own tensors."""

    def __init__(self, compiled: Any) -> None:
        self._request = compiled.create_infer_request()
        self._input = self._request.get_input_tensor().data
        self._outputs = [self._request.get_tensor(name).data for name in OUTPUTS]

    def run(self, image: Pixels) -> Outputs:
        self._input[0] = image
        self._request.infer(share_outputs=True)
        return self._copies()

    def start(self, image: Pixels) -> None:
        self._input[0] = image
        self._request.start_async()

    def finish(self) -> Outputs:
        self._request.wait()
        return self._copies()

    def _copies(self) -> Outputs:
        return Outputs(*(output.copy() for output in self._outputs))


class OpenVinoBackend:
    batch_size = 1  # batches gain little on a CPU
    _has_dead_threads = False  # OpenVINO would hand them to the next model that is compiled

    def __init__(self, bundle: Bundle) -> None:
        self._compile = Compiler(bundle)
        if self._has_dead_threads:
            forks.abandon(self._compile)
        self.device = self._compile.device
        self._start()
        forks.watched.add(self)

    def run(self, images: Pixels, *, bulk: bool = False) -> Outputs:
        use = _Use(images.shape[1], bulk)
        if bulk and len(images) > 1 and not self._has_dead_threads:
            # Queued together, they keep every core busy while this thread waits for the GIL.
            requests = [self._take_request(use) for _ in images]
            for request, image in zip(requests, images, strict=True):
                request.start(image)
            results = [request.finish() for request in reversed(requests)][::-1]  # it wakes once
        else:
            requests = [self._take_request(use)]
            results = [requests[0].run(image) for image in images]
        self._idle[use].extend(requests)
        return Outputs.join(results)

    def close(self) -> None:
        with self._lock:
            self._compiled.clear()
            self._idle.clear()

    def after_fork(self) -> None:
        forks.abandon((self._compile, self._compiled, self._idle))
        OpenVinoBackend._has_dead_threads = True
        self._start()

    def _start(self) -> None:
        self._lock = threading.Lock()
        self._compiled: dict[_Use, Any] = {}
        self._idle: defaultdict[_Use, list[_Request]] = defaultdict(list)

    def _take_request(self, use: _Use) -> _Request:
        with self._lock:
            if self._idle[use]:
                return self._idle[use].pop()
            if use not in self._compiled:
                hint = {"PERFORMANCE_HINT": "THROUGHPUT" if use.bulk else "LATENCY"}
                if self._has_dead_threads:
                    hint = {"NUM_STREAMS": "0"}  # on the calling thread
                self._compiled[use] = self._compile(use.size, hint)
            return _Request(self._compiled[use])
