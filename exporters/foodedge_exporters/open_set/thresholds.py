"""Sets a bundle's temperature and thresholds on held-out photos."""

import logging

import numpy as np
from msgspec.structs import replace
from scipy.optimize import minimize

from foodedge.bundles.manifest import Thresholds
from foodedge.inference.encoder import Encoder
from foodedge.scoring.open_set import OpenSetHead
from foodedge.vectors import Floats, softmax
from foodedge_exporters.data.encodings import Encodings, encode_labelled
from foodedge_exporters.data.splits import ExportPhotos

log = logging.getLogger(__name__)

PRECISION = 0.95  # the expected share of right answers among those that are confident enough
FOOD_LOST = 0.01  # the most food that may be called not food
CLOSE_CALL = 0.4  # test-time augmentation gains nothing where the best dish leads by more
MOST_WRONG_LABELS = 0.05


def fit_thresholds(encoder: Encoder, open_set: OpenSetHead, photos: ExportPhotos) -> Thresholds:
    """Those of the statuses. The others stay the encoder's."""
    log.info("Setting the thresholds on %d photos", sum(map(len, photos.comparison.values())))
    held_out, *_ = parts = [encode_labelled(encoder, part) for part in photos.comparison.values()]
    temperature = _temperature(held_out) if held_out.labelled else 1.0
    recognized = _lowest_confidence(softmax(held_out.logits / temperature).max(1))
    food = min(_lowest_but(open_set.food_odds(held_out.embeddings), FOOD_LOST), 0)

    # Photos that were trained on score too well, so they can only make these two stricter.
    logits = np.concatenate([part.logits for part in parts])
    confidences = softmax(logits / temperature).max(1)
    sure = confidences >= min(recognized, np.median(confidences))
    embeddings = np.concatenate([part.embeddings for part in parts])[sure]
    familiarity = open_set.familiarity(open_set.project(embeddings), logits[sure].argmax(1))
    familiarity = familiarity[np.isfinite(familiarity)]
    in_all = len(photos.examples) + len(logits)
    unfamiliar, atypical = _shares_given_up(len(held_out.logits), in_all)
    typical = float(np.quantile(open_set.food_odds(embeddings), atypical))
    return replace(
        encoder.thresholds,
        recognized=recognized,
        temperature=temperature,
        familiar=float(np.quantile(familiarity, unfamiliar)) if len(familiarity) else 0.0,
        food=food,
        food_margin=max(typical - food, 0),
    )


def _shares_given_up(held_out: int, photos: int) -> tuple[float, float]:
    """Of confident answers, to catch unknown dishes and scenes. Few photos make a weak model."""
    error = 1 / min(held_out, photos / 5) ** 0.5
    return min(0.03 + 0.6 * error, 0.5), min(0.03 + 1.2 * error, 0.5)


def _temperature(held_out: Encodings) -> float:
    """The likeliest, given that a few labels are wrong. Those would make it too humble."""
    logits, classes = held_out.logits.astype(np.float64), held_out.classes
    sizes = np.bincount(classes)[classes]
    weights = 1 / np.maximum(sizes, np.median(sizes) / 2)  # a large class counts no more
    weights /= weights.mean()

    def loss(point: Floats) -> float:
        log_temperature, wrong = point
        right = softmax(logits / np.exp(log_temperature))[np.arange(len(classes)), classes]
        fit = -weights @ np.log((1 - wrong) * right + wrong / logits.shape[1])
        return float(fit + 4 * log_temperature**2)  # so that a few photos cannot move it far

    best = minimize(loss, [0, 0.01], bounds=[(-2, 2), (1e-4, MOST_WRONG_LABELS)])
    return float(np.exp(best.x[0]))


def _lowest_confidence(confidences: Floats) -> float:
    falling = np.sort(confidences)[::-1]
    enough = falling[falling.cumsum() >= PRECISION * np.arange(1, len(falling) + 1)]
    return float(np.clip(enough.min(initial=PRECISION), 0.5, PRECISION))


def _lowest_but(scores: Floats, share: float) -> float:
    """A level that about this share falls below. It is lower still where there are few scores."""
    level = float(np.quantile(scores, share))
    return level - float(np.median(scores) - level) / max(share * len(scores), 1)
