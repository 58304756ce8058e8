"""The one resize: bilinear with anti-aliasing, as Pillow defines it."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

try:  # the same filter to within one level, in a quarter of the time
    import cykooz_resizer as simd
except ImportError:  # it has no wheel for Linux on Arm
    simd = None

Pixels = NDArray[np.uint8]
_STRIP_BYTES = 1_000_000


def resize(pixels: Pixels, width: int, height: int) -> Pixels:
    """From [h, w, 3] with any strides to [height, width, 3]."""
    if pixels.strides[2] < 0:  # a view of BGR as RGB, which is cheaper to reorder once it is small
        small = resize(pixels[..., ::-1], width, height)
        return np.stack([small[..., channel] for channel in (2, 1, 0)], axis=-1)
    if pixels.shape[:2] == (height, width):
        return pixels.copy()
    if simd is None:
        return np.asarray(
            Image.fromarray(pixels).resize((width, height), Image.Resampling.BILINEAR)
        )
    if pixels.nbytes > 3 * _STRIP_BYTES:  # in strips, whose copies stay in the CPU's cache
        step = max(_STRIP_BYTES // (3 * len(pixels)), 1)
        strips = (pixels[:, left : left + step] for left in range(0, pixels.shape[1], step))
        pixels = np.hstack([_with_simd(strip, strip.shape[1], height) for strip in strips])
    return _with_simd(pixels, width, height)


def _with_simd(pixels: Pixels, width: int, height: int) -> Pixels:
    source = simd.ImageData(pixels.shape[1], len(pixels), simd.PixelType.U8x3, _as_bytes(pixels))
    target = simd.ImageData(width, height, simd.PixelType.U8x3)
    options = simd.ResizeOptions(simd.ResizeAlg.convolution(simd.FilterType.bilinear))
    simd.Resizer().resize(source, target, options)
    return np.frombuffer(target.get_buffer(), np.uint8).reshape(height, width, 3)


def _as_bytes(pixels: Pixels) -> bytes:
    """A crop's rows are copied whole, and once."""
    if pixels.flags.c_contiguous or pixels.strides[1:] != (3, 1):
        return np.ascontiguousarray(pixels).tobytes()
    return pixels.reshape(len(pixels), -1).view(f"V{3 * pixels.shape[1]}").tobytes()
