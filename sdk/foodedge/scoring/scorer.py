"""From an encoding to an answer: the ranking, the category, the status and the nutrition."""

import copy
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from foodedge.bundles.head import Head
from foodedge.bundles.manifest import Thresholds
from foodedge.foods.nutrition import Nutrition
from foodedge.inference.encoder import Encoding
from foodedge.scoring.answers import Answer, Status, best_first, candidates
from foodedge.scoring.open_set import OpenSetHead, is_food
from foodedge.scoring.prototypes import Prototype, PrototypeHead
from foodedge.vectors import Floats, softmax


class Choice(NamedTuple):
    """A dish that can be answered. It is known by a logit, by photos, or by both."""

    label: str
    name: str
    nutrition: Callable[[], Nutrition | None] = lambda: None  # looked up when it is needed
    logit: int | None = None  # its index
    category: str = ""
    prototype: Prototype | None = None
    fields: Mapping[str, Any] = {}
    boost: float = 0.0  # added to its logit


class Scorer:
    """Chooses among a model's dishes, or a menu's. It does not change once it is made."""

    def __init__(
        self,
        choices: Sequence[Choice],
        open_set: OpenSetHead | None,
        thresholds: Thresholds,
        top: int,
        head: Head | None = None,
    ) -> None:
        self.choices, self._open_set, self._thresholds = choices, open_set, thresholds
        self.labels, self._top = tuple(choice.label for choice in choices), top
        self._names = [choice.name for choice in choices]
        self._categories, self._in_category = np.unique(
            [choice.category for choice in choices], return_inverse=True
        )
        logits = np.array([-1 if c.logit is None else c.logit for c in choices])
        _, same, counts = np.unique(logits, return_inverse=True, return_counts=True)
        # Dishes that share a logit share its confidence.
        self._logits, self._shares = logits, ((logits >= 0) / counts[same]).astype(np.float32)
        boosts = np.array([choice.boost for choice in choices], np.float32)
        self._boosted, self._boosts = logits[boosts != 0], boosts[boosts != 0]
        self._taught = np.flatnonzero([c.prototype is not None for c in choices])
        prototypes = [choice.prototype for choice in choices if choice.prototype]
        self._by_photos = (
            PrototypeHead(prototypes, open_set, thresholds, head) if prototypes else None
        )

    @property
    def has_prototypes(self) -> bool:
        return self._by_photos is not None

    def __call__(self, encoding: Encoding, top: int = 0) -> Answer:
        confidences, by_logit = self._confidences(encoding)
        order = best_first(confidences, top or self._top)
        ranking = candidates(order, confidences, self.labels, self._names)
        best, confidence, found = self.choices[order[0]], ranking[0].confidence, encoding.conditions
        status = self._status(encoding, best, confidence, float(by_logit[order[0]]))
        frame = (found.quality, found.exposure / 255, found.noise / 255)
        if status == "not_food":
            return Answer(None, None, 0.0, status, ranking, *frame)
        sums = np.bincount(self._in_category, confidences)
        family = self._in_category[order[0]] if status == "recognized" else sums.argmax()
        category = str(self._categories[family]) or None
        return Answer(
            *(best.label, best.name, confidence, status, ranking, *frame, best.nutrition()),
            fields=copy.deepcopy(dict(best.fields)) if best.fields else {},
            category=category,
            category_confidence=min(float(sums[family]), 1.0) if category else 0.0,
        )

    def _confidences(self, encoding: Encoding) -> tuple[Floats, Floats]:
        """Of each choice, and the part of each that comes from its logit."""
        logits = encoding.logits.copy()
        logits[self._boosted] += self._boosts
        by_logit = softmax(logits / self._thresholds.temperature)[self._logits] * self._shares
        if self._by_photos is None:
            return by_logit, by_logit
        by_photos = self._by_photos(encoding)
        by_logit *= by_photos[-1]  # the chance that it is no taught dish
        confidences = by_logit.copy()
        confidences[self._taught] += by_photos[:-1]
        return confidences, by_logit

    def _status(self, found: Encoding, best: Choice, confidence: float, by_logit: float) -> Status:
        if found.conditions.is_empty:
            return "not_food"
        open_set, thresholds = self._open_set, self._thresholds
        like_its_photos = confidence - by_logit > 0.5
        if like_its_photos and best.prototype and not best.prototype.is_food:
            return "recognized"
        familiar = False
        if best.logit is not None and confidence >= thresholds.recognized:
            familiar = not open_set or open_set.is_familiar(found.embedding, best.logit, thresholds)
            if open_set and open_set.never_saw(best.logit):  # so it cannot tell if that is food
                return "recognized" if familiar else "unsure"
        if not is_food(found.embedding, open_set, thresholds):
            return "not_food"
        return "recognized" if like_its_photos or familiar else "unsure"
