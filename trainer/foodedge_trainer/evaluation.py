"""Scores a run, a bundle or a shipped model, and writes the predictions file."""

import io
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from foodedge.bundle import Holdout, Model
from foodedge.errors import SettingsError
from foodedge.folders import write_atomically
from foodedge.tables import row_writer, top5
from foodedge_trainer.dataset import Dataset, Photo, match_labels, read_dataset
from foodedge_trainer.errors import DataError
from foodedge_trainer.progress import progress_bar
from foodedge_trainer.robustness import SHORT_SIDE, measure_robustness
from foodedge_trainer.scoring import Scorer, open_scorer
from foodedge_trainer.screening import readable

SPLITS = ("auto", "test", "val", "train", "all")


def evaluate(
    source: Model,
    data: Path,
    out: Path,
    *,
    split: str = "auto",
    backend: str = "auto",
    correct: bool = True,
    robustness: bool = False,
    short_side: int | None = None,
) -> dict[str, Any]:
    """Writes predictions.csv and metrics.json into `out`, and returns the metrics.

    With `robustness`, photos are also reduced to `short_side` and degraded.
    """
    if short_side is not None and not (robustness and 16 <= short_side <= 2048):
        raise SettingsError("--short-side takes 16 to 2048 px, and goes with --robustness")
    scorer = open_scorer(source, backend, correct)
    split, photos, skipped = photos_to_score(scorer, data, split)
    out.mkdir(parents=True, exist_ok=True)

    rows = []
    first = among_five = 0
    with progress_bar("Scoring", len(photos)) as advance:
        for photo, top in zip(photos, scorer.rankings(p.path for p in photos), strict=True):
            best, label = top[0], str(photo.label)
            rows.append([str(photo.path), label, best.label, f"{best.confidence:.6f}", top5(top)])
            first += best.label == label
            among_five += any(candidate.label == label for candidate in top)
            advance(1)
    metrics = {
        "split": split,
        "photos": len(photos),
        "skipped": skipped,
        "top1": first / len(photos),
        "top5": among_five / len(photos),
    }
    if robustness:
        metrics |= _robustness(
            scorer, photos, short_side or max(SHORT_SIDE, scorer.preprocessing.size), out
        )
    _write_csv(out / "predictions.csv", "path label prediction confidence top5".split(), rows)
    write_atomically(out / "metrics.json", f"{json.dumps(metrics, indent=2)}\n".encode())
    return metrics


def photos_to_score(
    scorer: Scorer, data: Path, split: str = "auto"
) -> tuple[str, list[Photo], int]:
    """The split's name, its readable labelled photos, and the number of its others."""
    split, chosen = choose_split(read_dataset(data, scorer.holdout), scorer.holdout, split)
    labelled = match_labels([photo for photo in chosen if photo.label], scorer.labels)
    photos = list(readable(labelled))
    if not photos:
        raise DataError(f"{data} has no readable photos in class folders (split: {split})")
    return split, photos, len(chosen) - len(photos)


def choose_split(dataset: Dataset, trained_with: Holdout, split: str) -> tuple[str, list[Photo]]:
    """Left to itself, it scores no photo that the model is known to have been trained on."""
    if split not in SPLITS:
        raise SettingsError(f"unknown split {split!r}; choose from {', '.join(SPLITS)}")
    if split == "auto":
        held_out = dataset.has_split_folders or dataset.holdout.same_folder(trained_with)
        split = "test" if any(p.label for p in dataset.test) else "val" if held_out else "all"
    return split, dataset.photos if split == "all" else getattr(dataset, split)


def _robustness(scorer: Scorer, photos: Sequence[Photo], side: int, out: Path) -> dict[str, Any]:
    from foodedge_trainer.robustness_report import as_png, as_rows  # matplotlib is slow to import

    result = measure_robustness(scorer, photos, side)
    rows = as_rows(result)
    cells = ([r["degradation"], str(r["severity"] or ""), f"{r['top1']:.6f}"] for r in rows)
    _write_csv(out / "robustness.csv", ["degradation", "severity", "top1"], cells)
    write_atomically(out / "robustness.png", as_png(result, len(photos)))
    return {"short_side": side, "robustness": rows}


def _write_csv(path: Path, columns: list[str], rows: Iterable[list[str]]) -> None:
    table = io.StringIO()
    write = row_writer(table)
    for row in (columns, *rows):
        write(row)
    write_atomically(path, table.getvalue().encode(errors="backslashreplace"))
