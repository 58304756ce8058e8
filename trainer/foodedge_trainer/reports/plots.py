"""The plots of a report. None holds a class's name, which is left to the browser's fonts."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

if TYPE_CHECKING:
    from foodedge_trainer.reports.metrics import Metrics

COLOUR = "#c2410c"


def report_plots(metrics: Metrics) -> dict[str, bytes]:
    """SVG files, by title."""
    plots = {}
    for title, draw in _PLOTS.items():
        figure = Figure(figsize=(3.6, 3), layout="constrained")
        axes = figure.subplots()
        axes.spines[["top", "right"]].set_visible(False)
        draw(axes, metrics)
        plots[title] = as_file(figure, "svg")
    return plots


def as_file(figure: Figure, kind: str) -> bytes:
    content = io.BytesIO()
    figure.savefig(content, format=kind)
    return content.getvalue()


def _cmc(axes: Axes, metrics: Metrics) -> None:
    ranks = range(1, len(metrics.cmc) + 1)
    axes.plot(ranks, metrics.cmc, marker="o", color=COLOUR, clip_on=False)
    axes.set(xlabel="Rank", xticks=ranks, ylabel="Right within that rank")
    axes.set_ylim(max(metrics.top1 - 0.1, 0), 1)
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, 0))


def _calibration(axes: Axes, metrics: Metrics) -> None:
    bins = metrics.calibration
    areas = [10 + 400 * each.photos / metrics.photos for each in bins]
    axes.axline((0, 0), (1, 1), color="0.6", linestyle="--", linewidth=1)
    points = [each.confidence for each in bins], [each.accuracy for each in bins]
    axes.scatter(*points, s=areas, color=COLOUR, clip_on=False)
    axes.set(xlabel="Confidence (larger dots hold more photos)", ylabel="Right")
    axes.set(xlim=(0, 1), ylim=(0, 1))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1, 0))


def _f1(axes: Axes, metrics: Metrics) -> None:
    scores = [each.f1 for each in metrics.per_class]
    axes.hist(scores, bins=20, range=(0, 1), color=COLOUR, edgecolor="white")
    axes.set(xlabel="F1", ylabel="Classes")
    axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))


_PLOTS = {"Accuracy by rank (CMC)": _cmc, "Calibration": _calibration, "F1 of each class": _f1}
