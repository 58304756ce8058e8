"""A bundle's encoder and heads, joined: from frames to answers."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from foodedge.bundles.bundle import Bundle
from foodedge.errors import BundleError
from foodedge.foods.nutrition import Table
from foodedge.imaging.images import ImageInput
from foodedge.inference.detector import Boxes, Detector
from foodedge.inference.encoder import Encoder, Encoding, Frame
from foodedge.inference.localizer import Localizer, Scene
from foodedge.scoring.answers import Answer
from foodedge.scoring.catalogue import Catalogue
from foodedge.scoring.detections import Detection, Detections
from foodedge.scoring.open_set import OpenSetHead
from foodedge.scoring.scorer import Choice, Scorer

# The long side over the short one, beyond which an image is tiled if it is not recognised.
TILED_BEYOND = {"unsure": 1.99, "not_food": 1.6}


class Classifier:
    def __init__(
        self,
        bundle: Bundle,
        backend: str,
        correct: bool,
        top: int,
        language: str | None,
        rows: Table,
    ) -> None:
        self.manifest, self._top = bundle.manifest, top
        self.catalogue = Catalogue(bundle.manifest, language, rows)
        self.open_set = OpenSetHead.of(bundle)
        self.encoder = Encoder(bundle, backend, correct)
        detector, self._folder = Detector.of(bundle, self.encoder.backend_name), bundle.folder
        self.localizer = Localizer(self.encoder, detector) if detector else None
        self.choose_among(list(self.catalogue.choices.values()))

    def choose_among(self, choices: Sequence[Choice]) -> None:
        thresholds, head = self.manifest.thresholds, self.encoder.head
        self.scorer = Scorer(choices, self.open_set, thresholds, self._top, head)

    @property
    def cropper(self) -> Localizer | None:
        """Dishes that were taught from photos are known by the food, and not by its table."""
        return self.localizer if self.scorer.has_prototypes else None

    @property
    def min_side(self) -> int:
        """At which to decode an image for `classify`."""
        return self.cropper.min_side if self.cropper else self.manifest.preprocessing.size

    def frame(self, image: ImageInput, bgr: bool = False) -> Frame:
        return self.encoder.frame(image, bgr, self.min_side)

    def classify(
        self, frames: Sequence[Frame], bulk: bool = False
    ) -> list[tuple[Answer, Encoding]]:
        if cropper := self.cropper:
            return [self._best(*cropper.on_food(frame, bulk), bulk) for frame in frames]
        encodings = self.encoder.encode(frames, bulk)
        return [self._best(*pair, bulk) for pair in zip(frames, encodings, strict=True)]

    def detect(self, image: ImageInput, bgr: bool = False) -> Detections:
        localizer = self.require_localizer()
        frame, size = localizer.load(image, bgr)
        scene = self.locate(frame)
        answers = map(self.scorer, localizer.encode_boxes(scene, range(len(scene.boxes.scores))))
        found = zip(answers, *scene.boxes, strict=True)
        return Detections.of(Detection.of(answer, box, score, size) for answer, box, score in found)

    def locate(self, frame: Frame, lowest: float | None = None) -> Scene:
        """A dish that has no box, as from very near, gets the whole frame with a score of 0."""
        scene = self.require_localizer().locate(frame, lowest=lowest)
        if len(scene.boxes.scores) or self.scorer(scene.encoding).status != "recognized":
            return scene
        return scene._replace(boxes=Boxes(np.array([[0, 0, 1, 1]], "f4"), np.zeros(1, "f4")))

    def require_localizer(self) -> Localizer:
        if self.localizer is None:
            raise BundleError(
                f"the model {self._folder.name} has no detector; use `base`, or give the boxes "
                "yourself to `predict_regions`"
            )
        return self.localizer

    def close(self) -> None:
        self.encoder.close()
        if self.localizer:
            self.localizer.detector.close()

    def _best(self, frame: Frame, encoding: Encoding, bulk: bool) -> tuple[Answer, Encoding]:
        """A square misses the ends of a long image, or distorts it, so its tiles get a try."""
        answer = self.scorer(encoding)
        if not _needs_tiles(frame, answer):
            return answer, encoding
        tiles = [(self.scorer(e), e) for e in self.encoder.encode(self.encoder.tiles(frame), bulk)]
        best = max(tiles, key=lambda tile: (tile[0].status == "recognized", tile[0].confidence))
        # An unsure tile is an answer only where most of the image went unseen.
        mostly_unseen = frame.conditions.is_empty or frame.aspect > TILED_BEYOND["unsure"]
        finds_food = mostly_unseen and answer.label is None and best[0].label
        return best if finds_food or best[0].status == "recognized" else (answer, encoding)


def _needs_tiles(frame: Frame, answer: Answer) -> bool:
    if answer.status == "recognized":
        return False
    return frame.aspect > (1 if frame.conditions.is_empty else TILED_BEYOND[answer.status])


class HasClassifier(Protocol):
    """A `Recognizer`, to the packages below it."""

    classifier: Classifier
