"""Few-shot recognition: each dish is the mean of its photos' projected embeddings."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from foodedge.bundles.head import Head
from foodedge.bundles.manifest import Thresholds
from foodedge.inference.encoder import Encoding
from foodedge.scoring.answers import best_first
from foodedge.scoring.open_set import OpenSetHead
from foodedge.vectors import Floats, dots, softmax, unit

LEEWAY = 0.05  # the mean of a few photos is noisier than the clusters that it is compared with
FULL_TRUST = 150  # photos; more do not whiten any further
LEAD = 0.28  # of the way from a photo's mean similarity to the rest of the menu, to 1
LIKELIEST = 64  # labels of the vocabulary; the rest add next to nothing to an agreement


class Prototype(NamedTuple):
    mean: Floats  # [R]
    residuals: Floats  # [photos, R], how each photo differs from the mean
    is_food: bool  # a bottle or a packet may not be, to the model
    embedding: Floats  # [D], the mean before it was projected


class PrototypeHead:
    """Nearest class mean, after whitening by the variation within this menu's dishes.

    A photo is further from a dish the less the vocabulary's `head` says the same of both.
    """

    def __init__(
        self,
        prototypes: Sequence[Prototype],
        open_set: OpenSetHead | None,
        thresholds: Thresholds,
        head: Head | None = None,
    ) -> None:
        self._open_set, self._thresholds = open_set, thresholds
        means = np.array([each.mean for each in prototypes], np.float32)
        self._whitening = _whitening(np.concatenate([each.residuals for each in prototypes]))
        lengths = np.linalg.norm(means, axis=1, keepdims=True)
        self._means = unit(dots(means, self._whitening)) * lengths
        self._densities = open_set.density(means) if open_set and open_set.knows_density else None
        self._roots = None  # [labels, dishes], of the vocabulary's probabilities for each dish
        if head and thresholds.disagreement:
            logits = head(np.array([each.embedding for each in prototypes]))
            self._roots = np.sqrt(softmax(logits)).T.copy()

    def __call__(self, encoding: Encoding) -> Floats:
        """The probability of each prototype, and last that of none of them."""
        margins = self._margins(projected(encoding.embedding, self._open_set))
        if self._roots is not None:
            agreements = _bhattacharyya(softmax(encoding.logits), self._roots)
            margins[:-1] -= self._thresholds.disagreement * (1 - agreements)
        return softmax(margins * self._thresholds.menu_sharpness)

    def _margins(self, point: Floats) -> Floats:
        """Over a bar that is higher where all food is alike (CSLS: Conneau et al., 2018)."""
        similarities = dots(unit(dots(point, self._whitening)), self._means)
        if self._open_set is None or self._densities is None:
            return np.append(similarities - self._thresholds.same_dish, np.float32(0))
        margins = similarities - (self._densities + 3 * self._open_set.density(point)) / 4 + LEEWAY
        best, none = margins.argmax(), 0.0
        if len(margins) > 2:
            usual = (similarities.sum() - similarities[best]) / (len(margins) - 1)
            none = max(margins[best] - (similarities[best] - usual - LEAD * (1 - usual)), 0)
        return np.append(margins, np.float32(none))


def projected(embedding: Floats, open_set: OpenSetHead | None) -> Floats:
    return open_set.project(embedding) if open_set else embedding


def _bhattacharyya(probabilities: Floats, roots: Floats) -> Floats:
    """The coefficient of one distribution with several: 1 where they are equal, 0 if disjoint."""
    likeliest = best_first(probabilities, LIKELIEST)
    found: Floats = np.einsum("l,ld->d", np.sqrt(probabilities[likeliest]), roots[likeliest])
    return found


def _whitening(residuals: Floats) -> Floats:
    """A matrix that shrinks the directions in which photos of one dish differ."""
    sizes, directions = np.linalg.eigh(
        residuals.T @ residuals / max(len(residuals) / FULL_TRUST, 1)
    )
    matrix: Floats = (directions / np.sqrt(1 + sizes)).T.copy()
    return matrix
