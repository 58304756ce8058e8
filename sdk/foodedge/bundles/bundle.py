"""The bundle: a folder with a graph and the manifest that describes it."""

import hashlib
import io
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from foodedge.errors import BundleError, SettingsError, reason
from foodedge.files.documents import Document, parse
from foodedge.files.folders import read_beside
from foodedge.imaging.images import Preprocessing

MANIFEST = "bundle.json"
DEFAULT_MODEL = "base"
SHIPPED = {name: Path(__file__).parents[1] / "models" / name for name in ("base", "nano")}
LARGE = "large"  # built by `exporters`, for the user's dishes
INPUT, OUTPUTS = "image", ("logits", "embedding")

Model = str | os.PathLike[str]
Precision = Literal["int8", "fp16", "fp32"]
GraphFormat = Literal["onnx", "openvino"]


class File(Struct, frozen=True):
    name: Annotated[str, Meta(pattern=r"^\w[\w.-]*$")]  # never a path out of the folder
    sha256: str


class Thresholds(Struct, frozen=True):
    """Set on held-out photos. The defaults are for a version 1 bundle, which has only the first."""

    recognized: Annotated[float, Meta(ge=0, le=1)] = 0.5  # the lowest confidence with that status
    temperature: Annotated[float, Meta(gt=0)] = 1.0  # divides the logits
    familiar: float = -1.0  # the lowest familiarity of a dish that is recognised
    food: float = 0.0  # the lowest log odds of food
    glance: float = 0.4  # the lead in probability from which a glance is enough
    second_look: float = 0.0  # the lead in probability below which a frame is read again
    same_dish: float = 0.6  # the lowest likeness to the photos of a dish on a menu
    menu_sharpness: Annotated[float, Meta(gt=0)] = 30.0  # from likeness to log odds


class Accuracy(Struct, frozen=True):
    """The bundle beside the float model that it came from, on the same photos."""

    split: str
    backend: str
    photos: int
    agreement: float
    top1: float | None  # None where the photos have no labels
    source_top1: float | None


class Holdout(Struct, frozen=True):
    """How validation photos are drawn from a folder that has none of its own."""

    fraction: float
    seed: int
    drawn_from: str = ""  # digests of a sample of that folder's files, to know it again by

    def same_folder(self, other: "Holdout") -> bool:
        """True even after photos have been added or removed."""
        return not set(self.drawn_from.split()).isdisjoint(other.drawn_from.split())


class Cost(Struct, frozen=True):
    parameters: int
    macs: int  # multiply-adds for one photo, which most papers call FLOPs


class Manifest(Document, frozen=True, kw_only=True):
    format: str = "foodedge-bundle"
    version: int = 3
    graph_format: GraphFormat
    precision: Precision
    method: str
    files: dict[str, File]
    preprocessing: Preprocessing
    thresholds: Thresholds
    accuracy: tuple[Accuracy, ...]
    holdout: Holdout
    terms: tuple[str, ...]
    labels: tuple[str, ...]
    names: tuple[str, ...]
    translations: dict[str, tuple[str, ...]] = {}  # names, by language
    cost: Cost | None = None
    trained_on_noise: bool = False
    glance_size: int = 0  # a smaller input that the graph takes too

    def __post_init__(self) -> None:
        lists = (self.labels, set(self.labels), self.names, *self.translations.values())
        if len(set(map(len, lists))) > 1:
            raise ValueError("each label must stand once, with one name")
        if self.glance_size and not 16 <= self.glance_size < self.preprocessing.size:
            raise ValueError("glance_size must be from 16 up to the full size")

    @property
    def sizes(self) -> tuple[int, ...]:
        """The sides of the squares that the graph takes, in rising order."""
        return tuple(filter(None, (self.glance_size, self.preprocessing.size)))

    @property
    def digest(self) -> str:
        """Differs between two bundles whose embeddings or places do."""
        roles = ("graph", "graph_weights", "judge")
        return "".join(self.files[role].sha256[:16] for role in roles if role in self.files)

    def names_in(self, language: str | None) -> tuple[str, ...]:
        if language is None:
            return self.names
        if language not in self.translations:
            known = ", ".join(self.translations) or "only its usual ones"
            raise SettingsError(f"this model has no names in {language!r}; it has {known}")
        return self.translations[language]


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest

    @classmethod
    def open(cls, model: Model) -> "Bundle":
        folder = locate(model)
        if model == LARGE and not folder.exists():
            raise BundleError(
                "`large` is built for your dishes: run `exporters openvino large --names FILE "
                "--out BUNDLE`, and give that folder"
            )
        if not (folder / MANIFEST).is_file():
            raise BundleError(
                f"{os.fspath(model)} is not a shipped model ({', '.join(SHIPPED)}) or a folder "
                f"with a {MANIFEST}, as `exporters` makes from a run"
            )
        try:
            return cls(folder, parse((folder / MANIFEST).read_bytes(), Manifest))
        except (OSError, ValueError) as error:
            raise BundleError(f"cannot read {folder / MANIFEST}: {reason(error)}") from error

    def read(self, role: str) -> bytes:
        """The content of the file with this role, checked against the manifest."""
        file = self.manifest.files.get(role)
        if file is None:
            raise BundleError(f"the bundle {self.folder} lists no {role} file")
        path = self.folder / file.name
        try:
            content = read_beside(self.folder / MANIFEST, file.name)
        except OSError as error:
            raise BundleError(f"cannot read {path}: {reason(error)}") from error
        if hashlib.sha256(content).hexdigest() != file.sha256:
            raise BundleError(f"{path} is damaged (wrong checksum); copy or export it again")
        # ONNX can keep a tensor in any other file, under this key. It follows its length.
        if role == "graph" and (b"\x08location" in content or b"\x00location" in content):
            raise BundleError(f"{path} refers to other files, which a bundle's graph may not")
        return content

    def arrays(self, role: str, names: Iterable[str]) -> list[NDArray[Any]]:
        """From the .npz file with this role."""
        content = self.read(role)
        try:
            with np.load(io.BytesIO(content), allow_pickle=False) as stored:
                return [stored[name] for name in names]
        except Exception as error:  # from NumPy, zipfile or zlib
            raise BundleError(
                f"cannot read the {role} of {self.folder}: {reason(error)}"
            ) from error


def locate(model: Model) -> Path:
    """The folder of a shipped model's name, or else the path itself."""
    return SHIPPED[model] if isinstance(model, str) and model in SHIPPED else Path(model)
