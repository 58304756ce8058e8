"""From a model's outputs to an answer: the ranking, the status and the nutrition."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from foodedge.bundles.bundle import Thresholds
from foodedge.foods.nutrition import Nutrition
from foodedge.imaging.conditions import NOTHING_TO_SEE
from foodedge.inference.encoder import Encoding
from foodedge.scoring.answers import Answer, Status, best_first, candidates
from foodedge.scoring.open_set import OpenSetHead
from foodedge.vectors import Floats, dots, softmax, unit

LEEWAY = 0.05  # the mean of a few photos is a rougher place than its neighbours
FULL_TRUST = 150  # photos; more do not shrink those directions further
LEAD = 0.28  # of the way from a photo's likeness to the rest of the menu, to 1


class Prototype(NamedTuple):
    """What a few photos of a dish look like to one model."""

    place: Floats
    spread: Floats  # [photos, R], how each differs from their mean
    is_food: bool  # a bottle or a packet may not be, to the model


class Choice(NamedTuple):
    """A dish that can be answered. It is known by a logit, by photos, or by both."""

    label: str
    name: str
    nutrition: Nutrition | None
    logit: int | None = None
    likeness: Prototype | None = None
    fields: Mapping[str, Any] = {}


class Scorer:
    """Chooses among a model's dishes, or a menu's. It does not change once it is made."""

    def __init__(
        self,
        choices: Sequence[Choice],
        open_set: OpenSetHead | None,
        thresholds: Thresholds,
        top: int,
    ) -> None:
        self.choices, self._judge, self._thresholds, self._top = choices, open_set, thresholds, top
        self.labels = tuple(choice.label for choice in choices)
        self._names = [choice.name for choice in choices]
        logits = np.array([-1 if c.logit is None else c.logit for c in choices])
        _, same, counts = np.unique(logits, return_inverse=True, return_counts=True)
        # Dishes that share a logit share its confidence.
        self._logits, self._shares = logits, ((logits >= 0) / counts[same]).astype(np.float32)
        self._taught = np.flatnonzero([c.likeness is not None for c in choices])
        if likenesses := [c.likeness for c in choices if c.likeness]:
            places = np.array([each.place for each in likenesses], np.float32)
            self._evener = _evener(np.concatenate([each.spread for each in likenesses]))
            lengths = np.linalg.norm(places, axis=1, keepdims=True)
            self._places = unit(dots(places, self._evener)) * lengths
            if open_set and open_set.knows_crowding:
                self._crowdings = open_set.crowding(places)

    def __call__(self, reading: Encoding, top: int = 0) -> Answer:
        thresholds, found = self._thresholds, reading.conditions
        by_label = softmax(reading.logits / thresholds.temperature)[self._logits] * self._shares
        confidences = by_label
        if len(self._taught):
            place = place_of(reading.embedding, self._judge)
            by_photos = softmax(self._margins(place) * thresholds.menu_sharpness)
            confidences = by_label * by_photos[-1]  # the chance that it is no taught dish
            by_label = confidences.copy()
            confidences[self._taught] += by_photos[:-1]
        order = best_first(confidences, top or self._top)
        ranking = candidates(order, confidences, self.labels, self._names)
        best, confidence = self.choices[order[0]], ranking[0].confidence
        status = self._status(reading, best, confidence, float(by_label[order[0]]))
        frame = (found.quality, found.exposure / 255, found.noise / 255)
        if status == "not_food":
            return Answer(None, None, 0.0, status, ranking, *frame)
        fields = copy.deepcopy(dict(best.fields)) if best.fields else {}
        return Answer(
            best.label, best.name, confidence, status, ranking, *frame, best.nutrition, fields
        )

    def _margins(self, place: Floats) -> Floats:
        """Of each taught dish over its bar, and last that of no taught dish.

        The bar is higher where all food looks alike: in what the judge knows, or on this menu.
        """
        likenesses = dots(unit(dots(place, self._evener)), self._places)
        if not (self._judge and self._judge.knows_crowding):
            return np.append(likenesses - self._thresholds.same_dish, np.float32(0))
        margins = likenesses - (self._crowdings + 3 * self._judge.crowding(place)) / 4 + LEEWAY
        best, none = margins.argmax(), 0.0
        if len(margins) > 2:
            usual = (likenesses.sum() - likenesses[best]) / (len(margins) - 1)
            none = max(margins[best] - (likenesses[best] - usual - LEAD * (1 - usual)), 0)
        return np.append(margins, np.float32(none))

    def _status(
        self, reading: Encoding, best: Choice, confidence: float, by_label: float
    ) -> Status:
        if reading.conditions.quality in NOTHING_TO_SEE:
            return "not_food"
        open_set, thresholds = self._judge, self._thresholds
        like_its_photos = confidence - by_label > 0.5
        if like_its_photos and best.likeness and not best.likeness.is_food:
            return "recognized"
        familiar = False
        if best.logit is not None and confidence >= thresholds.recognized:
            # A judge that has seen no photo of a dish cannot say that it is no food either.
            if not open_set or not open_set.dishes[best.logit].any():
                return "recognized"
            place = open_set.place(reading.embedding)
            familiar = bool(open_set.familiarity(place, best.logit) >= thresholds.familiar)
        if not is_food(reading.embedding, open_set, thresholds):
            return "not_food"
        return "recognized" if like_its_photos or familiar else "unsure"


def _evener(spread: Floats) -> Floats:
    """A matrix that shrinks the directions in which photos of one dish on this menu differ."""
    sizes, directions = np.linalg.eigh(spread.T @ spread / max(len(spread) / FULL_TRUST, 1))
    evener: Floats = (directions / np.sqrt(1 + sizes)).T.copy()
    return evener


def place_of(embedding: Floats, open_set: OpenSetHead | None) -> Floats:
    return open_set.place(embedding) if open_set else embedding


def is_food(embedding: Floats, open_set: OpenSetHead | None, thresholds: Thresholds) -> bool:
    return not open_set or bool(open_set.food_odds(embedding) >= thresholds.food)
