"""The figures of one predictions file."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from sklearn.metrics import precision_recall_fscore_support

from foodedge_trainer.reports.predictions import Predictions

CALIBRATION_BINS = 15
MOST_LISTED = 30


@dataclass(frozen=True)
class ClassScore:
    label: str
    precision: float
    recall: float
    f1: float
    support: int


@dataclass(frozen=True)
class ConfusedPair:
    first: str
    second: str
    first_as_second: int
    second_as_first: int


@dataclass(frozen=True)
class Bin:
    confidence: float
    accuracy: float
    photos: int


@dataclass(frozen=True)
class Metrics:
    """Shares are fractions. A top-k that the file's rankings do not reach is None."""

    photos: int
    top1: float
    top5: float | None
    top10: float | None
    macro_precision: float
    macro_recall: float
    macro_f1: float
    weighted_precision: float
    weighted_recall: float
    weighted_f1: float
    calibration_error: float
    calibration: list[Bin]
    cmc: list[float]  # top-1, top-2 and so on
    per_class: list[ClassScore]
    worst_classes: list[ClassScore]
    confused_pairs: list[ConfusedPair]


def measure(predictions: Predictions) -> Metrics:
    classes = _per_class(predictions)
    scores = np.array([(each.precision, each.recall, each.f1) for each in classes])
    macro = scores.mean(0).tolist()
    weighted = np.average(scores, 0, [each.support for each in classes]).tolist()
    cmc, bins = _cmc(predictions), _calibration(predictions)
    top5, top10 = (cmc[rank - 1] if len(cmc) >= rank else None for rank in (5, 10))
    if len(cmc) >= len({label for row in predictions.rows for label in (row.label, *row.ranking)}):
        top5, top10 = top5 or cmc[-1], top10 or cmc[-1]  # every class is ranked
    photos = len(predictions.rows)
    missed = [each for each in classes if each.support and each.f1 < 1]
    return Metrics(
        photos=photos,
        top1=cmc[0],
        top5=top5,
        top10=top10,
        macro_precision=macro[0],
        macro_recall=macro[1],
        macro_f1=macro[2],
        weighted_precision=weighted[0],
        weighted_recall=weighted[1],
        weighted_f1=weighted[2],
        calibration_error=sum(abs(b.accuracy - b.confidence) * b.photos for b in bins) / photos,
        calibration=bins,
        cmc=cmc,
        per_class=classes,
        worst_classes=sorted(missed, key=lambda each: each.f1)[:MOST_LISTED],
        confused_pairs=_confused_pairs(predictions),
    )


def _per_class(predictions: Predictions) -> list[ClassScore]:
    """For every class that is a label or a prediction. A share of no photos counts as 0."""
    pairs = [(row.label, row.prediction) for row in predictions.rows]
    labels = sorted({label for pair in pairs for label in pair}, key=_numbers_first)
    index = {label: row for row, label in enumerate(labels)}
    truth, found = np.array([(index[a], index[b]) for a, b in pairs]).T
    columns = precision_recall_fscore_support(truth, found, zero_division=0)
    return [
        ClassScore(label, float(precision), float(recall), float(f1), int(support))
        for label, precision, recall, f1, support in zip(labels, *columns, strict=True)
    ]


def _numbers_first(label: str) -> tuple[float, str]:
    return float(label) if label.isdecimal() else np.inf, label


def _cmc(predictions: Predictions) -> list[float]:
    depth = min(len(row.ranking) for row in predictions.rows)
    hits = [[label == row.label for label in row.ranking[:depth]] for row in predictions.rows]
    shares: list[float] = (np.sum(hits, 0).cumsum() / len(hits)).tolist()
    return shares


def _calibration(predictions: Predictions) -> list[Bin]:
    confidence = np.array([row.confidence for row in predictions.rows])
    right, bins = predictions.right, np.ceil(confidence * CALIBRATION_BINS).clip(min=1)
    members = (bins == number for number in np.unique(bins))
    return [Bin(float(confidence[m].mean()), float(right[m].mean()), int(m.sum())) for m in members]


def _confused_pairs(predictions: Predictions) -> list[ConfusedPair]:
    """By the sum of both directions, each with its commoner direction first."""
    counts = Counter((r.label, r.prediction) for r in predictions.rows if r.label != r.prediction)
    pairs = [
        ConfusedPair(a, b, count, counts[b, a])
        for (a, b), count in sorted(counts.items())
        if (count, b) > (counts[b, a], a)
    ]
    return sorted(pairs, key=lambda p: -p.first_as_second - p.second_as_first)[:MOST_LISTED]
