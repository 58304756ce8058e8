"""What an embedding says beyond the logits: is this food, and is it like the dish that won?"""

import io
from dataclasses import asdict, dataclass, fields
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from foodedge.bundles.bundle import Bundle
from foodedge.errors import BundleError
from foodedge.vectors import Floats, dots, unit

NEIGHBOURS = 10


@dataclass(frozen=True)
class OpenSetHead:
    """Each method takes one vector or a stack of them. Embeddings have D numbers, and places R."""

    centre: Floats  # [D], of food's unit embeddings
    projection: Floats  # [D, R], to places, where one dish's photos vary alike in each direction
    dishes: Floats  # [labels, R], the place of each dish that the model knows
    others: Floats  # [any, R], places of food that it does not know
    food: Floats  # [any, D + 1], linear scores for kinds of food, with the bias last
    not_food: Floats  # the same for anything else

    @classmethod
    def of(cls, bundle: Bundle) -> "OpenSetHead | None":
        """A version 1 bundle has none."""
        if "judge" not in bundle.manifest.files:
            return None
        arrays = bundle.arrays("judge", (field.name for field in fields(cls)))
        open_set = cls(*(array.astype(np.float32) for array in arrays))
        if len(open_set.dishes) != len(bundle.manifest.labels):
            raise BundleError(f"the labels of {bundle.folder} do not fit its graph")
        return open_set

    def to_bytes(self) -> bytes:
        content = io.BytesIO()
        np.savez_compressed(content, **asdict(self))
        return content.getvalue()

    def place(self, embedding: Floats) -> Floats:
        return unit(dots(embedding - self.centre, self._axes))

    @cached_property
    def _axes(self) -> Floats:
        """The projection's columns as rows, which `dots` reads fastest."""
        return np.ascontiguousarray(self.projection.T)

    def familiarity(self, place: Floats, dish: int | NDArray[np.intp]) -> Floats:
        """How much more a photo is like this dish than like any unknown one.

        It is infinite for a dish that has no place, because there were no photos of it.
        """
        rival = dots(place, self.others).max(-1, initial=0)
        own = self.dishes[dish]
        return np.where(own.any(-1), (place * own).sum(-1) - rival, np.float32("inf"))

    @property
    def knows_crowding(self) -> bool:
        return len(self.others) >= 3 * NEIGHBOURS

    def crowding(self, place: Floats) -> Floats:
        """How like its nearest neighbours a place is."""
        likenesses = np.concatenate([dots(place, self.dishes), dots(place, self.others)], -1)
        mean: Floats = np.partition(likenesses, -NEIGHBOURS)[..., -NEIGHBOURS:].mean(-1)
        return mean

    def food_odds(self, embedding: Floats) -> Floats:
        """Their logarithm."""
        odds: Floats = _best_score(self.food, embedding) - _best_score(self.not_food, embedding)
        return odds


def _best_score(rows: Floats, embedding: Floats) -> Floats:
    best: Floats = (dots(embedding, rows[:, :-1]) + rows[:, -1]).max(-1)
    return best
