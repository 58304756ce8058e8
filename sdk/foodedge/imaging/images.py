"""The one image loader, shared by training, calibration and prediction."""

import io
import os
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, Annotated, Any, Literal, TypeVar

import msgspec
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from foodedge.errors import ImageError, reason
from foodedge.imaging.conditions import corrected, measure
from foodedge.imaging.decoding import check_size, decode, from_pillow, open_image
from foodedge.imaging.resizing import Pixels, resize

T = TypeVar("T")
ImageInput = (
    str | os.PathLike[str] | bytes | bytearray | memoryview | IO[bytes] | Image.Image | NDArray[Any]
)


class Preprocessing(msgspec.Struct, frozen=True):
    """How an image becomes a model's input. Normalisation is part of the graph."""

    size: Annotated[int, msgspec.Meta(ge=16, le=2048)]
    fit: Literal["crop", "squash"] = "crop"

    def __call__(self, source: ImageInput, *, bgr: bool = False) -> Pixels:
        """Resized, and corrected for low light and noise where it needs that."""
        pixels = self.resized(source, bgr=bgr)
        return corrected(pixels, measure(pixels))

    def resized(self, source: ImageInput, *, bgr: bool = False) -> Pixels:
        """The central square (or the whole image, squashed) as RGB, [size, size, 3]."""
        return load_image(source, min_side=self.size, bgr=bgr, then=self.square)

    def square(self, pixels: Pixels) -> Pixels:
        if self.fit == "crop":
            height, width = pixels.shape[:2]
            side = min(height, width)
            top, left = (height - side) // 2, (width - side) // 2
            pixels = pixels[top : top + side, left : left + side]
        return resize(pixels, self.size, self.size)


def load_image(
    source: ImageInput,
    *,
    min_side: int = 0,
    bgr: bool = False,
    then: Callable[[Pixels], Pixels] = np.asarray,
) -> Pixels:
    """Any supported input as upright RGB, [height, width, 3]. An array may come back as a view.

    With `min_side`, it may be decoded smaller, with both sides at least that long.
    `bgr` gives the channel order of an array, and has no bearing on other inputs.
    `then` reduces the pixels. If memory runs out there, that is this image's ImageError too.
    """
    with image_errors(source):
        return then(_pixels(source, min_side, bgr))


def load_with_size(
    source: ImageInput, min_side: int, bgr: bool, then: Callable[[Pixels], T]
) -> tuple[T, tuple[int, int]]:
    """As `load_image`, with the width and height that the upright image has at full size."""
    with image_errors(source):
        if isinstance(source, np.ndarray | Image.Image):
            pixels = _pixels(source, min_side, bgr)
            short, long = sorted(
                source.size if isinstance(source, Image.Image) else pixels.shape[:2]
            )
        else:
            with _opened(source) as file:
                pixels = decode(file, min_side)
                short, long = sorted(open_image(file).size)
        height, width = pixels.shape[:2]
        return then(pixels), (long if width > height else short, long if height > width else short)


def load_small(source: ImageInput, side: int, *, bgr: bool = False) -> Pixels:
    """The whole image, reduced until its short side is at most this long."""

    def reduced(pixels: Pixels) -> Pixels:
        height, width = pixels.shape[:2]
        scale = min(side / min(height, width), 1)
        return resize(pixels, round(width * scale), round(height * scale))

    return load_image(source, min_side=side, bgr=bgr, then=reduced)


def sides_of(source: ImageInput) -> tuple[int, ...]:
    """The lengths of an image's two sides, in either order. A file is not decoded."""
    if isinstance(source, np.ndarray | Image.Image):
        return source.size if isinstance(source, Image.Image) else load_image(source).shape[:2]
    with image_errors(source), _opened(source) as file:
        return open_image(file).size


def is_one_image(source: object) -> bool:
    """As opposed to a collection of them."""
    if isinstance(source, np.ndarray):
        return source.ndim in (2, 3)
    kinds = (str, os.PathLike, bytes, bytearray, memoryview, Image.Image)
    return isinstance(source, kinds) or hasattr(source, "read")


def snapshot(source: ImageInput) -> ImageInput:
    """An input that stays valid when its owner reuses the buffer or closes the file."""
    if isinstance(source, str | os.PathLike):
        return source
    with image_errors(source):
        if isinstance(source, Image.Image):  # it stays one, since `bgr` would bear on an array
            return Image.fromarray(_pixels(source))
        return source.copy() if isinstance(source, np.ndarray) else _read(source)


def _pixels(source: ImageInput, min_side: int = 0, bgr: bool = False) -> Pixels:
    if isinstance(source, np.ndarray):
        pixels = _from_array(source, bgr)
    elif isinstance(source, Image.Image):
        pixels = from_pillow(source, min_side)
    else:
        with _opened(source) as file:
            pixels = decode(file, min_side)
    if not pixels.size:
        raise ValueError("it has no pixels")
    return pixels


@contextmanager
def _opened(source: object) -> Iterator[IO[bytes]]:
    """A file on disk is not read yet, so that a video or a giant is refused by its header."""
    if not isinstance(source, str | os.PathLike):
        yield io.BytesIO(_read(source))
        return
    with open(source, "rb") as file:
        yield file if file.seekable() else io.BytesIO(file.read())


def _read(source: object) -> bytes:
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    if isinstance(source, io.TextIOBase):
        raise TypeError("it is open as text; open it with 'rb'")
    if not hasattr(source, "read"):
        raise TypeError("pass a path, bytes, a binary file, a PIL image or a uint8 array")
    if hasattr(source, "seek") and getattr(source, "seekable", lambda: True)():
        source.seek(0)
    return bytes(source.read())


def _from_array(array: NDArray[Any], bgr: bool) -> Pixels:
    channels = array.shape[2] if array.ndim == 3 else 1
    if array.dtype != np.uint8 or array.ndim not in (2, 3) or channels not in (1, 3, 4):
        raise TypeError("pass uint8 values from 0 to 255, shaped (height, width, 3)")
    if array.shape[1:] in [(1,), (1, 1)] and len(array) > 16:  # as from `cv2.imencode`
        raise TypeError("it is one column; if that is a file's content, pass its `tobytes()`")
    check_size(*array.shape[:2])
    if channels != 3:
        array = from_pillow(
            Image.fromarray(array if channels == 4 else array.reshape(array.shape[:2]))
        )
    return array[..., ::-1] if bgr else array


@contextmanager
def image_errors(source: object) -> Iterator[None]:
    """Any failure becomes an ImageError: decoders raise many kinds, on damage or lack of memory."""
    try:
        yield
    except Exception as error:
        traceback.clear_frames(error.__traceback__)  # or a kept error would keep the pixels
        raise ImageError(f"cannot read {_name(source)}: {reason(error)}") from error


def _name(source: object) -> str:
    if isinstance(source, str | os.PathLike):
        return str(os.fspath(source))
    if isinstance(source, np.ndarray):
        return f"the {source.dtype} array of shape {source.shape}"
    return getattr(source, "name", None) or f"the {type(source).__name__} given"
