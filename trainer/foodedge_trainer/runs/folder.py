"""Writes a run's folder, so that nothing in it is lost to a crash or to another run."""

import hashlib
import io
import logging
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import filelock
import msgspec
import torch
from PIL import Image

from foodedge.errors import reason
from foodedge.files.folders import is_clutter, read_beside, remove_partial_files, write_atomically
from foodedge_trainer.config import MACHINE_SETTINGS, Settings
from foodedge_trainer.errors import RunError
from foodedge_trainer.runs.run import CHECKPOINT, TRAINED_ON, WEIGHTS, Record, Run
from foodedge_trainer.runs.sources import RECORD

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class RunFolder:
    path: Path

    @property
    def finished(self) -> bool:
        return (self.path / WEIGHTS).is_file()

    @contextmanager
    def claim(self) -> Iterator[None]:
        """Hold the folder, which must be new, empty or a run's."""
        self.path.mkdir(parents=True, exist_ok=True)
        in_use = any(not is_clutter(child.name) for child in self.path.iterdir())
        if in_use and not (self.path / RECORD).is_file():
            raise RunError(f"{self.path} has other files in it; choose a new or empty folder")
        try:
            lock = filelock.FileLock(self.path / ".lock").acquire(timeout=0)
        except filelock.Timeout:
            raise RunError(f"another run is training in {self.path}") from None
        with lock:
            remove_partial_files(self.path)
            yield

    def settings_to_use(self, settings: Settings) -> Settings:
        """With those that the run here has pinned."""
        earlier = self._earlier()
        pinned = {key: earlier.settings[key] for key in earlier.pinned} if earlier else {}
        if pinned:
            log.info("%s keeps %s, with which it began", self.path, pinned)
        return msgspec.structs.replace(settings, **pinned)

    def begin(self, record: Record) -> Record:
        """Start the run, or make sure that the one here is the same. Gives its record."""
        earlier = self._earlier()
        if earlier is None:
            write_atomically(self.path / RECORD, record.to_json())
            return record
        for key, now in msgspec.json.decode(msgspec.json.encode(record.settings)).items():
            was = earlier.settings.get(key)
            if was != now and key not in MACHINE_SETTINGS:
                raise RunError(
                    f"{self.path} holds a run whose {key} is {was!r}, not {now!r}; "
                    "choose another folder"
                )
        if earlier.inputs != record.inputs:
            raise RunError(
                f"{self.path} holds a run on other photos, labels or teacher weights; "
                "choose another folder"
            )
        return earlier

    def _earlier(self) -> Record | None:
        """The record of the run that is here, if it got far enough to have anything to lose."""
        path = self.path / RECORD
        try:
            record = Record.read(path.read_bytes()) if path.is_file() else None
        except ValueError as error:
            raise RunError(f"cannot read {path}: {reason(error)}; choose another folder") from error
        return record if self.finished or (self.path / CHECKPOINT).is_file() else None

    def save_picture(self, name: str, picture: Image.Image) -> None:
        content = io.BytesIO()
        picture.save(content, "PNG", compress_level=1)
        write_atomically(self.path / f"{name}.png", content.getbuffer())

    def save_checkpoint(self, state: dict[str, Any]) -> None:
        content = io.BytesIO()
        torch.save(state, content)
        write_atomically(self.path / CHECKPOINT, content.getbuffer())

    def load_checkpoint(self) -> dict[str, Any] | None:
        path = self.path / CHECKPOINT
        if not path.is_file():
            return None
        try:
            content = io.BytesIO(read_beside(self.path / RECORD, CHECKPOINT))
            if zipfile.ZipFile(content).testzip():  # torch does not check
                raise ValueError("wrong checksum")
            content.seek(0)
            return dict(torch.load(content, map_location="cpu", weights_only=True))
        except Exception as error:  # from zipfile, pickle or torch
            raise RunError(f"{path} is damaged; delete it to train from the start") from error

    def finish(self, run: Run) -> None:
        """The weights come last, since they mark the run as finished."""
        weights = run.weights()
        record = msgspec.structs.replace(
            run.record,
            weights_sha256=hashlib.sha256(weights).hexdigest(),
            trained_on_sha256=hashlib.sha256(run.trained_on).hexdigest(),
        )
        write_atomically(self.path / TRAINED_ON, run.trained_on)
        write_atomically(self.path / RECORD, record.to_json())
        write_atomically(self.path / WEIGHTS, weights)
