"""What `detect` returns: an answer for each food, and their totals."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from decimal import Decimal
from typing import Generic, TypeVar

from foodedge.foods.nutrition import Nutrients
from foodedge.scoring.answers import Answer
from foodedge.vectors import Floats

T = TypeVar("T")


@dataclass(frozen=True, slots=True, kw_only=True)
class Detection(Answer):
    """An answer for one food, and where it is."""

    box: tuple[int, int, int, int]  # left, top, right, bottom, in pixels of the upright image
    box_score: float  # the detector's, from 0 to 1; `confidence` is that of the name
    track_id: int | None = None  # on a stream, the same for as long as the food stays in view

    @classmethod
    def of(
        cls,
        answer: Answer,
        corners: Floats,
        score: float,
        size: tuple[int, int],
        track_id: int | None = None,
    ) -> "Detection":
        """`corners` are fractions of an image of this width and height."""
        width, height = size
        left, top, right, bottom = map(round, (corners * (width, height, width, height)).tolist())
        left, top = min(left, width - 1), min(top, height - 1)
        box = (left, top, max(right, left + 1), max(bottom, top + 1))
        own = {field.name: getattr(answer, field.name) for field in fields(Answer)}
        return cls(**own, box=box, box_score=float(score), track_id=track_id)


@dataclass(frozen=True)
class Total(Generic[T]):
    """A sum, and the foods that are not in it: those that are unsure, or have no such figure."""

    value: T
    left_out: tuple[Detection, ...]


class Detections(list[Detection]):
    """The foods in one image, the most confident first."""

    @classmethod
    def of(cls, found: Iterable[Detection]) -> "Detections":
        foods = (each for each in found if each.status != "not_food")
        return cls(sorted(foods, key=lambda food: -food.confidence))

    @property
    def unsure(self) -> list[Detection]:
        """The foods that were found but not recognised. No total counts them."""
        return [food for food in self if food.status != "recognized"]

    @property
    def nutrition(self) -> Total[Nutrients]:
        """Of a portion of each food. A nutrient that one of them has no figure for is None."""
        figures = (food.nutrition.per_portion if food.nutrition else None for food in self)
        portions, left_out = self._split(figures)
        columns = zip((0.0,) * 4, *(portion.values() for portion in portions), strict=True)
        return Total(Nutrients(*(None if None in c else _sum(c) for c in columns)), left_out)

    def total(self, field: str) -> Total[float]:
        """Of a numeric field of the menu, such as "price"."""
        values = (food.fields.get(field) for food in self)
        numbers, left_out = self._split(value if is_number(value) else None for value in values)
        return Total(_sum(numbers), left_out)

    def _split(self, figures: Iterable[T | None]) -> tuple[list[T], tuple[Detection, ...]]:
        counted, left_out = [], []
        for food, figure in zip(self, figures, strict=True):
            if food.status == "recognized" and figure is not None:
                counted.append(figure)
            else:
                left_out.append(food)
        return counted, tuple(left_out)


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _sum(numbers: Iterable[float]) -> float:
    """In decimal, so that prices of 1.10 and 2.20 come to 3.30."""
    return float(sum(Decimal(str(number)) for number in numbers))
