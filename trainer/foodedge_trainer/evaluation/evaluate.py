"""Scores a run, a bundle or a shipped model, and writes the predictions file."""

import os
import statistics
import timeit
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from foodedge.bundles.bundle import Model
from foodedge.cli.common import printable
from foodedge.errors import DataError, SettingsError
from foodedge.files.folders import write_atomically
from foodedge.files.tables import write_csv
from foodedge_trainer.data.dataset import match_labels, read_dataset
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.data.screening import readable, unseen
from foodedge_trainer.evaluation.predictor import Predictor, open_predictor
from foodedge_trainer.evaluation.robustness import SHORT_SIDE, measure_robustness
from foodedge_trainer.progress import progress_bar
from foodedge_trainer.reports import context, predictions
from foodedge_trainer.reports.predictions import Prediction

SPLITS = ("auto", "test", "val", "train", "all")
LATENCY_CALLS = 11


def evaluate(
    source: Model,
    data: Path,
    out: Path,
    *,
    split: str = "auto",
    backend: str = "auto",
    device: str = "auto",
    correct: bool = True,
    robustness: bool = False,
    short_side: int | None = None,
) -> dict[str, Any]:
    """Writes predictions.csv and metrics.json into `out`, and returns the metrics.

    With `robustness`, photos are also reduced to `short_side` and degraded.
    """
    if short_side is not None and not (robustness and 16 <= short_side <= 2048):
        raise SettingsError("--short-side takes 16 to 2048 px, and goes with --robustness")
    predictor = open_predictor(source, backend, correct, device)
    split, photos, skipped, trained_on = photos_to_score(predictor, data, split)
    out.mkdir(parents=True, exist_ok=True)

    rows = []
    with progress_bar("Scoring", len(photos)) as advance:
        for photo, top in zip(photos, predictor.rankings(p.path for p in photos), strict=True):
            ranking = [candidate.label for candidate in top]
            rows.append(Prediction(str(photo.path), str(photo.label), top[0].confidence, ranking))
            advance(1)
    metrics: dict[str, Any] = {"split": split, "photos": len(photos), "skipped": skipped}
    metrics["trained_on"] = trained_on
    for depth in (1, 5):
        metrics[f"top{depth}"] = sum(row.label in row.ranking[:depth] for row in rows) / len(rows)
    if robustness:
        side = short_side or max(SHORT_SIDE, predictor.preprocessing.size)
        metrics |= _robustness(predictor, photos, side, out)
    file = out / predictions.FILE_NAME
    predictions.write_predictions(file, rows)
    known = context.Context(
        context.digest_of(file),
        _facts(source, predictor, photos[0]),
        {k: dict(zip(predictor.labels, v, strict=True)) for k, v in predictor.translations.items()},
        trained_on,
    )
    content = msgspec.json.encode(metrics | msgspec.structs.asdict(known))
    write_atomically(out / context.FILE_NAME, msgspec.json.format(content) + b"\n")
    return metrics


def photos_to_score(
    predictor: Predictor, data: Path, split: str = "auto"
) -> tuple[str, list[Photo], int, int]:
    """The split's name, its photos, how many are unreadable or unlabelled, and how many trained on.

    Those are left out, unless the split is given as `train` or `all`.
    """
    if split not in SPLITS:
        raise SettingsError(f"unknown split {split!r}; choose from {', '.join(SPLITS)}")
    seen = b"" if split in ("train", "all") else predictor.trained_on
    dataset = read_dataset(data, predictor.holdout)
    if split == "auto":
        held_out = dataset.has_splits or dataset.holdout.same_folder(predictor.holdout)
        split = "test" if any(p.label for p in dataset.test) else "val" if held_out else "all"
    chosen = dataset.photos if split == "all" else getattr(dataset, split)
    found = readable(match_labels([photo for photo in chosen if photo.label], predictor.label_for))
    if not found:
        raise DataError(f"{data} has no readable photos in class folders (split: {split})")
    if not (photos := unseen(found, seen)):
        raise DataError(
            f"the model was trained on all {len(found)} photos of {data} (split: {split}); "
            "give others, or --split all to score them nevertheless"
        )
    return split, photos, len(chosen) - len(found), len(found) - len(photos)


def _robustness(
    predictor: Predictor, photos: Sequence[Photo], side: int, out: Path
) -> dict[str, Any]:
    # matplotlib is slow to import
    from foodedge_trainer.evaluation.robustness_report import as_png

    result = measure_robustness(predictor, photos, side)
    rows: list[dict[str, Any]] = [{"degradation": "none", "severity": None, "top1": result.clean}]
    for name, curve in result.top1.items():
        rows += [{"degradation": name, "severity": x, "top1": top1} for x, top1 in curve.items()]
    cells = ([r["degradation"], str(r["severity"] or ""), f"{r['top1']:.6f}"] for r in rows)
    write_csv(out / "robustness.csv", list(rows[0]), cells)
    write_atomically(out / "robustness.png", as_png(result, len(photos)))
    return {"short_side": side, "robustness": rows}


def _facts(source: Model, predictor: Predictor, photo: Photo) -> context.ModelFacts:
    """The latency is for one image that is already at the model's size."""
    pixels = predictor.preprocessing(photo.path)
    times = timeit.repeat(lambda: predictor.run_once(pixels), number=1, repeat=LATENCY_CALLS)
    return context.ModelFacts(
        name=printable(os.fspath(source)),
        input_size=predictor.preprocessing.size,
        cost=predictor.cost,
        latency_ms=1000 * statistics.median(times),
        runs_on=predictor.runs_on,
    )
