"""What a prediction returns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from foodedge.conditions import Quality


@dataclass(frozen=True, slots=True)
class Candidate:
    """One dish. `label` is its training folder's name, and `name` is for display."""

    label: str
    name: str
    confidence: float


@dataclass(frozen=True, slots=True)
class Answer:
    """The best candidate, whether it can be relied on, its ranking, and the state of the frame."""

    label: str | None  # None where the status is "not_food"
    name: str | None
    confidence: float
    status: Literal["recognized", "unsure", "not_food"]
    top: tuple[Candidate, ...]
    quality: Quality = "good"
    exposure: float = 1.0  # this and the noise are on a 0-1 scale, before any correction
    noise: float = 0.0


def softmax(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    probabilities: NDArray[np.float32] = odds / odds.sum(axis=-1, keepdims=True)
    return probabilities


def rank(
    logits: NDArray[np.float32], labels: Sequence[str], names: Sequence[str], count: int = 5
) -> tuple[Candidate, ...]:
    """The likeliest dishes for one photo's logits, best first."""
    confidences = softmax(logits)
    order = np.argsort(-logits, kind="stable")[:count].tolist()
    return tuple(Candidate(labels[i], names[i], float(confidences[i])) for i in order)
