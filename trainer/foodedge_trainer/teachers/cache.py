"""Teachers' embeddings on disk, keyed by the weights and the photo's content: never stale."""

import hashlib
import logging
import os
import sqlite3
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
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
from foodedge_trainer.teachers.encoder import TeacherEncoder

log = logging.getLogger(__name__)

# Raise the number when the image loader's output changes.
FILE_NAME = "teacher-embeddings-2.sqlite"


class EmbeddingCache:
    """The embedding of each whole photo is computed once, for all runs, and stays on disk."""

    def __init__(self, encoder: TeacherEncoder) -> None:
        self._encoder, self._file = encoder, _file()
        self._key = cache(lambda p: hashlib.sha256(encoder.fingerprint + p.read_bytes()).digest())
        with self._errors_named():
            self._store = sqlite3.connect(self._file, timeout=60, check_same_thread=False)
            weakref.finalize(self, self._store.close)
            self._store.execute(
                "CREATE TABLE IF NOT EXISTS embeddings (key BLOB PRIMARY KEY, value BLOB)"
            )

    def fill(self, paths: Sequence[Path]) -> None:
        if not (missing := {self._key(path): path for path in paths if not self._row(path)}):
            return
        keys, encoder = iter(missing), self._encoder
        with progress_bar("Asking the teacher", len(missing)) as advance:
            for images in plain_batches(list(missing.values()), encoder.preprocessing.resized):
                rows = [(next(keys), row.tobytes()) for row in encoder.embed(images).cpu().numpy()]
                with self._errors_named(), self._store as store:
                    store.executemany("INSERT OR REPLACE INTO embeddings VALUES (?, ?)", rows)
                advance(len(rows))

    def get(self, paths: Sequence[Path]) -> Tensor:
        """As [N, D]."""
        self.fill(paths)
        return torch.from_numpy(np.stack([np.frombuffer(self._row(p), np.float32) for p in paths]))

    def _row(self, path: Path) -> bytes:
        with self._errors_named():
            query = "SELECT value FROM embeddings WHERE key = ?"
            row = self._store.execute(query, (self._key(path),)).fetchone()
        return row[0] if row else b""

    @contextmanager
    def _errors_named(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            problem = f"cannot use the cache {self._file}: {reason(error)}; it is safe to delete"
            raise RunError(problem) from error


def _file() -> Path | str:
    with suppress(OSError):
        if os.access(folder := cache_folder(), os.W_OK):
            return folder / FILE_NAME
    log.warning("the teacher's answers cannot be kept; set FOODEDGE_CACHE to a writable folder")
    return ""  # for which SQLite makes a temporary file
