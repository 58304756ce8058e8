"""The OpenVINO backend: ONNX and OpenVINO graphs on the CPU."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from foodedge.backends import forks
from foodedge.backends.base import join, split
from foodedge.backends.openvino.compiler import Compiler
from foodedge.bundles.bundle import Arrays
from foodedge.bundles.graph import Graph, shapes_of


class _Use(NamedTuple):
    """The model is compiled once for each, when it is first needed."""

    shapes: tuple[tuple[str, tuple[int, ...]], ...]
    bulk: bool


class _Request:
    """Serves one item at a time, through views of its own tensors."""

    def __init__(self, compiled: Any) -> None:
        self._request = compiled.create_infer_request()
        self._inputs, self._outputs = (
            {name: self._request.get_tensor(port).data for port in ports for name in port.names}
            for ports in (compiled.inputs, compiled.outputs)
        )

    def run(self, item: Arrays, outputs: Sequence[str]) -> Arrays:
        self._fill(item)
        self._request.infer(share_outputs=True)
        return self._copies(outputs)

    def start(self, item: Arrays) -> None:
        self._fill(item)
        self._request.start_async()

    def finish(self, outputs: Sequence[str]) -> Arrays:
        self._request.wait()
        return self._copies(outputs)

    def _fill(self, item: Arrays) -> None:
        for name, array in item.items():
            self._inputs[name][:] = array

    def _copies(self, outputs: Sequence[str]) -> Arrays:
        return {name: self._outputs[name].copy() for name in outputs or self._outputs}


class OpenVinoBackend:
    batch_size = 1  # batches gain little on a CPU
    _has_dead_threads = False  # OpenVINO would hand them to the next model that is compiled

    def __init__(self, graph: Graph) -> None:
        self._compile = Compiler(graph)
        if self._has_dead_threads:
            forks.abandon(self._compile)
        self.device = self._compile.device
        self._start()
        forks.watched.add(self)

    def run(self, inputs: Arrays, *, bulk: bool = False, outputs: Sequence[str] = ()) -> Arrays:
        use, items = _Use(tuple(shapes_of(inputs).items()), bulk), list(split(inputs, 1))
        if bulk and len(items) > 1 and not self._has_dead_threads:
            # Queued together, they keep every core busy while this thread waits for the GIL.
            requests = [self._take_request(use) for _ in items]
            for request, item in zip(requests, items, strict=True):
                request.start(item)
            results = [each.finish(outputs) for each in reversed(requests)][::-1]  # it wakes once
        else:
            requests = [self._take_request(use)]
            results = [requests[0].run(item, outputs) for item in items]
        self._idle[use].extend(requests)
        return join(results)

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
                self._compiled[use] = self._compile(dict(use.shapes), hint)
            return _Request(self._compiled[use])
