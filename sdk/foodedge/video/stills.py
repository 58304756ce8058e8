"""Reads a series of frames. A still scene is averaged against noise, and is not read again."""

import numpy as np
from PIL import Image

from foodedge.conditions import Conditions
from foodedge.images import ImageInput
from foodedge.judge import Floats
from foodedge.reader import Reader, Reading
from foodedge.resizing import Pixels

BLOCK = 8  # px along a side
SAME = 5.0  # the levels by which a block of a still scene may differ, beyond noise
WORTH_AVERAGING = 3.0  # the noise, in levels
READ_AGAIN_AT = (4, 16)  # frames in the average


class StillReader:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._reading: Reading | None = None

    def __call__(self, image: ImageInput, bgr: bool = False) -> Reading:
        pixels = self._reader.manifest.preprocessing.resized(image, bgr=bgr)
        blocks = np.asarray(Image.fromarray(pixels).reduce(BLOCK), np.float32)[:-1, :-1]
        # Beside the scene's first frame, not the last, so that a slow drift counts too.
        if self._reading is None or np.abs(blocks - self._first).max() > self._allowed:
            self._reading = self._read(pixels)
            self._begin(pixels, blocks, self._reading.conditions)
        elif self._sum is not None and self._count < READ_AGAIN_AT[-1]:
            self._sum += pixels
            self._count += 1
            if self._count in READ_AGAIN_AT:
                self._reading = self._read((self._sum / self._count + 0.5).astype(np.uint8))
        return self._reading

    def _begin(self, pixels: Pixels, blocks: Floats, found: Conditions) -> None:
        self._first: Floats = blocks
        # Noise falls with a block's side, and the worst block differs by up to 13 times that.
        self._allowed: float = max(SAME / found.gain, 2) + 13 * found.noise / BLOCK
        is_noisy = found.noise * found.gain > WORTH_AVERAGING
        self._sum: Floats | None = pixels.astype(np.float32) if is_noisy else None
        self._count: int = 1

    def _read(self, pixels: Pixels) -> Reading:
        return self._reader.read([self._reader.frame(pixels)])[0]
