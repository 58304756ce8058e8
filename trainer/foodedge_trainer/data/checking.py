"""`trainer check`: what would spoil a training run or its scores."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from foodedge.bundles.manifest import Holdout
from foodedge.errors import ImageError
from foodedge_trainer.config import Settings
from foodedge_trainer.data.dataset import read_dataset
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.data.screening import CopyIndex, screened


class Seen(NamedTuple):
    split: str
    photo: Photo
    digest: bytes
    phash: bytes


class Duplicate(NamedTuple):
    first: Seen
    second: Seen

    def __str__(self) -> str:
        verb = "is the same file as" if self.first.digest == self.second.digest else "looks like"
        return f" {verb} ".join(f"{seen.photo.path} ({seen.split})" for seen in self[::-1])


@dataclass(frozen=True)
class Findings:
    counts: dict[str, Counter[str | None]]  # readable photos, by split and label
    val_is_drawn: bool
    unreadable: list[str]
    across_splits: list[Duplicate]
    across_classes: list[Duplicate]

    @property
    def labels(self) -> list[str]:
        return sorted({label for counts in self.counts.values() for label in counts if label})

    @property
    def untrained(self) -> list[str]:
        return [label for label in self.labels if not self.counts["train"][label]]


def check(data: Path) -> Findings:
    defaults = Settings()
    dataset = read_dataset(data, Holdout(defaults.val_fraction, defaults.split_seed))
    listed = [(split, p) for split in ("train", "val", "test") for p in getattr(dataset, split)]
    seen, unreadable = [], []
    counts: dict[str, Counter[str | None]] = defaultdict(Counter, train=Counter())
    results = screened([photo for _, photo in listed])
    for (split, photo), result in zip(listed, results, strict=True):
        counts[split][photo.label] += not isinstance(result, ImageError)
        if isinstance(result, ImageError):
            unreadable.append(str(result))
        else:
            seen.append(Seen(split, photo, *result))
    pairs = list(_duplicates(seen))
    return Findings(
        counts=dict(counts),
        val_is_drawn=bool(dataset.holdout.drawn_from),
        unreadable=unreadable,
        across_splits=[pair for pair in pairs if pair.first.split != pair.second.split],
        across_classes=[
            pair
            for pair in pairs
            if len({pair.first.photo.label, pair.second.photo.label} - {None}) == 2
        ],
    )


def _duplicates(photos: list[Seen]) -> Iterator[Duplicate]:
    """Each photo, with one earlier copy from each other split and class. Resaved copies count."""
    index = CopyIndex[Seen]()
    for photo in photos:
        copies = {(other.split, other.photo.label): other for other in index.find(photo.phash)}
        if copies.pop((photo.split, photo.photo.label), None) is None:
            index.add(photo.phash, photo)
        yield from (Duplicate(other, photo) for other in copies.values())
