"""Reads a series of frames. A still scene is averaged against noise, and is not read again."""

import numpy as np

from foodedge.imaging.conditions import Conditions
from foodedge.imaging.images import ImageInput
from foodedge.imaging.resizing import Pixels
from foodedge.inference.encoder import Encoder, Encoding
from foodedge.vectors import Floats

BLOCK = 8  # px along a side
SAME = 5.0  # the levels by which a block of a still scene may differ, beyond noise
WORTH_AVERAGING = 3.0  # the noise, in levels
FIRST_AVERAGE, FULL_AVERAGE = 4, 16  # frames


class _Scene:
    """What a picture looks like in blocks, and how far noise alone could move them."""

    def __init__(self, blocks: Floats, found: Conditions) -> None:
        self._blocks = blocks
        # Noise falls with a block's side, and the worst block differs by up to 13 times that.
        self._allowed = max(SAME / found.gain, 2) + 13 * found.noise / BLOCK

    def shows(self, blocks: Floats) -> bool:
        return bool(np.abs(blocks - self._blocks).max() <= self._allowed)


class StillEncoder:
    """Frames are set beside a scene's first, not the last, so that a slow drift counts too."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._scene: _Scene | None = None
        self._averaged: _Scene | None = None  # it shows changes that a frame's noise hides
        self._sum: Floats | None = None
        self._count = 0

    def __call__(self, image: ImageInput, bgr: bool = False) -> Encoding:
        pixels = self._encoder.manifest.preprocessing.resized(image, bgr=bgr)
        blocks = _blocks(pixels)
        if not (self._scene and self._scene.shows(blocks)):
            found = self._read(pixels)
            self._scene, self._averaged = _Scene(blocks, found), None
            is_noisy = found.noise * found.gain > WORTH_AVERAGING
            self._sum, self._count = pixels.astype(np.float32) if is_noisy else None, 1
        elif self._sum is not None:
            self._average(self._sum, pixels)
        return self._reading

    def _average(self, total: Floats, pixels: Pixels) -> None:
        total += pixels
        self._count += 1
        if self._count == FIRST_AVERAGE and not self._averaged:
            self._read((total / self._count + 0.5).astype(np.uint8))
        elif self._count == FULL_AVERAGE:
            mean = (total / self._count + 0.5).astype(np.uint8)
            blocks = _blocks(mean)
            if not (self._averaged and self._averaged.shows(blocks)):
                self._averaged = _Scene(blocks, self._read(mean))
            total[:], self._count = 0, 0

    def _read(self, pixels: Pixels) -> Conditions:
        self._reading = self._encoder.encode([self._encoder.frame(pixels)])[0]
        return self._reading.conditions


def _blocks(pixels: Pixels) -> Floats:
    """The mean colour of each whole block."""
    side = len(pixels) - len(pixels) % BLOCK
    rows = pixels[:side, :side].reshape(-1, BLOCK, 3 * side).sum(1, np.uint16).astype(np.float32)
    means: Floats = np.full(BLOCK, BLOCK**-2, np.float32) @ rows.reshape(-1, BLOCK, 3)
    return means
