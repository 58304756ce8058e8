"""A photo, with its label."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Photo:
    path: Path
    label: str | None


Splits = dict[str, list[Photo]]
