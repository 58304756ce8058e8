"""Gives a bundle other labels. Its graph stays as it is."""

import logging
import tempfile
from pathlib import Path

from msgspec.structs import replace

from foodedge import SettingsError
from foodedge.bundles.bundle import Bundle, Model
from foodedge.foods.names import display_name
from foodedge.foods.vocabulary import LANGUAGES, VOCABULARY, category_of, read_vocabulary
from foodedge.scoring.open_set import OpenSetHead
from foodedge_exporters.errors import ExportError
from foodedge_exporters.heads.zero_shot import from_names, from_vocabulary
from foodedge_exporters.packing.writer import add_files, check_destination, publish, staged_copy
from foodedge_trainer.config import SIGLIP
from foodedge_trainer.data.dataset import check_labels
from foodedge_trainer.data.name_lists import read_names
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.teachers.siglip import SiglipEncoder

log = logging.getLogger(__name__)


def rebuild_head(
    source: Model,
    out: Path,
    vocabulary: Path | None = None,
    names: Path | None = None,
    encoder: str | None = None,
) -> Bundle:
    """From a list of names, or else from a vocabulary, which by default is the shipped one."""
    bundle = Bundle.open(source)
    if "head" not in bundle.manifest.files:
        raise ExportError(f"the labels of {source} are part of its graph; try `base`")
    encoder = encoder or SIGLIP
    if not any(Path(encoder).name in term for term in bundle.manifest.terms):  # they name it
        raise SettingsError(f"{source} was not made from {encoder}; give its model as --encoder")
    check_destination(out)
    entries = [] if names else read_vocabulary(vocabulary or VOCABULARY)
    labels = tuple(read_names(names) if names else (entry.label for entry in entries))
    check_labels(labels)
    shown = tuple(entry.name for entry in entries) or tuple(map(display_name, labels))
    log.info("Embedding the names of %d foods", len(labels))
    texts = SiglipEncoder(encoder, Hardware.choose())
    head, open_set, thresholds = (
        from_names(texts, shown) if names else from_vocabulary(texts, entries)
    )
    earlier = OpenSetHead.of(bundle)
    if earlier and not len(earlier.dishes) and not names:  # it holds for any vocabulary
        open_set = earlier
    with tempfile.TemporaryDirectory() as staging:
        changed = add_files(
            staged_copy(bundle, Path(staging)),
            {"head": head.to_bytes(), "open_set": open_set.to_bytes()},
            labels=labels,
            names=shown,
            categories=tuple(e.category for e in entries) or tuple(map(category_of, labels)),
            aliases={entry.label: entry.aliases for entry in entries if entry.aliases},
            translations={
                language: tuple(entry.translations[language] for entry in entries)
                for language in LANGUAGES
                if entries
            },
            thresholds=replace(thresholds, box=bundle.manifest.thresholds.box),
            accuracy=(),  # it was measured under the old labels
        )
        return publish(changed, out)
