"""What an embedding says beyond the logits: is this food, and is it like the dish that won?"""

from dataclasses import asdict, dataclass, fields
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from foodedge.bundles.bundle import Bundle, pack_arrays
from foodedge.bundles.manifest import Thresholds
from foodedge.errors import BundleError
from foodedge.vectors import Floats, dots, unit

NEIGHBOURS = 10


@dataclass(frozen=True)
class OpenSetHead:
    """Each method takes one vector or a stack of them. Embeddings have D numbers; projected, R."""

    centre: Floats  # [D], of food's unit embeddings
    projection: Floats  # [D, R], which whitens the variation within a dish
    dishes: Floats  # [labels, R], each dish's prototype; or [0, R] for none
    others: Floats  # [any, R], prototypes of food that is none of those
    food: Floats  # [any, D + 1], linear scores for kinds of food, with the bias last
    not_food: Floats  # the same for anything else

    @classmethod
    def of(cls, bundle: Bundle) -> "OpenSetHead | None":
        if "open_set" not in bundle.manifest.files:
            return None
        arrays = bundle.arrays("open_set", *(field.name for field in fields(cls)))
        head = cls(*(array.astype(np.float32) for array in arrays.values()))
        if len(head.dishes) not in (0, len(bundle.manifest.labels)):
            raise BundleError(f"the labels of {bundle.folder} do not fit its graph")
        return head

    def to_bytes(self) -> bytes:
        return pack_arrays(asdict(self))

    def project(self, embedding: Floats) -> Floats:
        return unit(dots(embedding - self.centre, self._axes))

    @cached_property
    def _axes(self) -> Floats:
        """The projection's columns as rows, which `dots` reads fastest."""
        return np.ascontiguousarray(self.projection.T)

    def familiarity(self, point: Floats, dish: int | NDArray[np.intp]) -> Floats:
        """How much more a projected embedding is like this dish than like any unknown one.

        It is infinite for a dish that lacks a prototype. Where all do, only unknown ones count.
        """
        rival: Floats = dots(point, self.others).max(-1, initial=0)
        if not len(self.dishes):
            return -rival
        own = self.dishes[dish]
        return np.where(own.any(-1), (point * own).sum(-1) - rival, np.float32("inf"))

    def is_familiar(self, embedding: Floats, dish: int, thresholds: Thresholds) -> bool:
        if self.food_odds(embedding) < thresholds.food + thresholds.food_margin:
            return False
        return bool(self.familiarity(self.project(embedding), dish) >= thresholds.familiar)

    def never_saw(self, dish: int) -> bool:
        """Whether it was fitted to photos, and none were of this dish."""
        return len(self.dishes) > 0 and not self.dishes[dish].any()

    @property
    def knows_density(self) -> bool:
        return len(self.dishes) > 0 and len(self.others) >= 3 * NEIGHBOURS

    def density(self, point: Floats) -> Floats:
        """A projected embedding's mean similarity to its nearest prototypes."""
        similarities = np.concatenate([dots(point, self.dishes), dots(point, self.others)], -1)
        mean: Floats = np.partition(similarities, -NEIGHBOURS)[..., -NEIGHBOURS:].mean(-1)
        return mean

    def food_odds(self, embedding: Floats) -> Floats:
        """Their logarithm."""
        odds: Floats = _best_score(self.food, embedding) - _best_score(self.not_food, embedding)
        return odds


def is_food(embedding: Floats, open_set: OpenSetHead | None, thresholds: Thresholds) -> bool:
    return not open_set or bool(open_set.food_odds(embedding) >= thresholds.food)


def _best_score(rows: Floats, embedding: Floats) -> Floats:
    best: Floats = (dots(embedding, rows[:, :-1]) + rows[:, -1]).max(-1)
    return best
