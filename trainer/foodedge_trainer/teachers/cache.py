"""Teachers' embeddings on disk, keyed by the weights and the photo's content: never stale."""

import hashlib
import logging
import os
import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from foodedge.errors import reason
from foodedge.files.folders import cache_folder
from foodedge_trainer.data.loading import plain_batches
from foodedge_trainer.errors import RunError
from foodedge_trainer.progress import progress_bar
from foodedge_trainer.teachers.encoder import Encoder

log = logging.getLogger(__name__)

# Raise the number when the image loader's output changes.
FILE_NAME = "teacher-embeddings-2.sqlite"


class EmbeddingCache:
    """The embedding of each whole photo is computed once, for all runs, and stays on disk."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._key = cache(lambda p: hashlib.sha256(encoder.fingerprint + p.read_bytes()).digest())

    def fill(self, paths: Sequence[Path]) -> None:
        with _store() as store:
            missing = {self._key(path): path for path in paths if not self._row(store, path)}
            if missing:
                self._compute(store, missing)

    def get(self, paths: Sequence[Path]) -> Tensor:
        """As [N, D]."""
        with _store() as store:
            rows = [self._row(store, path) for path in paths]
        if not all(rows):
            self.fill(paths)
            return self.get(paths)
        return torch.from_numpy(np.stack([np.frombuffer(row, np.float32) for row in rows]))

    def _row(self, store: sqlite3.Connection, path: Path) -> bytes:
        query = "SELECT value FROM embeddings WHERE key = ?"
        row = store.execute(query, (self._key(path),)).fetchone()
        return row[0] if row else b""

    def _compute(self, store: sqlite3.Connection, missing: dict[bytes, Path]) -> None:
        keys, encoder = iter(missing), self._encoder
        with progress_bar("Asking the teacher", len(missing)) as advance:
            for images in plain_batches(list(missing.values()), encoder.preprocessing.resized):
                rows = [(next(keys), row.tobytes()) for row in encoder.embed(images).cpu().numpy()]
                with store:
                    store.executemany("INSERT OR REPLACE INTO embeddings VALUES (?, ?)", rows)
                advance(len(rows))


def _folder() -> Path:
    """Where the cache cannot be written, as in a read-only home, it lasts for this process."""
    with suppress(OSError):
        if os.access(folder := cache_folder(), os.W_OK):
            return folder
    return Path(_spare_folder().name)


@cache
def _spare_folder() -> "tempfile.TemporaryDirectory[str]":
    log.warning("the teacher's answers cannot be kept; set FOODEDGE_CACHE to a writable folder")
    return tempfile.TemporaryDirectory()


@contextmanager
def _store() -> Iterator[sqlite3.Connection]:
    file = _folder() / FILE_NAME
    try:
        with closing(sqlite3.connect(file, timeout=60)) as store:
            store.execute(
                "CREATE TABLE IF NOT EXISTS embeddings (key BLOB PRIMARY KEY, value BLOB)"
            )
            yield store
    except sqlite3.Error as error:
        raise RunError(
            f"cannot use the cache {file}: {reason(error)}; it is safe to delete"
        ) from error
