"""Measures a frame's light and noise, and corrects them where that helps a model."""

from bisect import bisect_right
from functools import cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from foodedge.resizing import Pixels, resize

Quality = Literal["good", "noisy", "dim", "too_dark", "blank"]
NOTHING_TO_SEE = ("too_dark", "blank")

# All in levels, from 0 to 255. docs/robustness.md has the measurements behind them.
TOO_DARK, NEARLY_BLACK, DIM, LIFT_TO, GLARE = 4, 24, 120, 180, 235
NOISY, BEYOND_TEXTURE = 7.0, 8.0
FLAT, FLAT_IN_THE_DARK = 6.0, 1.5

_GRID = 8  # blocks along a side
_SAMPLES = 48  # about this many along a side, whatever the frame's size


class Conditions(NamedTuple):
    exposure: float  # the level of the highlights
    noise: float  # its standard deviation
    contrast: float  # between blocks, beyond what grain and uneven light explain

    @property
    def gain(self) -> float:
        return LIFT_TO / max(self.exposure, 1) if self.exposure < DIM else 1.0

    @property
    def needs_smoothing(self) -> bool:
        return self.noise * self.gain > NOISY

    @property
    def quality(self) -> Quality:
        flat = self.contrast < max(FLAT / self.gain, FLAT_IN_THE_DARK)
        if self.exposure < (NEARLY_BLACK if flat else TOO_DARK):
            return "too_dark"
        if flat:
            return "blank"
        return "dim" if self.gain > 1 else "noisy" if self.noise > NOISY else "good"


def measure(pixels: Pixels) -> Conditions:
    """Of a model's square input, from a sample of its pixels."""
    step = max(len(pixels) // _SAMPLES, 2)
    side = len(pixels) - len(pixels) % (_GRID * step)

    def sample(down: int, right: int) -> NDArray[np.float32]:
        planes = pixels[down:side:step, right:side:step].transpose(2, 0, 1)
        return planes.astype(np.float32, order="C")

    planes = sample(0, 0)
    # This difference cancels edges and slopes. On pure noise, its mean size is 1.6 sigma.
    grain = (planes - sample(0, 1) - sample(1, 0) + sample(1, 1)) * np.float32(1 / 1.6)
    # Food's texture is alike in all channels, and a sensor's noise is not.
    grain[0] = (grain[0] - grain[1]) * np.float32(0.5**0.5)
    colour, grey = np.sort(_block_means(np.abs(grain[:2]))).tolist()
    grey_noise = _median(grey) if grey[2] > BEYOND_TEXTURE else 0.0  # even in the calmest blocks
    blocks = _block_means(planes) @ _without_vignette()
    return Conditions(
        exposure=_highlights(planes.max(0)),
        noise=max(_median(colour), grey_noise),
        # Grain alone makes blocks differ, by up to about 1.5 times its own size.
        contrast=float((blocks.max(1) - blocks.min(1)).max()) - 1.5 * _median(grey),
    )


def corrected(pixels: Pixels, found: Conditions) -> Pixels:
    """Brightened if dim, then smoothed if noisy. A good frame comes back as it is."""
    return _smoothed(_brightened(pixels, found), found)


def views(pixels: Pixels, found: Conditions) -> list[Pixels]:
    """For a model that knows noise. It errs differently on a noisy frame's unsmoothed mirror."""
    bright = _brightened(pixels, found)
    twice = found.needs_smoothing and found.quality not in NOTHING_TO_SEE
    return [_smoothed(bright, found), bright[:, ::-1]] if twice else [bright]


def _brightened(pixels: Pixels, found: Conditions) -> Pixels:
    if found.gain == 1:
        return pixels
    return (np.arange(256) * found.gain + 0.5).clip(0, 255).astype(np.uint8).take(pixels)


def _smoothed(pixels: Pixels, found: Conditions) -> Pixels:
    if not found.needs_smoothing:
        return pixels
    size = len(pixels)
    smaller = round(size * max((5 / (found.noise * found.gain)) ** 0.4, 0.5))
    return resize(resize(pixels, smaller, smaller), size, size)


def _highlights(peaks: NDArray[np.float32]) -> float:
    """The 98th percentile. A lamp or a glint in a dim room is left out."""
    levels = np.sort(peaks, axis=None)
    count = int(levels.searchsorted(GLARE))
    return float(levels[(count if count > 0.9 * len(levels) else len(levels)) * 49 // 50])


def _median(rising: list[float]) -> float:
    """Of the blocks that have any grain. The others are bars, or are clipped."""
    start = bisect_right(rising, 0, hi=len(rising) - 1)
    return rising[(start + len(rising)) // 2]


def _block_means(planes: NDArray[np.float32]) -> NDArray[np.float32]:
    """From [planes, n, n] to [planes, blocks]."""
    average = _averager(planes.shape[1])
    means: NDArray[np.float32] = (average @ planes @ average.T).reshape(len(planes), -1)
    return means


@cache
def _averager(samples: int) -> NDArray[np.float32]:
    return np.asarray(np.eye(_GRID).repeat(samples // _GRID, 1) * _GRID / samples, np.float32)


@cache
def _without_vignette() -> NDArray[np.float32]:
    """The matrix that takes the best quadratic surface out of the blocks."""
    y, x = np.indices((_GRID, _GRID)).reshape(2, -1)
    surfaces = np.stack([x**0, x, y, x * x, x * y, y * y], axis=1)
    return np.asarray(np.eye(_GRID**2) - surfaces @ np.linalg.pinv(surfaces), np.float32)
