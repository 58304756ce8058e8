"""Follows foods from frame to frame, and classifies one again only when it has changed."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np

from foodedge.imaging.images import ImageInput
from foodedge.inference.detector import iou
from foodedge.inference.encoder import Encoding
from foodedge.inference.localizer import Scene
from foodedge.scoring.classifier import HasClassifier
from foodedge.scoring.detections import Detection, Detections
from foodedge.vectors import Floats, unit
from foodedge.video.smoothing import Smoother
from foodedge.video.stills import Still, signature

LEAST_OVERLAP = 0.3  # the IoU by which a box continues a track
UNCHANGED = 0.9  # the lowest cosine between two appearances of one food
WEAK = 0.7  # a box with this share of the threshold continues a track, but starts none
MEMORY = 2.0  # the seconds for which a hidden food keeps its identity


@dataclass(eq=False)
class _Track:
    smoother: Smoother
    corners: Floats
    appearance: Floats  # when it was classified
    encoding: Encoding | None = None  # None while it has yet to be classified
    score: float = 0.0
    seen: float = 0.0
    id: int | None = None
    label: str | None = None  # the last that was recognised


class Tracker:
    """Takes the frames of one source in turn, each with its time in seconds.

    Boxes are matched by overlap and appearance, as in Deep SORT (Wojke et al., 2017), and weak
    ones count as in ByteTrack (Zhang et al., 2022).
    """

    def __init__(self, recognizer: HasClassifier) -> None:
        self._classifier, self._ids = recognizer.classifier, count(1)
        self._localizer = recognizer.classifier.require_localizer()
        self._still: Still | None = None
        self._tracks: list[_Track] = []
        self._visible: list[_Track] = []

    def __call__(self, image: ImageInput, time: float, *, bgr: bool = False) -> Detections:
        frame, size = self._localizer.load(image, bgr)
        blocks = signature(frame.square, frame.whole)
        if not (self._still and self._still.shows(blocks)):
            self._still = Still(blocks, frame.conditions)
            hidden = [t for t in self._tracks if t not in self._visible and time - t.seen <= MEMORY]
            self._tracks = self._visible + hidden
            lowest = WEAK * self._classifier.manifest.thresholds.box
            self._update(self._classifier.locate(frame, lowest))
        return Detections.of([self._detection(track, time, size) for track in self._visible])

    def _update(self, scene: Scene) -> None:
        boxes, visible, changed = scene.boxes, [], {}
        appearances = [_appearance(scene.features, box) for box in boxes.corners]
        matches = dict(self._match(boxes.corners, appearances))
        for index, (corners, score, appearance) in enumerate(zip(*boxes, appearances, strict=True)):
            track = matches.get(index)
            if track is None:
                if 0 < score < self._classifier.manifest.thresholds.box:
                    continue
                track = _Track(Smoother(lambda: self._classifier.scorer), corners, appearance)
                self._tracks.append(track)
            if track.encoding is None or track.appearance @ appearance < UNCHANGED:
                track.appearance, changed[index] = appearance, track
            track.corners, track.score = corners, score
            visible.append(track)
        encodings = self._localizer.encode_boxes(scene, list(changed))
        for track, encoding in zip(changed.values(), encodings, strict=True):
            track.encoding = encoding
        self._visible = visible

    def _match(self, corners: Floats, appearances: list[Floats]) -> Iterator[tuple[int, _Track]]:
        """Greedily. A food that has moved far is known by its appearance alone."""
        if not (self._tracks and appearances):
            return
        alike = np.array(appearances) @ np.array([t.appearance for t in self._tracks]).T
        affinity = iou(corners, np.array([t.corners for t in self._tracks])) + (alike >= UNCHANGED)
        while affinity.max() >= LEAST_OVERLAP:
            box, track = divmod(int(affinity.argmax()), len(self._tracks))
            affinity[box], affinity[:, track] = 0, 0
            yield box, self._tracks[track]

    def _detection(self, track: _Track, time: float, size: tuple[int, int]) -> Detection:
        assert track.encoding
        answer, track.seen = track.smoother(track.encoding, time), time
        if answer.status == "recognized":
            if track.label not in (None, answer.label):  # another dish has taken its place
                track.id = None
            track.label = answer.label
        if answer.status != "not_food":
            track.id = track.id or next(self._ids)
        return Detection.of(answer, track.corners, track.score, size, track.id)


def _appearance(features: Floats, box: Floats) -> Floats:
    """The mean of the feature map inside a box, at unit length. It costs no run of the model."""
    shares = []
    for cells, start, end in zip(features.shape[:2], box[1::-1], box[:1:-1], strict=True):
        shares.append(np.diff(np.linspace(0, 1, cells + 1).clip(start, end)).astype(np.float32))
    return unit(np.einsum("rc,rcd->d", np.outer(*shares), features))
