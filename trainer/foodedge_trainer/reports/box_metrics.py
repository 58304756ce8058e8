"""Precision, recall and mAP of boxes, by COCO's own evaluator."""

import io
from collections.abc import Sequence
from contextlib import redirect_stdout

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from foodedge.inference.detector import Boxes, non_max_suppression
from foodedge.vectors import Floats

LOWEST_SCORE = 0.05  # of the boxes that count towards mAP
MOST_BOXES = 100


def candidates(scores: Floats, corners: Floats) -> Boxes:
    """A detector's outputs for one photo, as the SDK reduces them, but down to a low score."""
    likely = np.flatnonzero(scores >= LOWEST_SCORE)
    kept = likely[non_max_suppression(corners[likely], scores[likely])]
    return Boxes(corners[kept], scores[kept])


def box_metrics(
    found: Sequence[Boxes], truth: Sequence[Floats], threshold: float
) -> dict[str, float]:
    """Precision, recall and F1 are at IoU 0.5, of the boxes that reach the threshold.

    `false_alarms` is the share of the photos without food that have such a box.
    """
    metrics = {}
    if wanted := sum(map(len, truth)):
        evaluator = COCOeval(
            _coco([Boxes(boxes, np.ones(len(boxes), np.float32)) for boxes in truth]),
            _coco(found),
            "bbox",
        )
        evaluator.params.areaRng, evaluator.params.maxDets = [[0, np.inf]], [MOST_BOXES]
        with redirect_stdout(io.StringIO()):
            evaluator.evaluate()
            evaluator.accumulate()
        matches = np.concatenate(
            [
                photo["dtMatches"][0][np.array(photo["dtScores"]) >= threshold] > 0
                for photo in filter(None, evaluator.evalImgs)
            ]
        )
        right, precisions = int(matches.sum()), evaluator.eval["precision"]
        metrics = {
            "precision": right / max(len(matches), 1),
            "recall": right / wanted,
            "f1": 2 * right / (len(matches) + wanted),
            "map50": float(precisions[0].mean()),
            "map": float(precisions.mean()),
        }
    if empty := [own for own, boxes in zip(found, truth, strict=True) if not len(boxes)]:
        metrics["false_alarms"] = float(np.mean([(x.scores >= threshold).any() for x in empty]))
    return metrics


def _coco(photos: Sequence[Boxes]) -> COCO:
    rows = [
        {"image_id": number, "bbox": [left, top, right - left, bottom - top], "score": score}
        for number, (corners, scores) in enumerate(photos)
        for (left, top, right, bottom), score in zip(corners.tolist(), scores.tolist(), strict=True)
    ]
    coco = COCO()
    coco.dataset = {
        "images": [{"id": number} for number in range(len(photos))],
        "categories": [{"id": 1}],
        "annotations": [
            row | {"id": number, "category_id": 1, "iscrowd": 0, "area": 1}
            for number, row in enumerate(rows, 1)
        ],
    }
    with redirect_stdout(io.StringIO()):
        coco.createIndex()
    return coco
