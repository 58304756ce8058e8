"""Whether one model, or one group of seeds, is better than another on the same photos."""

import itertools
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import scipy.stats
from numpy.typing import NDArray

from foodedge.errors import DataError
from foodedge_trainer.reports.metrics import Metrics, measure
from foodedge_trainer.reports.predictions import FILE_NAME, Predictions, read_predictions
from foodedge_trainer.reports.significance import mcnemar

FIGURES = ("top1", "top5", "macro_f1", "weighted_f1")
RESAMPLES = 10_000


@dataclass(frozen=True)
class Spread:
    mean: float
    sd: float | None  # between runs


@dataclass(frozen=True)
class Side:
    name: str
    files: list[str]
    figures: dict[str, Spread]


@dataclass(frozen=True)
class McNemar:
    a: str
    b: str
    only_a: int  # photos that only this run gets right
    only_b: int
    p: float


@dataclass(frozen=True)
class ClassChange:
    label: str
    f1_a: float
    f1_b: float


@dataclass(frozen=True)
class Comparison:
    """Differences are B less A."""

    photos: int
    a: Side
    b: Side
    difference: float
    interval: tuple[float, float]  # 95%, from resampling the photos
    mcnemar: list[McNemar]
    wilcoxon_p: float
    wilcoxon_p_b_better: float
    classes: list[ClassChange]  # the largest gain first


def compare(a: Path, b: Path) -> Comparison:
    runs_a, runs_b = _runs(a), _runs(b)
    reference = next(iter(runs_a.values()))
    right_a, right_b = (
        {name: _right_in_order(each, reference) for name, each in runs.items()}
        for runs in (runs_a, runs_b)
    )
    metrics_a, metrics_b = ([measure(each) for each in runs.values()] for runs in (runs_a, runs_b))
    gains = np.mean([*right_b.values()], 0) - np.mean([*right_a.values()], 0)
    f1_a, f1_b = _mean_f1(metrics_a), _mean_f1(metrics_b)
    classes = [ClassChange(label, f1_a[label], f1_b[label]) for label in f1_a]
    changes = np.round([each.f1_b - each.f1_a for each in classes], 12)  # so that ties are ties
    two_sided, one_sided = (
        float(scipy.stats.wilcoxon(changes, alternative=side).pvalue) if changes.any() else 1.0
        for side in ("two-sided", "greater")
    )
    return Comparison(
        photos=len(gains),
        a=_side(a, runs_a, metrics_a),
        b=_side(b, runs_b, metrics_b),
        difference=float(gains.mean()),
        interval=bootstrap(gains),
        mcnemar=[_mcnemar(x, y, right_a[x], right_b[y]) for x, y in _pairs([*runs_a], [*runs_b])],
        wilcoxon_p=two_sided,
        wilcoxon_p_b_better=one_sided,
        classes=sorted(classes, key=lambda each: each.f1_a - each.f1_b),
    )


def _runs(source: Path) -> dict[str, Predictions]:
    """A predictions file, a folder with one, or a folder of seeds that each have one."""
    if not source.is_dir() or (source / FILE_NAME).is_file():
        return {str(source): read_predictions(source)}
    seeds = sorted(source.glob("seed-*/"), key=lambda folder: (len(folder.name), folder.name))
    for folder in seeds or [source]:
        if not (folder / FILE_NAME).is_file():
            raise DataError(
                f"{folder} has no {FILE_NAME}; repeat its training command, or score it with "
                f"`trainer evaluate {folder} --data DIR --out {folder}`"
            )
    return {folder.name: read_predictions(folder) for folder in seeds}


def _right_in_order(predictions: Predictions, reference: Predictions) -> NDArray[np.bool_]:
    """Whether each photo is right, in the reference's order. Other photos or labels are refused."""
    wanted = dict(zip(reference.photo_keys(), reference.rows, strict=True))
    found = dict(zip(predictions.photo_keys(), predictions.rows, strict=True))
    files = f"{reference.file} and {predictions.file}"
    if len({reference.split, predictions.split} - {None}) > 1:
        raise DataError(f"{files} are of the splits {reference.split} and {predictions.split}")
    if odd := sorted(wanted.keys() ^ found.keys()):
        raise DataError(
            f"{files} are not of the same photos: they have {len(wanted)} and {len(found)}, "
            f"and only one has {odd[0]}; score both on one set with `trainer evaluate`"
        )
    for key, row in wanted.items():
        if row.label != found[key].label:
            raise DataError(f"{files} label {key} {row.label!r} and {found[key].label!r}")
    return np.array([found[key].prediction == row.label for key, row in wanted.items()])


def _side(source: Path, runs: dict[str, Predictions], metrics: Sequence[Metrics]) -> Side:
    columns = {name: [getattr(each, name) for each in metrics] for name in FIGURES}
    # Over the photos' own classes, or each side would have classes that only it predicts.
    columns["macro_f1"] = [statistics.mean(_mean_f1([each]).values()) for each in metrics]
    figures = {
        name: Spread(statistics.mean(values), statistics.stdev(values) if len(runs) > 1 else None)
        for name, values in columns.items()
        if None not in values
    }
    return Side(str(source), [str(each.file) for each in runs.values()], figures)


def _mean_f1(metrics: Sequence[Metrics]) -> dict[str, float]:
    runs = [{score.label: score.f1 for score in m.per_class if score.support} for m in metrics]
    return {label: statistics.mean(run[label] for run in runs) for label in runs[0]}


def _pairs(a: list[str], b: list[str]) -> list[tuple[str, str]]:
    """Seed by seed where both have the same ones, and otherwise each with each."""
    return list(zip(a, b, strict=True) if a == b else itertools.product(a, b))


def _mcnemar(a: str, b: str, right_a: NDArray[np.bool_], right_b: NDArray[np.bool_]) -> McNemar:
    only_a, only_b = int((right_a & ~right_b).sum()), int((right_b & ~right_a).sum())
    return McNemar(a, b, only_a, only_b, mcnemar(only_a, only_b))


def bootstrap(gains: NDArray[np.float64]) -> tuple[float, float]:
    """The gains take few values, so a resample is just a count of each."""
    values, counts = np.unique(gains, return_counts=True)
    draws = np.random.default_rng(0).multinomial(len(gains), counts / len(gains), RESAMPLES)
    low, high = np.quantile(draws @ values / len(gains), [0.025, 0.975]).tolist()
    return low, high
