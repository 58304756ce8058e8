"""`trainer check`: what would spoil a training run or its scores."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from foodedge.bundles.manifest import Holdout
from foodedge.errors import ImageError
from foodedge_trainer.config import Settings
from foodedge_trainer.data.dataset import read_dataset
from foodedge_trainer.data.screening import CopyIndex, screened


@dataclass(frozen=True)
class Findings:
    counts: dict[str, Counter[str | None]]  # readable photos, by split and label
    val_is_drawn: bool
    unreadable: list[str] = field(default_factory=list)
    across_splits: list[str] = field(default_factory=list)
    across_classes: list[str] = field(default_factory=list)


def check(data: Path) -> Findings:
    """A photo is listed with one earlier copy from each other split and class."""
    dataset = read_dataset(data, Holdout(Settings().val_fraction, Settings().split_seed))
    listed = [(split, p) for split in ("train", "val", "test") for p in getattr(dataset, split)]
    found = Findings(defaultdict(Counter, train=Counter()), bool(dataset.holdout.drawn_from))
    index = CopyIndex[tuple[tuple[str, str | None], tuple[Path, bytes]]]()
    for (split, photo), result in zip(listed, screened([p for _, p in listed]), strict=True):
        found.counts[split][photo.label] += not isinstance(result, ImageError)
        if isinstance(result, ImageError):
            found.unreadable.append(str(result))
            continue
        copies = dict(index.find(result.phash))
        if not copies.pop((split, photo.label), None):
            index.add(result.phash, ((split, photo.label), (photo.path, result.digest)))
        for (other_split, other_label), (path, digest) in copies.items():
            verb = "is the same file as" if digest == result.digest else "looks like"
            line = f"{photo.path} ({split}) {verb} {path} ({other_split})"
            if other_split != split:
                found.across_splits.append(line)
            if photo.label and other_label not in (None, photo.label):
                found.across_classes.append(line)
    return found
