"""Tells a run from a bundle, without loading torch."""

from typing import Literal

from foodedge.bundles.bundle import MANIFEST, Model, locate

RECORD = "run.json"


def kind_of(source: Model) -> Literal["run", "bundle"] | None:
    """A shipped model is a bundle. None is for anything else, such as a timm or hub name."""
    if (locate(source) / MANIFEST).is_file():
        return "bundle"
    return "run" if (locate(source) / RECORD).is_file() else None
