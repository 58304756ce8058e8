"""The run: a folder with a record, float weights, and a checkpoint to resume from."""

import hashlib
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

import msgspec
import safetensors.torch
import torch
from safetensors import SafetensorError
from timm.models import VisionTransformer
from torch import Tensor

from foodedge.bundles.bundle import SHIPPED, Bundle, Model, locate
from foodedge.bundles.head import Head
from foodedge.bundles.manifest import Holdout
from foodedge.errors import SettingsError, reason
from foodedge.files.documents import Document, parse
from foodedge.files.folders import read_beside
from foodedge.imaging.images import Preprocessing
from foodedge_trainer.config import Settings
from foodedge_trainer.data.dataset import LabelFinder, label_finder
from foodedge_trainer.errors import RunError
from foodedge_trainer.methods import METHODS
from foodedge_trainer.networks import Network
from foodedge_trainer.runs.sources import RECORD, kind_of, label_finder_of, trained_on

WEIGHTS, TRAINED_ON, CHECKPOINT = "weights.safetensors", "trained-on.bin", "checkpoint.pt"
VERSION = 3
_A_DETECTOR = "it is a detector's, for `exporters detector` and `trainer evaluate --boxes`"
_NO_DETECTOR = "it is not a detector's, as `trainer train --recipe detector` makes"
_UNREADABLE = (OSError, KeyError, ValueError, RuntimeError, SafetensorError, SettingsError)


class Record(Document, frozen=True, kw_only=True):
    format: str = "foodedge-run"
    version: int = VERSION
    backbone: str  # timm's name, also where the settings name a run to start from
    preprocessing: Preprocessing
    settings: dict[str, Any]
    inputs: str  # a digest of the photos, their labels and the teacher
    holdout: Holdout
    metrics: dict[str, float]
    terms: tuple[str, ...]
    labels: tuple[str, ...]
    translations: dict[str, tuple[str, ...]] = {}  # display names by language, the usual first
    pinned: tuple[Literal["degraded_share"], ...] = ()  # kept on resume, whatever is asked
    weights_sha256: str = ""  # of a finished run's files
    trained_on_sha256: str = ""

    @classmethod
    def read(cls, content: bytes) -> "Record":
        """Of any released version. Raises ValueError for a file that is not one."""
        record = parse(content, cls)
        # A setting that came later has a default that trains as before.
        complete = msgspec.json.decode(msgspec.json.encode(record.resolved_settings()))
        return msgspec.structs.replace(record, settings=complete, version=VERSION)

    def resolved_settings(self) -> Settings:
        method = str(self.settings.get("method"))
        if method not in METHODS:
            raise ValueError(f"its method, {method}, is unknown; upgrade foodedge")
        return msgspec.convert(self.settings, METHODS[method].settings_type)


@dataclass(frozen=True)
class Run:
    record: Record
    model: Network
    trained_on: bytes = b""  # the perceptual hashes of its training photos, and of its start's
    label_for: LabelFinder | None = None  # of a bundle, which has other names for its labels

    @classmethod
    def open(cls, source: Model, detector: bool = False) -> "Run":
        """A finished run, or a bundle that carries its float weights, as the shipped ones do."""
        try:
            record, weights, *rest = _read(source)
            record = msgspec.structs.replace(record, backbone=_registered_name(record.backbone))
            shape = (record.backbone, len(record.labels), record.preprocessing.size)
            settings = record.resolved_settings()
            if (settings.method_name() == "detector") != detector:
                raise ValueError(_NO_DETECTOR if detector else _A_DETECTOR)
            model = METHODS[settings.method_name()].network(*shape, False, settings)
            model.load_state_dict(weights)
        except _UNREADABLE as error:
            raise RunError(f"cannot read the run {os.fspath(source)}: {reason(error)}") from error
        return cls(record, model.train().eval(), *rest)  # `train` clears what some backbones cache

    def rows_of(self, labels: Sequence[str]) -> list[int | None]:
        """Each label's row in the model's head, or None for a dish that it does not know."""
        find = self.label_for or label_finder(self.record.labels)
        rows: dict[str | None, int] = {label: row for row, label in enumerate(self.record.labels)}
        return [rows.get(find(label)) for label in labels]

    def resized(self, size: int) -> "Run":
        """For another input size. The model is changed in place: a ViT resamples its positions."""
        if isinstance(self.model.backbone, VisionTransformer):
            self.model.backbone.set_input_size((size, size))
        if not self.model.takes(size):
            raise SettingsError(
                f"{self.model.architecture} cannot take images of {size} px; "
                f"try --image-size {self.record.preprocessing.size}"
            )
        preprocessing = msgspec.structs.replace(self.record.preprocessing, size=size)
        return replace(
            self, record=msgspec.structs.replace(self.record, preprocessing=preprocessing)
        )

    def weights(self, compact: bool = False) -> bytes:
        """As safetensors. `compact` stores the weight matrices in 16 bits."""
        tensors = {
            name: (
                value.half() if compact and name.endswith("weight") and value.ndim > 1 else value
            )
            for name, value in self.model.state_dict().items()
        }
        return safetensors.torch.save({k: v.cpu().contiguous() for k, v in tensors.items()})


