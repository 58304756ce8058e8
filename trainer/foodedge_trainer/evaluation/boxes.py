"""Scores a detector, in its run or in a bundle, and writes the boxes that it found."""

import logging
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec
import torch

from foodedge.backends import open_backend
from foodedge.bundles.bundle import FEATURES, INPUT, Bundle, Model
from foodedge.bundles.graph import Graph
from foodedge.errors import BundleError, DataError, SettingsError
from foodedge.files.folders import write_atomically
from foodedge.files.tables import write_csv
from foodedge.inference import detector
from foodedge.parallel import ordered_map
from foodedge.vectors import Floats
from foodedge_trainer.data.boxes import BoxedPhoto, read_boxes
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.data.screening import readable, unseen
from foodedge_trainer.evaluation.evaluate import SPLITS
from foodedge_trainer.networks.detector import Scored
from foodedge_trainer.progress import progress_bar
from foodedge_trainer.reports.box_metrics import box_metrics, candidates
from foodedge_trainer.runs.detectors import open_detector, trained_on
from foodedge_trainer.runs.sources import kind_of

log = logging.getLogger(__name__)
FILE_NAME = "boxes.csv"
Head = Callable[[Floats], list[Floats]]  # from features to scores and boxes


def evaluate_boxes(
    source: Model,
    data: Path,
    out: Path,
    *,
    split: str = "auto",
    skip_classes: str = "",
    backend: str = "auto",
    correct: bool = True,
) -> dict[str, Any]:
    """Writes boxes.csv and metrics.json into `out`, and returns the metrics."""
    bundle, head, seen = _open(source, backend)
    split, photos = _choose(read_boxes(data, skip_classes), split, seen)
    out.mkdir(parents=True, exist_ok=True)
    preprocessing, threshold = bundle.manifest.preprocessing, bundle.manifest.thresholds.box
    prepare, found = preprocessing if correct else preprocessing.resized, []
    encoder = open_backend(Graph(bundle), backend)[1]
    with closing(encoder), progress_bar("Scoring", len(photos)) as advance:
        for pixels in ordered_map(prepare, [photo.path for photo in photos]):
            scores, corners = head(encoder.run({INPUT: pixels[None]})[FEATURES])
            found.append(candidates(scores[0], corners[0]))
            advance(1)
    truth = [photo.boxes for photo in photos]
    metrics = {"split": split, "photos": len(photos), "boxes": sum(map(len, truth))}
    metrics |= {"threshold": threshold, **box_metrics(found, truth, threshold)}
    rows = (
        [str(photo.path), *(f"{value:.4f}" for value in (score, *box))]
        for photo, boxes in zip(photos, found, strict=True)
        for box, score in zip(*boxes, strict=True)
    )
    write_csv(out / FILE_NAME, ["path", "score", "left", "top", "right", "bottom"], rows)
    write_atomically(
        out / "metrics.json", msgspec.json.format(msgspec.json.encode(metrics)) + b"\n"
    )
    return metrics


def _open(source: Model, backend: str) -> tuple[Bundle, Head, bytes]:
    """The encoder's bundle, the detector, and the hashes of the photos that it was trained on."""
    if kind_of(source) == "run":
        run, bundle = open_detector(source)
        model = Scored(run.model).requires_grad_(False)
        return bundle, lambda x: [y.numpy() for y in model(torch.tensor(x))], run.trained_on
    bundle = Bundle.open(source)
    if not (bundled := detector.Detector.of(bundle, backend)):
        raise BundleError(f"{source} has no detector; `base` has one")

    def head(features: Floats) -> list[Floats]:
        outputs = bundled.backend.run({FEATURES: features})
        return [outputs["scores"], outputs["boxes"]]

    return bundle, head, trained_on(bundle)


def _choose(photos: list[BoxedPhoto], split: str, seen: bytes) -> tuple[str, list[BoxedPhoto]]:
    """Photos that were trained on are left out, unless the split is given as `train` or `all`."""
    if split not in SPLITS:
        raise SettingsError(f"unknown split {split!r}; choose from {', '.join(SPLITS)}")
    seen = b"" if split in ("train", "all") else seen
    if split == "auto":
        split = next((s for s in ("test", "val") if any(p.split == s for p in photos)), "all")
    chosen = {Photo(p.path, None): p for p in photos if split in (p.split, "all")}
    if not (prints := readable(list(chosen))):
        raise DataError(f"there are no readable photos in the split {split!r}")
    if not (new := unseen(prints, seen)):
        raise DataError(
            f"the detector was trained on all {len(prints)} photos (split: {split}); "
            "give others, or --split all to score them nevertheless"
        )
    if len(new) < len(prints):
        log.info("Left out %d photo(s) that the detector was trained on", len(prints) - len(new))
    return split, [chosen[photo] for photo in new]
