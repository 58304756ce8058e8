"""From the encoder's feature map to a box around each food."""

import threading
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foodedge.backends import open_backend
from foodedge.backends.base import Backend
from foodedge.bundles.bundle import FEATURES, Bundle
from foodedge.bundles.graph import Graph
from foodedge.vectors import Floats

PREFIX = "detector_"  # of its files' roles
MOST_OVERLAP = 0.4  # the IoU beyond which two boxes are of one food


class Boxes(NamedTuple):
    """Best first."""

    corners: Floats  # [N, 4]: left, top, right and bottom, as fractions of the image
    scores: Floats  # [N]


class Detector:
    """A bundle's second graph, loaded when it is first used. It can be shared between threads."""

    def __init__(self, bundle: Bundle, backend: str) -> None:
        self._graph, self._backend_name = Graph(bundle, PREFIX), backend
        self._backend: Backend | None = None
        self._lock = threading.Lock()

    @classmethod
    def of(cls, bundle: Bundle, backend: str = "auto") -> "Detector | None":
        return cls(bundle, backend) if f"{PREFIX}graph" in bundle.manifest.files else None

    @property
    def backend(self) -> Backend:
        with self._lock:
            self._backend = self._backend or open_backend(self._graph, self._backend_name)[1]
            return self._backend

    def __call__(self, features: Floats, bulk: bool = False, lowest: float | None = None) -> Boxes:
        """For one image's feature map. `lowest` is a score to use in place of the threshold."""
        lowest = self._graph.bundle.manifest.thresholds.box if lowest is None else lowest
        outputs = self.backend.run({FEATURES: features[None]}, bulk=bulk)
        corners, scores = outputs["boxes"][0].clip(0, 1), outputs["scores"][0]
        found = (scores >= lowest) & (areas(corners) > 0)
        kept = non_max_suppression(corners[found], scores[found])
        return Boxes(corners[found][kept], scores[found][kept])

    def close(self) -> None:
        if self._backend:
            self._backend.close()


def non_max_suppression(
    boxes: Floats, scores: Floats, most_overlap: float = MOST_OVERLAP
) -> NDArray[np.intp]:
    """The indices of the boxes, [N, 4], that no better one overlaps too far. Best first."""
    order = np.argsort(-scores, kind="stable")
    clashes, kept = iou(boxes[order], boxes[order]) > most_overlap, np.ones(len(order), bool)
    for rank in range(len(order)):
        if kept[rank]:
            kept[rank + 1 :] &= ~clashes[rank, rank + 1 :]
    return order[kept]


def iou(first: Floats, second: Floats) -> Floats:
    """The intersection over the union of each pair of boxes, [N, M]."""
    starts = np.maximum(first[:, None, :2], second[:, :2])
    ends = np.minimum(first[:, None, 2:], second[:, 2:])
    shared = areas(np.concatenate([starts, ends], -1))
    ratios: Floats = shared / (areas(first)[:, None] + areas(second) - shared).clip(1e-12)
    return ratios


def areas(boxes: Floats) -> Floats:
    found: Floats = (boxes[..., 2:] - boxes[..., :2]).clip(0).prod(-1)
    return found
