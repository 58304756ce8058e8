"""An image file's content as upright sRGB pixels."""

import io
import struct
import threading
from contextlib import nullcontext, suppress
from typing import IO

import numpy as np
from PIL import ExifTags, Image, ImageFile, UnidentifiedImageError

from foodedge.imaging import jpegs
from foodedge.imaging.colours import is_srgb, to_srgb
from foodedge.imaging.resizing import Pixels

MOST_PIXELS = 256_000_000

# Named, because some of Pillow's other readers start outside programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "TIFF", "BMP", "GIF", "PPM")
_TOO_LARGE = f"it has over {MOST_PIXELS // 10**6} megapixels, which is the limit"
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decode(file: IO[bytes], min_side: int = 0) -> Pixels:
    """With `min_side`, at the smallest scale or thumbnail that has both sides that long."""
    if plain := jpegs.plain_size(file):
        check_size(*plain)
        if (pixels := jpegs.decode_jpeg(file, plain, min_side)) is not None:
            return pixels
    image = open_image(file)
    is_jpeg = image.format in ("JPEG", "MPO")
    proves_plain = is_jpeg and not plain and is_srgb(image) and _turn(image) is None
    if proves_plain and (pixels := jpegs.decode_jpeg(file, image.size, min_side)) is not None:
        return pixels
    if min_side:
        image.draft("RGB", (min_side, min_side))
    try:
        return from_pillow(image, min_side)
    except OSError:
        file.seek(0)
        if is_jpeg and jpegs.lacks_only_its_end(data := file.read()):
            return decode(io.BytesIO(data + jpegs.END), min_side)
        raise


def open_image(file: IO[bytes]) -> ImageFile.ImageFile:
    """Only the header is read."""
    try:
        with _raised_limit:
            image = _identify(file)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise ValueError(_TOO_LARGE) from None
    check_size(*image.size)
    return image


def check_size(width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        raise ValueError(_TOO_LARGE)


def from_pillow(image: Image.Image, min_side: int = 0) -> Pixels:
    check_size(*image.size)
    with _raised_limit if image.format == "TIFF" else nullcontext():  # it checks again
        image.load()  # before the tag is read: Pillow turns a TIFF itself, and drops the tag
    turn, rgb = _turn(image), to_srgb(image, min_side)
    return np.asarray(rgb if turn is None else rgb.transpose(turn))


def _identify(file: IO[bytes]) -> ImageFile.ImageFile:
    with suppress(UnidentifiedImageError):
        return Image.open(file, formats=_FORMATS)
    file.seek(0)
    start = file.read(16)
    if start[4:8] == b"ftyp":
        import pillow_heif

        if pillow_heif.is_supported(start):  # and so is no video, which it would read whole
            file.seek(0)
            with suppress(SyntaxError):
                image: ImageFile.ImageFile = pillow_heif.HeifImageFile(file)
                return image
    if start.startswith(b"\xff\xd8\xff"):
        raise ValueError("it is a JPEG that is damaged, or has more than 8 bits")
    raise ValueError("it is not a JPEG, HEIC, PNG, WebP, AVIF, TIFF, BMP, GIF or PPM image")


class _RaisedLimit:
    """Pillow's own refuses a phone's 200 MP. The whole program shares it, so it is put back."""

    def __init__(self) -> None:
        self._lock, self._users = threading.Lock(), 0

    def __enter__(self) -> None:
        with self._lock:
            if not self._users:
                self._usual, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, MOST_PIXELS
            self._users += 1

    def __exit__(self, *exception: object) -> None:
        with self._lock:
            self._users -= 1
            if not self._users:
                Image.MAX_IMAGE_PIXELS = self._usual


_raised_limit = _RaisedLimit()


def _turn(image: Image.Image) -> Image.Transpose | None:
    with suppress(SyntaxError, struct.error):  # garbled EXIF data; viewers pass over it too
        return _UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None
