"""What earlier starts on this device left: engines, and the reasons why others failed."""

import json
import logging
import re
from contextlib import suppress

from foodedge.backends.cache import CachedModel
from foodedge.backends.tensorrt.building import BATCH_SIZES
from foodedge.backends.tensorrt.cuda import CudaError, Gpu
from foodedge.backends.tensorrt.library import Library
from foodedge.backends.tensorrt.precision import FloatPrecision
from foodedge.bundles.graph import Graph
from foodedge.errors import BackendError, reason
from foodedge.version import __version__

log = logging.getLogger(__name__)

_OUT_OF_MEMORY = re.compile("out.?of.?memory|insufficient (device )?memory", re.IGNORECASE)


def is_temporary(error: BackendError) -> bool:
    """Whether the GPU's state is the cause, so that the next start may well succeed."""
    return isinstance(error, CudaError) or bool(_OUT_OF_MEMORY.search(str(error)))


class EngineCache:
    def __init__(self, library: Library, gpu: Gpu, graph: Graph) -> None:
        self._key = graph.digest, graph.precision, BATCH_SIZES, library.name, gpu.name
        # A new driver, a new release or new reference outputs may cure a failure.
        reference = graph.bundle.manifest.files[f"{graph.prefix}reference"].sha256
        self._record = CachedModel("failed", *self._key, gpu.cuda_version, __version__, reference)
        stored = json.loads(self._record.load() or "{}")
        self.failures: dict[FloatPrecision, str] = {
            each: stored[each.name] for each in FloatPrecision if each.name in stored
        }

    def load(self, precision: FloatPrecision) -> bytes | None:
        return self._engine(precision).load()

    def store(self, precision: FloatPrecision, plan: bytes) -> None:
        _store(self._engine(precision), plan)

    def store_failure(self, precision: FloatPrecision, error: BackendError) -> None:
        self.failures[precision] = str(error)
        with suppress(OSError):
            self._engine(precision).path().unlink()
        record = {each.name: why for each, why in self.failures.items()}
        _store(self._record, json.dumps(record).encode())

    def explain_failure(self) -> str:
        *_, last = self.failures.values()
        if not self._record.load():
            return last
        return f"{last} (this is remembered; to build again, delete {self._record.path()})"

    def _engine(self, precision: FloatPrecision) -> CachedModel:
        return CachedModel("engine", *self._key, precision.name)


def _store(file: CachedModel, content: bytes) -> None:
    try:
        file.store(content)
    except OSError as error:
        log.warning(
            "the result of TensorRT's build cannot be kept (%s), so each start will repeat it; "
            "set FOODEDGE_CACHE to a writable folder",
            reason(error),
        )
