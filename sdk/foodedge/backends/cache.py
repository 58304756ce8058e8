"""Compiled models on disk. One is valid only for its graph, runtime version and device."""

import hashlib
import os
from pathlib import Path

from foodedge.files.folders import cache_folder, write_atomically

_NAME_LENGTH = 24


class CachedModel:
    """A file is a SHA-256 and then the model, since a runtime may crash on a damaged one."""

    def __init__(self, suffix: str, *depends_on: object) -> None:
        self._suffix, self._key = suffix, repr(depends_on).encode()

    def load(self) -> bytes | None:
        try:
            with self.path().open("rb") as file:
                digest, model = file.read(32), file.read()
        except OSError:
            return None
        return model if digest == self._digest(model) else None

    def store(self, model: bytes) -> None:
        write_atomically(self.path(), self._digest(model) + model)

    def store_within(self, model: bytes, most_bytes: int) -> None:
        """The oldest files of its kind give way, so that all of them fit in that many bytes."""
        most_bytes -= len(model)
        if most_bytes < 0:
            return
        ours = cache_folder().glob(f"*{'[0-9a-f]' * _NAME_LENGTH}.{self._suffix}*")  # partial too
        for path in sorted(ours, key=os.path.getmtime, reverse=True):
            most_bytes -= path.stat().st_size
            if most_bytes < 0:
                path.unlink()
        self.store(model)

    def path(self) -> Path:
        name = hashlib.sha256(self._key).hexdigest()[:_NAME_LENGTH]
        return cache_folder() / f"{name}.{self._suffix}"

    def _digest(self, model: bytes) -> bytes:
        digest = hashlib.sha256(self._key)
        digest.update(model)
        return digest.digest()
