"""Compiled models on disk. One is valid only for its graph, runtime version and device."""

import hashlib
from contextlib import suppress
from pathlib import Path

from foodedge.folders import cache_folder, write_atomically


class CachedModel:
    """A file is a SHA-256 and then the model, since a runtime may crash on a damaged one."""

    def __init__(self, suffix: str, *depends_on: object) -> None:
        self._suffix, self._key = suffix, repr(depends_on).encode()

    def load(self) -> bytes | None:
        try:
            with self._path().open("rb") as file:
                digest, model = file.read(32), file.read()
        except OSError:
            return None
        return model if digest == self._digest(model) else None

    def store(self, model: bytes) -> None:
        write_atomically(self._path(), self._digest(model) + model)

    def make_room(self, most_bytes: int) -> None:
        """Delete the oldest files with this suffix, until the rest are within the limit."""
        with suppress(OSError):  # another process may be doing the same
            files = [(path.stat(), path) for path in cache_folder().glob(f"*.{self._suffix}*")]
            for status, path in sorted(files, key=lambda file: -file[0].st_mtime_ns):
                most_bytes -= status.st_size
                if most_bytes < 0:
                    path.unlink()

    def _path(self) -> Path:
        return cache_folder() / f"{hashlib.sha256(self._key).hexdigest()[:24]}.{self._suffix}"

    def _digest(self, model: bytes) -> bytes:
        digest = hashlib.sha256(self._key)
        digest.update(model)
        return digest.digest()
