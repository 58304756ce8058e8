"""Measures a frame's light and noise, and corrects them where that helps a model."""

from bisect import bisect_right
from functools import cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from foodedge.imaging.resizing import Pixels, mirrored, resize

Quality = Literal["good", "noisy", "dim", "too_dark", "blank"]
NOTHING_TO_SEE = ("too_dark", "blank")

# All in levels, from 0 to 255. docs/robustness.md has the measurements behind them.
TOO_DARK, NEARLY_BLACK, DIM, LIFT_TO, GLARE = 4, 24, 120, 180, 235
NOISY, BEYOND_TEXTURE = 7.0, 8.0
FLAT, FLAT_IN_THE_DARK = 6.0, 1.5

_GRID = 8  # blocks along a side
_SAMPLES = 48  # about this many along a side, whatever the frame's size
# A sample is a pixel, and the red and green of three neighbours: (down, right, channel).
_TAPS = [(0, 0, 0), (0, 0, 1), (0, 0, 2)]
_TAPS += [(down, right, channel) for down, right in [(0, 1), (1, 0), (1, 1)] for channel in (0, 1)]
# After red, green and blue come two kinds of grain. Their checkerboard cancels edges and slopes.
_PLANES = np.array(
    [
        *np.eye(3, len(_TAPS)),
        [1, -1, 0, -1, 1, -1, 1, 1, -1],  # red less green: food's texture is alike in both
        [0, 1, 0, 0, -1, 0, -1, 0, 1],  # green alone
    ],
    np.float32,
)
_TO_SIGMA = np.array([[0.5**0.5], [1]], np.float32) / 1.6  # from their mean size on pure noise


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
    def is_empty(self) -> bool:
        return self.quality in NOTHING_TO_SEE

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
    samples = pixels.reshape(-1).take(_sample_indices(len(pixels)))
    planes = _PLANES @ samples.astype(np.float32)
    np.abs(planes, out=planes)
    blocks = planes.reshape(len(planes), _GRID**2, -1)
    means = blocks @ np.ones(blocks.shape[2], np.float32) / blocks.shape[2]
    colour, grey = np.sort(means[3:] * _TO_SIGMA).tolist()
    grey_noise = _median(grey) if grey[2] > BEYOND_TEXTURE else 0.0  # even in the calmest blocks
    even = means[:3] @ _without_vignette()
    return Conditions(
        exposure=_highlights(samples[:3].max(0)),
        noise=max(_median(colour), grey_noise),
        # Grain alone makes blocks differ, by up to about 1.5 times its own size.
        contrast=float((even.max(1) - even.min(1)).max()) - 1.5 * _median(grey),
    )


def corrected(pixels: Pixels, found: Conditions) -> Pixels:
    """Brightened if dim, then smoothed if noisy. A good frame comes back as it is."""
    return _smoothed(brightened(pixels, found), found)


def views(pixels: Pixels, found: Conditions) -> list[Pixels]:
    """For a model that knows noise. It errs differently on a noisy frame's unsmoothed mirror."""
    bright = brightened(pixels, found)
    twice = found.needs_smoothing and not found.is_empty
    return [_smoothed(bright, found), mirrored(bright)] if twice else [bright]


def brightened(pixels: Pixels, found: Conditions) -> Pixels:
    if found.gain == 1:
        return pixels
    return (np.arange(256) * found.gain + 0.5).clip(0, 255).astype(np.uint8).take(pixels)


def _smoothed(pixels: Pixels, found: Conditions) -> Pixels:
    if not found.needs_smoothing:
        return pixels
    size = len(pixels)
    smaller = round(size * max((5 / (found.noise * found.gain)) ** 0.4, 0.5))
    return resize(resize(pixels, smaller, smaller), size, size)


def _highlights(peaks: Pixels) -> float:
    """The 98th percentile. A lamp or a glint in a dim room is left out."""
    up_to = np.bincount(peaks, minlength=256).cumsum()
    count = int(up_to[GLARE - 1])
    rank = (count if count > 0.9 * len(peaks) else len(peaks)) * 49 // 50
    return float(up_to.searchsorted(rank, "right"))


def _median(rising: list[float]) -> float:
    """Of the blocks that have any grain. The others are bars, or are clipped."""
    start = bisect_right(rising, 0, hi=len(rising) - 1)
    return rising[(start + len(rising)) // 2]


@cache
def _sample_indices(size: int) -> NDArray[np.intp]:
    """In the flattened square: a row for each of `_TAPS`, with the samples in order of block."""
    step = max(size // _SAMPLES, 2)
    lines = np.arange(size // (_GRID * step) * _GRID).reshape(_GRID, -1) * step
    corners = (lines[:, None, :, None] * size + lines[None, :, None, :]).ravel()
    return np.array(
        [3 * (corners + down * size + right) + channel for down, right, channel in _TAPS]
    )


@cache
def _without_vignette() -> NDArray[np.float32]:
    """The matrix that takes the best quadratic surface out of the blocks."""
    y, x = np.indices((_GRID, _GRID)).reshape(2, -1)
    surfaces = np.stack([x**0, x, y, x * x, x * y, y * y], axis=1)
    return np.asarray(np.eye(_GRID**2) - surfaces @ np.linalg.pinv(surfaces), np.float32)