def _registered_name(backbone: str) -> str:
    """For any other name, timm would read a folder or ask the hub whenever the run is opened."""
    name = re.sub("^(hf[-_]hub:)?timm/", "", backbone)
    if ":" in name:
        raise ValueError(
            f"its backbone, {backbone}, lies outside it; put the architecture's name, such as "
            f"resnet18, as the `backbone` at the top of its {RECORD}"
        )
    return name


def _read(source: Model) -> tuple[Any, ...]:
    """The record, the weights, and the further fields of a Run."""
    folder, kind = locate(source), kind_of(source)
    if kind == "bundle":
        return _read_bundle(Bundle.open(folder))
    if not kind:
        raise ValueError(f"it is not a folder with a {RECORD}, or one of: {', '.join(SHIPPED)}")
    if not (folder / WEIGHTS).is_file():
        raise ValueError("it is unfinished; repeat its command to resume it")
    record = Record.read((folder / RECORD).read_bytes())
    weights = safetensors.torch.load(_checked(folder, WEIGHTS, record.weights_sha256))
    digest = record.trained_on_sha256
    return record, weights, _checked(folder, TRAINED_ON, digest) if digest else b""


def _checked(folder: Path, name: str, sha256: str) -> bytes:
    content = read_beside(folder / RECORD, name)
    if sha256 not in ("", hashlib.sha256(content).hexdigest()):
        raise ValueError(f"its {name} is damaged (wrong checksum); copy it again")
    return content


def _read_bundle(bundle: Bundle) -> tuple[Any, ...]:
    if "run" not in bundle.manifest.files:
        raise ValueError("it is a bundle without float weights; give the run that it came from")
    record, tensors = Record.read(bundle.read("run")), _bundled_weights(bundle)
    if head := Head.of(bundle):  # which may have been replaced since the run
        tensors |= {f"head.{name}": torch.tensor(array) for name, array in head._asdict().items()}
        named = {"labels": bundle.manifest.labels, "translations": bundle.manifest.translations}
        record = msgspec.structs.replace(record, **named)
    return record, tensors, trained_on(bundle), label_finder_of(bundle)


def _bundled_weights(bundle: Bundle) -> dict[str, Tensor]:
    """A matrix may be stored as the offset of its 8-bit copy in the graph, and two scales."""
    tensors = safetensors.torch.load(bundle.read("float_weights"))
    graph = bytearray(bundle.read("graph"))
    for name in [key.removesuffix("/offset") for key in tensors if key.endswith("/offset")]:
        offset, rows, columns = (tensors.pop(f"{name}/{k}") for k in ("offset", "rows", "columns"))
        count = len(rows) * len(columns)
        integers = torch.frombuffer(graph, dtype=torch.int8, count=count, offset=int(offset))
        tensors[name] = rows.outer(columns) * integers.view(len(columns), -1).T
    return tensors
