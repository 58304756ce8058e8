"""`trainer check`: what would spoil a training run or its scores."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import scipy.fft
from PIL import Image

from foodedge.bundles.manifest import Holdout
from foodedge.errors import ImageError
from foodedge.imaging.resizing import Pixels, resize
from foodedge_trainer.config import Settings
from foodedge_trainer.data.dataset import read_dataset
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.data.screening import screened

BANDS, MOST_BITS_APART = 8, 24  # of a 256-bit outline


class Seen(NamedTuple):
    split: str
    photo: Photo
    digest: bytes
    outline: int  # the signs of its coarsest cosine waves; 0 for a plain picture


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
    results = screened([photo for _, photo in listed], 64, _outline)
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


def _outline(pixels: Pixels) -> int:
    grey = np.asarray(Image.fromarray(resize(pixels, 32, 32)).convert("F"))
    waves = scipy.fft.dctn(grey)[:16, :16]
    return int.from_bytes(np.packbits(waves > 0).tobytes(), "big") if grey.std() > 2 else 0


def _duplicates(photos: list[Seen]) -> Iterator[Duplicate]:
    """Each photo, with one earlier copy from each other split and class. Resaved copies count.

    Only photos that share a whole band of their outlines are compared, so the time is linear.
    """
    buckets: defaultdict[object, list[Seen]] = defaultdict(list)
    for photo in photos:
        bands = [(band, photo.outline >> 32 * band & 0xFFFFFFFF) for band in range(BANDS)]
        keys = bands if photo.outline else [photo.digest]
        copies = {
            (other.split, other.photo.label): other
            for key in keys
            for other in buckets[key]
            if (other.outline ^ photo.outline).bit_count() <= MOST_BITS_APART
        }
        if copies.pop((photo.split, photo.photo.label), None) is None:
            for key in keys:
                buckets[key].append(photo)
        yield from (Duplicate(other, photo) for other in copies.values())
