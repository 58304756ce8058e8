"""The bundle: a folder with graphs, their heads, and the manifest that describes them."""

import hashlib
import io
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from foodedge.bundles.manifest import Manifest
from foodedge.errors import BundleError, reason
from foodedge.files.documents import parse
from foodedge.files.folders import read_beside
from foodedge.files.migrations import ARRAY_NAMES

MANIFEST = "bundle.json"
DEFAULT_MODEL = "base"
SHIPPED = {name: Path(__file__).parents[1] / "models" / name for name in ("base", "nano")}
LARGE = "large"  # built by `exporters`, for the user's dishes
INPUT, OUTPUTS = "image", ("logits", "embedding")  # the encoder's; with a head, it has no logits
FEATURES = "features"  # a further output of the encoder, and the input of a detector

Model = str | os.PathLike[str]
Arrays = dict[str, NDArray[Any]]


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
        if role.endswith("graph") and (b"\x08location" in content or b"\x00location" in content):
            raise BundleError(f"{path} refers to other files, which a bundle's graph may not")
        return content

    def arrays(self, role: str, *names: str) -> Arrays:
        """From the .npz file with this role: those named, or else all."""
        content = self.read(role)
        try:
            with np.load(io.BytesIO(content), allow_pickle=False) as stored:
                return {ARRAY_NAMES.get(name, name): stored[name] for name in names or stored}
        except Exception as error:  # from NumPy, zipfile or zlib
            raise BundleError(
                f"cannot read the {role} of {self.folder}: {reason(error)}"
            ) from error


def pack_arrays(arrays: Arrays) -> bytes:
    content = io.BytesIO()
    np.savez_compressed(content, **arrays)  # type: ignore[arg-type]
    return content.getvalue()


def locate(model: Model) -> Path:
    """The folder of a shipped model's name, or else the path itself."""
    return SHIPPED[model] if isinstance(model, str) and model in SHIPPED else Path(model)
