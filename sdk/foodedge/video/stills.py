"""Encodes a series of frames. A still scene is averaged against noise, and is encoded once."""

import numpy as np

from foodedge.imaging.conditions import Conditions
from foodedge.imaging.images import ImageInput, load_image
from foodedge.imaging.resizing import Pixels
from foodedge.inference.encoder import Encoding
from foodedge.scoring.classifier import Classifier
from foodedge.vectors import Floats

BLOCK, SAMPLE = 8, 48  # px along a side
SAME = 5.0  # the levels by which a block of a still scene may differ, beyond noise
WORTH_AVERAGING = 3.0  # the noise, in levels
FIRST_AVERAGE, FULL_AVERAGE = 4, 16  # frames


class Still:
    """What a picture looks like in blocks, and how far noise alone could move them."""

    def __init__(self, blocks: Floats, found: Conditions) -> None:
        self._blocks = blocks
        # Noise falls with a block's side, and the worst block differs by up to 13 times that.
        self._allowed = max(SAME / found.gain, 2) + 13 * found.noise / BLOCK

    def shows(self, blocks: Floats) -> bool:
        return bool(np.abs(blocks - self._blocks).max() <= self._allowed)


class StillEncoder:
    """Frames are set beside a scene's first, not the last, so that a slow drift counts too."""

    def __init__(self, classifier: Classifier) -> None:
        self._classifier, self._encoder = classifier, classifier.encoder
        self._scene: Still | None = None
        self._averaged: Still | None = None  # it shows changes that a frame's noise hides
        self._sum: Floats | None = None
        self._count, self._cropper = 0, classifier.cropper

    def __call__(self, image: ImageInput, bgr: bool = False) -> Encoding:
        preprocessing, cropper = self._encoder.manifest.preprocessing, self._classifier.cropper
        if cropper is not self._cropper:  # with another menu, the same scene is encoded otherwise
            self._scene, self._cropper = None, cropper
        self._whole = whole = load_image(image, min_side=self._classifier.min_side, bgr=bgr)
        pixels = preprocessing.square(whole)
        blocks = signature(pixels, whole)
        if not (self._scene and self._scene.shows(blocks)):
            found = self._encode(pixels)
            self._scene, self._averaged = Still(blocks, found), None
            is_noisy = found.noise * found.gain > WORTH_AVERAGING
            self._sum, self._count = pixels.astype(np.float32) if is_noisy else None, 1
        elif self._sum is not None:
            self._average(self._sum, pixels)
        return self._encoding

    def _average(self, total: Floats, pixels: Pixels) -> None:
        total += pixels
        self._count += 1
        if self._count == FIRST_AVERAGE and not self._averaged:
            self._encode((total / self._count + 0.5).astype(np.uint8))
        elif self._count == FULL_AVERAGE:
            mean = (total / self._count + 0.5).astype(np.uint8)
            blocks = signature(mean, self._whole)
            if not (self._averaged and self._averaged.shows(blocks)):
                self._averaged = Still(blocks, self._encode(mean))
            total[:], self._count = 0, 0

    def _encode(self, pixels: Pixels) -> Conditions:
        frame = self._encoder.frame_of(pixels, self._whole)
        self._encoding = self._classifier.classify([frame])[0][1]
        return frame.conditions


def signature(square: Pixels, whole: Pixels) -> Floats:
    """With a sample of the whole image, or a change outside the square would go unseen."""
    rows, columns = (np.arange(SAMPLE) * side // SAMPLE for side in whole.shape[:2])
    sample = _blocks(whole[np.ix_(rows, columns)]) / 4  # it has the full-size noise
    return np.append(_blocks(square), sample)


def _blocks(pixels: Pixels) -> Floats:
    """The mean colour of each whole block."""
    side = len(pixels) - len(pixels) % BLOCK
    rows = pixels[:side, :side].reshape(-1, BLOCK, 3 * side).sum(1, np.uint16).astype(np.float32)
    means: Floats = np.full(BLOCK, BLOCK**-2, np.float32) @ rows.reshape(-1, BLOCK, 3)
    return means
