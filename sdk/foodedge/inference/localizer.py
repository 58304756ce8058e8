"""Finds the foods in a frame, and encodes each one's crop."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from foodedge.imaging.conditions import Conditions
from foodedge.imaging.images import ImageInput, load_with_size
from foodedge.imaging.resizing import Pixels
from foodedge.inference.detector import Boxes, Detector, areas
from foodedge.inference.encoder import Encoder, Encoding, Frame
from foodedge.vectors import Floats

DETAIL = 3  # an image is decoded at this many times the model's size, so that crops stay sharp
MARGIN = 0.05  # of a box's side, added all round its crop
FILLS = 0.4  # a box with this share of the image needs no crop
MINOR = 0.4  # of the largest box's area; a smaller one is a garnish or a coin, and not the dish


class Scene(NamedTuple):
    """What one run of the encoder shows of a whole frame."""

    frame: Frame
    encoding: Encoding
    features: Floats  # [rows, columns, channels]
    boxes: Boxes


class Localizer:
    def __init__(self, encoder: Encoder, detector: Detector) -> None:
        self.encoder, self.detector = encoder, detector
        self._preprocessing = encoder.manifest.preprocessing
        self.min_side = DETAIL * self._preprocessing.size

    def load(self, image: ImageInput, bgr: bool = False) -> tuple[Frame, tuple[int, int]]:
        """A frame to crop from, and the width and height of the upright, full-size image."""
        return load_with_size(image, self.min_side, bgr, self._frame)

    def locate(self, frame: Frame, bulk: bool = False, lowest: float | None = None) -> Scene:
        """`lowest` is a score to use in place of the bundle's threshold."""
        encoding, features = self.encoder.encode_with_features(frame, bulk)
        boxes = self.detector(features, bulk, lowest)
        if frame.conditions.is_empty:
            boxes = Boxes(boxes.corners[:0], boxes.scores[:0])
        return Scene(frame, encoding, features, boxes)

    def encode_boxes(self, scene: Scene, indices: Sequence[int]) -> list[Encoding]:
        """Of those of the scene's boxes, in one batch."""
        corners = scene.boxes.corners
        if len(corners) == 1 and areas(corners[0]) >= FILLS:
            return [scene.encoding] * len(indices)
        return self.encoder.encode_once([self.crop(scene.frame, corners[i]) for i in indices])

    def on_food(self, frame: Frame, bulk: bool = False) -> tuple[Frame, Encoding]:
        """The part of a frame that holds its dish, without the table around it."""
        scene = self.locate(frame, bulk)
        sizes = areas(scene.boxes.corners)
        if len(sizes):
            corners = scene.boxes.corners[sizes >= MINOR * sizes.max()]
            box = np.concatenate([corners[:, :2].min(0), corners[:, 2:].max(0)])
            if areas(box) < FILLS:
                crop = self.crop(frame, box)
                return crop, self.encoder.encode_once([crop], bulk)[0]
        return frame, scene.encoding

    def crop(self, frame: Frame, box: Floats) -> Frame:
        height, width = frame.whole.shape[:2]
        margin = MARGIN * (box[2:] - box[:2])
        left, top = np.floor((box[:2] - margin).clip(0) * (width, height)).astype(int)
        right, bottom = np.ceil((box[2:] + margin) * (width, height)).astype(int)
        return self._frame(frame.whole[top:bottom, left:right], frame.conditions)

    def _frame(self, pixels: Pixels, photo: Conditions | None = None) -> Frame:
        return self.encoder.frame_of(self._preprocessing.square(pixels), pixels, photo)
