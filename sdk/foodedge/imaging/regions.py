"""Cuts boxes out of one image, which is decoded once."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from foodedge.errors import ImageError
from foodedge.imaging.images import ImageInput, load_image, sides_of, snapshot
from foodedge.imaging.resizing import Pixels

Box = Sequence[float]  # left, top, right, bottom, in the pixels of the upright image


def cut(image: ImageInput, boxes: Iterable[Box], size: int, bgr: bool) -> list[Pixels]:
    """Each at no less than `size` where the image allows. A box may reach over the edge."""
    corners = [_corners(box) for box in boxes]
    image = image if isinstance(image, np.ndarray) else snapshot(image)
    short, long = sorted(sides_of(image))
    smallest = min((min(r - left, b - top) for left, top, r, b in corners), default=size)
    pixels = load_image(image, min_side=math.ceil(short * size / max(smallest, size)), bgr=bgr)
    scale = max(pixels.shape[:2]) / long
    regions = []
    for box in corners:
        left, top, right, bottom = (max(round(value * scale), 0) for value in box)
        regions.append(pixels[top:bottom, left:right])
        if not regions[-1].size:
            height, width = (round(side / scale) for side in pixels.shape[:2])
            raise ImageError(f"the box {_shown(box)} is outside the image, {width} x {height} px")
    return regions


def _corners(box: Box) -> list[float]:
    try:
        left, top, right, bottom = corners = [float(value) for value in box]
    except (TypeError, ValueError):
        raise ImageError(f"a box is (left, top, right, bottom), not {box!r}") from None
    if not (all(map(math.isfinite, corners)) and right - left >= 2 and bottom - top >= 2):
        raise ImageError(
            f"the box {_shown(corners)} is empty; give (left, top, right, bottom) in pixels"
        )
    return corners


def _shown(box: Box) -> str:
    return f"({', '.join(f'{value:g}' for value in box)})"
