"""The TensorRT backend: ONNX graphs on an NVIDIA GPU, through an engine built on the device."""

import logging
import threading
import weakref
from collections.abc import Sequence
from contextlib import ExitStack

from foodedge.backends.selfcheck import self_check
from foodedge.backends.tensorrt.building import BATCH_SIZES, build_plan, precisions
from foodedge.backends.tensorrt.cuda import Gpu
from foodedge.backends.tensorrt.engines import EngineCache, is_temporary
from foodedge.backends.tensorrt.library import Library
from foodedge.backends.tensorrt.precision import FloatPrecision
from foodedge.backends.tensorrt.runner import Runner
from foodedge.bundles.bundle import Arrays
from foodedge.bundles.graph import Graph
from foodedge.errors import BackendError

log = logging.getLogger(__name__)


class TensorRtBackend:
    batch_size = BATCH_SIZES[-1]

    def __init__(self, graph: Graph) -> None:
        self._gpu = Gpu()  # first, because TensorRT can crash the process where there is none
        library = Library()
        self._lock = threading.RLock()
        self._held, context = ExitStack(), ExitStack()
        self._gpu.retain(context)
        self._free = weakref.finalize(self, _free, self._gpu, self._held, context, self._lock)
        try:
            with self._gpu.current():
                precision = self._open(library, graph)
        except BaseException:
            self.close()
            raise
        self.device = f"{self._gpu.name}, {library.name}, CUDA {self._gpu.cuda_version}"
        if precision is not precisions(library, graph)[0]:
            self.device += f", {precision.value}"

    def run(self, inputs: Arrays, *, bulk: bool = False, outputs: Sequence[str] = ()) -> Arrays:
        with self._lock:
            if not self._free.alive:
                raise BackendError("this recognizer is closed")
            with self._gpu.current():
                return self._runner.run(inputs, outputs)

    def close(self) -> None:
        self._free()

    def _open(self, library: Library, graph: Graph) -> FloatPrecision:
        """Start the fastest engine that passes the self-check."""
        cache = EngineCache(library, self._gpu, graph)
        for precision in precisions(library, graph):
            if precision not in cache.failures:
                try:
                    self._load_or_build(library, graph, cache, precision)
                    return precision
                except BackendError as error:
                    if is_temporary(error):
                        raise
                    log.warning("no TensorRT engine in %s: %s", precision.value, str(error))
                    cache.store_failure(precision, error)
        raise BackendError(cache.explain_failure())

    def _load_or_build(
        self, library: Library, graph: Graph, cache: EngineCache, precision: FloatPrecision
    ) -> None:
        if plan := cache.load(precision):
            try:
                self._start(library, plan, graph)
                return
            except BackendError as error:
                if is_temporary(error):
                    raise
                log.warning("the cached TensorRT engine is no longer usable: %s", str(error))
        log.warning(
            "building a TensorRT engine for %s; this can take minutes, and later starts reuse it",
            self._gpu.name,
        )
        plan = build_plan(library, graph, precision)
        cache.store(precision, plan)  # now, so that a busy GPU does not cost another build
        self._start(library, plan, graph)

    def _start(self, library: Library, plan: bytes, graph: Graph) -> None:
        with ExitStack() as held:
            self._runner = Runner(library, self._gpu, plan, graph, held)
            self_check(self, graph)
            self._held.push(held.pop_all())


def _free(gpu: Gpu, held: ExitStack, context: ExitStack, lock: "threading.RLock") -> None:
    with lock, context, gpu.current():
        held.close()
