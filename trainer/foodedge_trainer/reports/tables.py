"""Figures as tables of text, which the terminal and the pages both show."""

from collections.abc import Sequence
from typing import NamedTuple

from foodedge_trainer.reports.comparison import Comparison, Side
from foodedge_trainer.reports.context import Context
from foodedge_trainer.reports.metrics import ClassScore, ConfusedPair, Metrics

TITLES = {"top1": "Top-1", "top5": "Top-5", "top10": "Top-10"}
TITLES |= {"macro_f1": "Macro F1", "weighted_f1": "Weighted F1"}


class Table(NamedTuple):
    headings: tuple[str, ...]
    rows: Sequence[Sequence[str]]
    left: int = 1  # columns of text, before those of figures


def headline(metrics: Metrics) -> list[tuple[str, str]]:
    shares = [(title, getattr(metrics, name)) for name, title in TITLES.items()]
    shares.append(("Calibration error", metrics.calibration_error))
    return [(title, f"{value:.2%}") for title, value in shares if value is not None]


def averages(metrics: Metrics) -> Table:
    figures = {
        "Macro": (metrics.macro_precision, metrics.macro_recall, metrics.macro_f1),
        "Weighted": (metrics.weighted_precision, metrics.weighted_recall, metrics.weighted_f1),
    }
    rows = [(kind, *(f"{value:.2%}" for value in values)) for kind, values in figures.items()]
    return Table(("Average", "Precision", "Recall", "F1"), rows)


def classes(scores: list[ClassScore], context: Context, heading: str = "Class") -> Table:
    def row(s: ClassScore) -> list[str]:
        shares = (f"{share:.1%}" for share in (s.precision, s.recall, s.f1))
        return [context.caption(s.label), *shares, str(s.support)]

    rows = [row(score) for score in scores]
    return Table((heading, "Precision", "Recall", "F1", "Photos"), rows)


def confusions(pairs: list[ConfusedPair], context: Context) -> Table:
    rows = [
        (*map(context.caption, (p.first, p.second)), str(p.first_as_second), str(p.second_as_first))
        for p in pairs
    ]
    return Table(("Class", "Taken for", "Times", "The reverse"), rows, left=2)


def model_line(context: Context) -> str:
    if not (model := context.model):
        return ""
    facts = [f"{model.input_size} px"]
    if model.cost:
        facts.append(f"{model.cost.parameters / 1e6:.2f}M parameters")
        facts.append(f"{model.cost.macs / 1e9:.3g} GFLOPs (multiply-adds)")
    return f"{model.name}: {', '.join(facts)}, {model.latency_ms:.3g} ms on {model.runs_on}"


def sides(comparison: Comparison) -> Table:
    def cell(side: Side, name: str) -> str:
        figure = side.figures[name]
        spread = "" if figure.sd is None else f" ± {100 * figure.sd:.2f}"
        return f"{100 * figure.mean:.2f}{spread}"

    a, b = comparison.a, comparison.b
    gains = {k: b.figures[k].mean - a.figures[k].mean for k in a.figures if k in b.figures}
    rows = [(TITLES[k], cell(a, k), cell(b, k), f"{100 * gain:+.2f}") for k, gain in gains.items()]
    return Table(("In percent", "A", "B", "B - A"), rows)


def mcnemar(comparison: Comparison) -> Table:
    rows = [(t.a, t.b, str(t.only_a), str(t.only_b), f"{t.p:.2g}") for t in comparison.mcnemar]
    return Table(("A", "B", "Only A right", "Only B right", "McNemar's p"), rows, left=2)


def introduction(comparison: Comparison) -> list[str]:
    return [
        f"{letter}: {side.name}" + (f" ({len(side.files)} runs)" if len(side.files) > 1 else "")
        for letter, side in (("A", comparison.a), ("B", comparison.b))
    ]


def conclusions(comparison: Comparison) -> list[str]:
    low, high = (100 * end for end in comparison.interval)
    return [
        f"Top-1, B - A: {100 * comparison.difference:+.2f} points on {comparison.photos:,} photos, "
        f"with a 95% interval of {low:+.2f} to {high:+.2f} (paired bootstrap over photos).",
        f"F1 of {len(comparison.classes)} classes, Wilcoxon: p = {comparison.wilcoxon_p:.2g} "
        f"two-sided, and {comparison.wilcoxon_p_b_better:.2g} for B being better.",
    ]
