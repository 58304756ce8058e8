"""The TensorRT backend: ONNX graphs on an NVIDIA GPU, through an engine built on the device."""

import logging
import threading
import weakref
from collections.abc import Sequence
from contextlib import ExitStack

from foodedge.backends.cache import CachedModel
from foodedge.backends.selfcheck import self_check
from foodedge.backends.tensorrt.building import BATCH_SIZES, build_plan
from foodedge.backends.tensorrt.cuda import Gpu
from foodedge.backends.tensorrt.library import Library
from foodedge.backends.tensorrt.runner import Runner
from foodedge.bundles.bundle import Arrays
from foodedge.bundles.graph import Graph
from foodedge.errors import BackendError, reason

log = logging.getLogger(__name__)


class TensorRtBackend:
    batch_size = BATCH_SIZES[-1]

    def __init__(self, graph: Graph) -> None:
        self._gpu = Gpu()  # first, because TensorRT can crash the process where there is none
        library = Library()
        self.device = f"{self._gpu.name}, TensorRT {library.version}, CUDA {self._gpu.cuda_version}"
        self._lock = threading.RLock()
        self._held, context = ExitStack(), ExitStack()
        self._gpu.retain(context)
        self._free = weakref.finalize(self, _free, self._gpu, self._held, context, self._lock)
        try:
            with self._gpu.current():
                self._open(library, graph)
        except BaseException:
            self.close()
            raise

    def run(self, inputs: Arrays, *, bulk: bool = False, outputs: Sequence[str] = ()) -> Arrays:
        with self._lock:
            if not self._free.alive:
                raise BackendError("this recognizer is closed")
            with self._gpu.current():
                found = self._runner.run(inputs)
        return {name: found[name] for name in outputs or found}

    def close(self) -> None:
        self._free()

    def _open(self, library: Library, graph: Graph) -> None:
        key = graph.digest, graph.precision
        cache = CachedModel("engine", *key, BATCH_SIZES, library.version, self._gpu.name)
        if plan := cache.load():
            try:
                self._start(library, plan, graph)
                return
            except BackendError as error:
                log.warning("the cached TensorRT engine is no longer usable: %s", error)
                self._held.close()
        log.warning(
            "building a TensorRT engine for %s; it times many kernels on this GPU, which can take "
            "minutes, and later starts reuse the result",
            self._gpu.name,
        )
        plan = build_plan(library, graph)
        self._start(library, plan, graph)
        try:
            cache.store(plan)
        except OSError as error:
            log.warning(
                "the TensorRT engine cannot be kept (%s), so each start will build it; "
                "set FOODEDGE_CACHE to a writable folder",
                reason(error),
            )

    def _start(self, library: Library, plan: bytes, graph: Graph) -> None:
        self._runner = Runner(library, self._gpu, plan, graph, self._held)
        self_check(self, graph)


def _free(gpu: Gpu, held: ExitStack, context: ExitStack, lock: "threading.RLock") -> None:
    with lock, context, gpu.current():
        held.close()
