"""A photo's place in a data set."""

from dataclasses import dataclass
from pathlib import Path

SPLIT_NAMES = {
    **dict.fromkeys(("train", "training", "train600x600"), "train"),
    **dict.fromkeys(("val", "valid", "validation", "val600x600"), "val"),
    **dict.fromkeys(("test", "testing", "test600x600"), "test"),
    **dict.fromkeys(("unlabelled", "unlabeled"), "unlabelled"),
}


@dataclass(frozen=True, slots=True)
class Photo:
    path: Path
    label: str | None


Splits = dict[str, list[Photo]]
