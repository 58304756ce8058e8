"""Teachers' embeddings on disk, keyed by the weights and the photo's content: never stale."""

import hashlib
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from foodedge.errors import reason
from foodedge.folders import cache_folder
from foodedge_trainer.errors import RunError
from foodedge_trainer.loading import plain_batches
from foodedge_trainer.progress import progress_bar
from foodedge_trainer.teachers.encoder import Encoder

# Raise the number when the image loader's output changes.
FILE_NAME = "teacher-embeddings-1.sqlite"


def cached_embeddings(encoder: Encoder, paths: Sequence[Path]) -> Tensor:
    """The embedding of each whole photo, [N, D]. Each is computed once, for all runs."""
    keys = [hashlib.sha256(encoder.fingerprint + path.read_bytes()).digest() for path in paths]
    file = cache_folder() / FILE_NAME
    try:
        with closing(sqlite3.connect(file, timeout=60)) as store:
            store.execute(
                "CREATE TABLE IF NOT EXISTS embeddings (key BLOB PRIMARY KEY, value BLOB)"
            )
            pairs = zip(keys, paths, strict=True)
            _compute(store, encoder, {key: path for key, path in pairs if not _get(store, key)})
            rows = [np.frombuffer(_get(store, key), np.float32) for key in keys]
    except sqlite3.Error as error:
        raise RunError(
            f"cannot use the cache {file}: {reason(error)}; it is safe to delete"
        ) from error
    return torch.from_numpy(np.stack(rows))


def _get(store: sqlite3.Connection, key: bytes) -> bytes:
    row = store.execute("SELECT value FROM embeddings WHERE key = ?", (key,)).fetchone()
    return row[0] if row else b""


def _compute(store: sqlite3.Connection, encoder: Encoder, missing: dict[bytes, Path]) -> None:
    keys = iter(missing)
    with progress_bar("Asking the teacher", len(missing)) as advance:
        for images in plain_batches(list(missing.values()), encoder.preprocessing.resized):
            rows = [(next(keys), row.tobytes()) for row in encoder.embed(images).cpu().numpy()]
            with store:
                store.executemany("INSERT OR REPLACE INTO embeddings VALUES (?, ?)", rows)
            advance(len(rows))
