"""Tells a run from a bundle, and reads what scoring needs of a bundle, without loading torch."""

from typing import Literal

from foodedge.bundles.bundle import MANIFEST, Bundle, Model, locate
from foodedge.scoring.catalogue import Catalogue
from foodedge_trainer.data.dataset import LabelFinder

RECORD = "run.json"


def kind_of(source: Model) -> Literal["run", "bundle"] | None:
    """A shipped model is a bundle. None is for anything else, such as a timm or hub name."""
    if (locate(source) / MANIFEST).is_file():
        return "bundle"
    return "run" if (locate(source) / RECORD).is_file() else None


def trained_on(bundle: Bundle) -> bytes:
    """The perceptual hashes of its training photos, where it has them."""
    return bundle.read("trained_on") if "trained_on" in bundle.manifest.files else b""


def label_finder_of(bundle: Bundle) -> LabelFinder:
    """By label, display name, alias or translation."""
    return Catalogue(bundle.manifest, None, {}).label_for
