"""Measures a frame's light and noise, and corrects them where that helps a model."""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from foodedge.resizing import Pixels, resize

Quality = Literal["good", "noisy", "dim", "too_dark", "blank"]
NOTHING_TO_SEE = ("too_dark", "blank")

# All in levels, from 0 to 255. docs/robustness.md has the measurements behind them.
TOO_DARK, NEARLY_BLACK, DIM, LIFT_TO = 4, 24, 120, 180
NOISY, BEYOND_TEXTURE = 5.0, 8.0
FLAT = 3.0

_GRID = 8  # blocks along a side
_CALMEST, _CALM = 2, 16  # places among the blocks, by their grain
_SAMPLES = 48  # about this many along a side, whatever the frame's size


class Conditions(NamedTuple):
    exposure: float  # the level of the highlights
    noise: float  # its standard deviation
    contrast: float  # between the lightest block and the darkest, beyond what grain explains

    @property
    def gain(self) -> float:
        return LIFT_TO / max(self.exposure, 1) if self.exposure < DIM else 1.0

    @property
    def quality(self) -> Quality:
        flat = self.contrast < FLAT / self.gain
        if self.exposure < (NEARLY_BLACK if flat else TOO_DARK):
            return "too_dark"
        if flat:
            return "blank"
        return "dim" if self.gain > 1 else "noisy" if self.noise > NOISY else "good"


def measure(pixels: Pixels) -> Conditions:
    """Of a model's square input, from a sample of its pixels."""
    step = max(len(pixels) // _SAMPLES, 2)
    side = len(pixels) - len(pixels) % (_GRID * step)

    def sample(channel: int, down: int = 0, right: int = 0) -> NDArray[np.int16]:
        return pixels[down:side:step, right:side:step, channel].astype(np.int16)

    red, green, blue = map(sample, range(3))
    peaks = np.maximum(np.maximum(red, green), blue).ravel()
    highlight = peaks.size * 199 // 200  # so high that a small dish on black is not blown out

    # This difference cancels edges and slopes. On pure noise, its mean size is 1.6 sigma.
    red_grain, green_grain = (
        corner - sample(channel, 0, 1) - sample(channel, 1, 0) + sample(channel, 1, 1)
        for channel, corner in enumerate((red, green))
    )
    # Food's texture is alike in all channels, and a sensor's noise is not.
    colour_noise = _block_means(np.abs(red_grain - green_grain))[_CALM] / (1.6 * 2**0.5)
    grain = _block_means(np.abs(green_grain))
    grey_noise = grain[_CALM] / 1.6 if grain[_CALMEST] / 1.6 > BEYOND_TEXTURE else 0.0
    light = _block_means(red + green + blue)
    return Conditions(
        exposure=float(np.partition(peaks, highlight)[highlight]),
        noise=max(colour_noise, grey_noise),
        # Grain alone makes blocks differ, by up to about its own size.
        contrast=(light[-1] - light[0]) / 3 - grain[_CALM] / 1.6,
    )


def corrected(pixels: Pixels, found: Conditions) -> Pixels:
    """Brightened if dim, then smoothed if noisy. A good frame comes back as it is."""
    if found.gain > 1:
        pixels = (np.arange(256) * found.gain + 0.5).clip(0, 255).astype(np.uint8).take(pixels)
    noise = found.noise * found.gain
    if noise > NOISY:
        size = len(pixels)
        smaller = round(size * min(max((NOISY / noise) ** 0.4, 0.5), 0.9))
        pixels = resize(resize(pixels, smaller, smaller), size, size)
    return pixels


def _block_means(values: NDArray[np.int16]) -> list[float]:
    """In rising order."""
    block = len(values) // _GRID
    sums = values.reshape(_GRID, block, -1).sum(1).reshape(-1, block).sum(1)
    sums.sort()
    means: list[float] = (sums / block**2).tolist()
    return means
