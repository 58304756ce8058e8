"""Robustness figures as rows, as a table for the terminal, and as a plot."""

import io
from collections.abc import Sequence
from itertools import pairwise
from typing import TypedDict

from matplotlib.figure import Figure
from rich import box
from rich.table import Table

from foodedge_trainer.robustness import FLAWS, Robustness


class Row(TypedDict):
    degradation: str
    severity: float | None
    top1: float


def as_rows(result: Robustness) -> list[Row]:
    return [Row(degradation="none", severity=None, top1=result.clean)] + [
        Row(degradation=name, severity=severity, top1=top1)
        for name, curve in result.top1.items()
        for severity, top1 in curve.items()
    ]


def as_table(rows: Sequence[Row]) -> Table:
    table = Table("Degradation", box=box.SIMPLE_HEAD)
    for heading in ("Severity", "Top-1", "Change"):
        table.add_column(heading, justify="right")
    table.add_row("None", "", f"{rows[0]['top1']:.1%}", "")
    for previous, row in pairwise(rows):
        flaw = FLAWS[row["degradation"]]
        is_first = row["degradation"] != previous["degradation"]
        table.add_row(
            f"{flaw.title} ({flaw.unit})" if is_first else "",
            f"{row['severity']:g}",
            f"{row['top1']:.1%}",
            f"{100 * (row['top1'] - rows[0]['top1']):+.1f}",
        )
    return table


def as_png(result: Robustness, photos: int) -> bytes:
    figure = Figure(figsize=(2.6 * len(result.top1), 3.2), dpi=110, layout="constrained")
    panels = figure.subplots(1, len(result.top1), sharey=True, squeeze=False)[0]
    for panel, (name, curve) in zip(panels, result.top1.items(), strict=True):
        steps = ["clean", *(f"{severity:g}" for severity in curve)]
        values = [100 * value for value in (result.clean, *curve.values())]
        panel.axhline(values[0], color="0.6", linestyle="--", linewidth=1)
        panel.plot(steps, values, marker="o", color="#c2410c", clip_on=False)
        for step, value in enumerate(values):
            place = {"xytext": (0, -14 if value > 12 else 6), "textcoords": "offset points"}
            panel.annotate(f"{value:.0f}", (step, value), ha="center", fontsize=8, **place)
        panel.set(title=FLAWS[name].title, xlabel=FLAWS[name].unit, ylim=(0, 100))
        panel.margins(x=0.08)
        panel.tick_params(labelsize=8)
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("Top-1, %")
    figure.suptitle(f"{photos:,} photos, reduced to {result.short_side} px and then degraded")
    content = io.BytesIO()
    figure.savefig(content, format="png")
    return content.getvalue()
