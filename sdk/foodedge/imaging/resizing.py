"""The one resize: bilinear with anti-aliasing, as Pillow defines it."""

import numpy as np
from numpy.lib.stride_tricks import as_strided
from numpy.typing import NDArray
from PIL import Image

try:  # the same filter to within one level, in a quarter of the time
    import cykooz_resizer as simd

    _BILINEAR = simd.ResizeOptions(simd.ResizeAlg.convolution(simd.FilterType.bilinear))
except ImportError:  # it has no wheel for Linux on Arm
    simd = None

Pixels = NDArray[np.uint8]
_TOO_LARGE_TO_COPY = 400_000  # bytes


def resize(pixels: Pixels, width: int, height: int) -> Pixels:
    """From [h, w, 3] with any strides to [height, width, 3]."""
    if pixels.strides[2] < 0:  # a view of BGR as RGB, which is cheaper to reorder once it is small
        return _packed(resize(pixels[..., ::-1], width, height)[..., ::-1])
    if pixels.shape[:2] == (height, width):
        return pixels.copy()
    if simd is None:
        return np.asarray(
            Image.fromarray(pixels).resize((width, height), Image.Resampling.BILINEAR)
        )
    if pixels.strides[1:] != (3, 1) or pixels.strides[0] < 3 * pixels.shape[1]:
        pixels = _packed(pixels)
    resizer = simd.Resizer()
    if pixels.nbytes > _TOO_LARGE_TO_COPY:
        # Rows are blended first. Channels play no part in that, so grey views will do for it.
        whole, pixels = pixels, np.empty((height, *pixels.shape[1:]), np.uint8)
        # Rust aborts the process where it finds no memory, so NumPy, which raises, asks first:
        # for the copies below, and the filter's weights.
        np.empty(3 * (pixels.nbytes + 3 * width * height) + 100 * sum(whole.shape), np.uint8)
        resizer.resize_pil(_as_grey(whole), _as_grey(pixels), _BILINEAR)
    rows = pixels.reshape(len(pixels), -1).view(f"V{3 * pixels.shape[1]}")  # each is copied whole
    source = simd.ImageData(pixels.shape[1], len(pixels), simd.PixelType.U8x3, rows.tobytes())
    target = simd.ImageData(width, height, simd.PixelType.U8x3)
    resizer.resize(source, target, _BILINEAR)
    return np.frombuffer(target.get_buffer(), np.uint8).reshape(height, width, 3)


def mirrored(pixels: Pixels) -> Pixels:
    return _packed(pixels[:, ::-1])


def _packed(pixels: Pixels) -> Pixels:
    """A copy in C order. NumPy's own would go three bytes at a time, and take six times as long."""
    copy = np.empty(pixels.shape, np.uint8)
    for channel in range(3):
        copy[..., channel] = pixels[..., channel]
    return copy


def _as_grey(pixels: Pixels) -> Image.Image:
    """A view, three times as wide. Pillow counts a gap after the last row, and never reads it."""
    height, width, stride = *pixels.shape[:2], pixels.strides[0]
    memory = as_strided(pixels, (height * stride,), (1,))
    return Image.frombuffer("L", (3 * width, height), memory, "raw", "L", stride, 1)
