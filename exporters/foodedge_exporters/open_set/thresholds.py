"""Sets a bundle's temperature and thresholds on held-out photos."""

import numpy as np
from msgspec.structs import replace
from scipy.optimize import minimize

from foodedge.bundles.manifest import Thresholds
from foodedge.scoring.open_set import OpenSetHead
from foodedge.vectors import Floats, softmax
from foodedge_exporters.open_set.encodings import Encodings

PRECISION = 0.95  # the expected share of right answers among those that are confident enough
UNFAMILIAR = 0.03  # the share of confident answers that is given up to catch unknown dishes
FOOD_LOST = 0.01  # the most food that may be called not food
CLOSE_CALL = 0.4  # a second look gains nothing where the best dish leads by more
FEWEST_SCORES = 10
MOST_WRONG_LABELS = 0.05


def set_thresholds(open_set: OpenSetHead, held_out: Encodings, others: Thresholds) -> Thresholds:
    """Those of a menu and of a second look are kept from `others`."""
    temperature = _temperature(held_out) if held_out.labelled else 1.0
    confidences = softmax(held_out.logits / temperature).max(1)
    recognized = _lowest_confidence(confidences)
    places = open_set.project(held_out.embeddings)
    familiarity = open_set.familiarity(places, held_out.logits.argmax(1))
    sure = familiarity[(confidences >= recognized) & np.isfinite(familiarity)]
    return replace(
        others,
        recognized=recognized,
        temperature=temperature,
        familiar=_lowest_but(sure, UNFAMILIAR) if len(sure) >= FEWEST_SCORES else -1.0,
        food=min(_lowest_but(open_set.food_odds(held_out.embeddings), FOOD_LOST), 0),
    )


def _temperature(held_out: Encodings) -> float:
    """The likeliest, given that a few labels are wrong. Those would make it too humble."""
    logits, classes = held_out.logits.astype(np.float64), held_out.classes
    sizes = np.bincount(classes)[classes]
    weights = 1 / np.maximum(sizes, np.median(sizes) / 2)  # a large class counts no more
    weights /= weights.mean()

    def surprise(point: Floats) -> float:
        log_temperature, wrong = point
        right = softmax(logits / np.exp(log_temperature))[np.arange(len(classes)), classes]
        fit = -weights @ np.log((1 - wrong) * right + wrong / logits.shape[1])
        return float(fit + 4 * log_temperature**2)  # so that a few photos cannot move it far

    best = minimize(surprise, [0, 0.01], bounds=[(-2, 2), (1e-4, MOST_WRONG_LABELS)])
    return float(np.exp(best.x[0]))


def _lowest_confidence(confidences: Floats) -> float:
    falling = np.sort(confidences)[::-1]
    enough = falling[falling.cumsum() >= PRECISION * np.arange(1, len(falling) + 1)]
    return float(np.clip(enough.min(initial=PRECISION), 0.5, PRECISION))


def _lowest_but(scores: Floats, share: float) -> float:
    """A level that about this share falls below. It is lower still where there are few scores."""
    level = float(np.quantile(scores, share))
    return level - float(np.median(scores) - level) / max(share * len(scores), 1)
