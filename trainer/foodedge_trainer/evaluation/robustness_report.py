"""Robustness figures as rows, as a table for the terminal, and as a plot."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from matplotlib.figure import Figure

from foodedge_trainer.evaluation.robustness import FLAWS, Robustness
from foodedge_trainer.reports.plots import COLOUR, as_file


def as_table(rows: Sequence[dict[str, Any]]) -> tuple[Sequence[str], list[Sequence[str]]]:
    clean = rows[0]["top1"]
    cells: list[Sequence[str]] = [("None", "", f"{clean:.1%}", "")]
    for previous, row in pairwise(rows):
        flaw, top1 = FLAWS[row["degradation"]], row["top1"]
        is_first = row["degradation"] != previous["degradation"]
        title = f"{flaw.title} ({flaw.unit})" if is_first else ""
        cells.append((title, f"{row['severity']:g}", f"{top1:.1%}", f"{100 * (top1 - clean):+.1f}"))
    return ("Degradation", "Severity", "Top-1", "Change"), cells


def as_png(result: Robustness, photos: int) -> bytes:
    figure = Figure(figsize=(2.6 * len(result.top1), 3.2), dpi=110, layout="constrained")
    panels = figure.subplots(1, len(result.top1), sharey=True, squeeze=False)[0]
    for panel, (name, curve) in zip(panels, result.top1.items(), strict=True):
        steps = ["clean", *(f"{severity:g}" for severity in curve)]
        values = [100 * value for value in (result.clean, *curve.values())]
        panel.axhline(values[0], color="0.6", linestyle="--", linewidth=1)
        panel.plot(steps, values, marker="o", color=COLOUR, clip_on=False)
        for step, value in enumerate(values):
            offset = {"xytext": (0, -14 if value > 12 else 6), "textcoords": "offset points"}
            panel.annotate(f"{value:.0f}", (step, value), ha="center", fontsize=8, **offset)
        panel.set(title=FLAWS[name].title, xlabel=FLAWS[name].unit, ylim=(0, 100))
        panel.margins(x=0.08)
        panel.tick_params(labelsize=8)
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("Top-1, %")
    figure.suptitle(f"{photos:,} photos, reduced to {result.short_side} px and then degraded")
    return as_file(figure, "png")
