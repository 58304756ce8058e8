"""Accuracy against latency. The peers' networks have no food weights here, so they are lines."""

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter, ScalarFormatter

from foodedge_trainer.reports.plots import COLOUR


def draw(path, ours, peers):
    """`ours` has (milliseconds, top-1) for each name, and `peers` has milliseconds."""
    figure = Figure(figsize=(7, 3.6), layout="constrained")
    axes = figure.subplots()
    axes.plot(*zip(*ours.values(), strict=True), marker="o", color=COLOUR, linestyle="")
    for name, point in ours.items():
        axes.annotate(name, point, (0, 8), textcoords="offset points", ha="center", color=COLOUR)
    for name, ms in peers.items():
        axes.axvline(ms, color="0.6", linestyle="--", linewidth=1)
        options = {"rotation": 90, "ha": "right", "va": "bottom", "color": "0.35", "size": 9}
        axes.text(ms * 0.97, 0.03, name, transform=axes.get_xaxis_transform(), **options)
    axes.set(xscale="log", xlabel="ms for a 512 px JPEG", ylabel="Top-1", ylim=(0.7, 1))
    axes.set_title("Dashed lines are peers, whose accuracy was not measured", size=9, color="0.35")
    axes.set_xlim(left=1)
    axes.xaxis.set_major_formatter(ScalarFormatter())
    axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=120)
