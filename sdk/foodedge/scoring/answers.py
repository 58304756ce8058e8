"""What a prediction returns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from foodedge.foods.nutrition import Nutrition
from foodedge.imaging.conditions import Quality

Status = Literal["recognized", "unsure", "not_food"]


@dataclass(frozen=True, slots=True)
class Candidate:
    """One dish. `label` is its training folder's name or its name on a menu; `name` is to show."""

    label: str
    name: str
    confidence: float


@dataclass(frozen=True, slots=True)
class Answer:
    """The best candidate, whether it can be relied on, its ranking, and the state of the frame."""

    label: str | None  # None where the status is "not_food"
    name: str | None
    confidence: float
    status: Status
    top: tuple[Candidate, ...]
    quality: Quality = "good"
    exposure: float = 1.0  # this and the noise are on a 0-1 scale, before any correction
    noise: float = 0.0
    nutrition: Nutrition | None = None  # looked up for the dish, not measured on the plate
    fields: dict[str, Any] = field(default_factory=dict, hash=False)  # the dish's, on a menu
    category: str | None = None  # the family, such as "noodle soup"
    category_confidence: float = 0.0  # the sum over that family's dishes


def best_first(confidences: NDArray[np.float32], count: int) -> list[int]:
    """The indices of the largest. A menu can have thousands, so the rest are not sorted."""
    count, falling = min(count, len(confidences)), -confidences
    best = falling.argpartition(count - 1)[:count]
    return [index for _, index in sorted(zip(falling[best].tolist(), best.tolist(), strict=True))]


def candidates(
    order: Sequence[int],
    confidences: NDArray[np.float32],
    labels: Sequence[str],
    names: Sequence[str],
) -> tuple[Candidate, ...]:
    return tuple(Candidate(labels[i], names[i], float(confidences[i])) for i in order)
