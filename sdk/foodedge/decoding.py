"""An image file's content as upright sRGB pixels."""

import io
import struct
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import numpy as np
import simplejpeg
from PIL import ExifTags, Image, ImageFile, UnidentifiedImageError

from foodedge.colours import is_srgb, to_srgb
from foodedge.resizing import Pixels

MOST_PIXELS = 256_000_000

# Named, because some of Pillow's other readers start outside programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "TIFF", "BMP", "GIF", "PPM")
_BEYOND_PILLOWS_LIMIT = (Image.DecompressionBombError, Image.DecompressionBombWarning)
_LIMIT_LOCK = threading.Lock()
_END_OF_JPEG = b"\xff\xd9"
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decode(data: bytes, min_side: int = 0) -> Pixels:
    """With `min_side`, at the smallest scale or thumbnail that has both sides that long."""
    image = open_image(data)
    if min_side:
        image.draft("RGB", (min_side, min_side))
    if image.format == "JPEG" and is_srgb(image) and _turn(image) is None:
        # The same pixels, straight into an array. It refuses some flaws that Pillow bears.
        with suppress(ValueError):
            size = {"min_width": image.width, "min_height": image.height}
            pixels: Pixels = simplejpeg.decode_jpeg(data, **size)
            return pixels
    try:
        return from_pillow(image, min_side)
    except OSError:
        if image.format == "JPEG" and _lacks_only_its_end(data):
            return decode(data + _END_OF_JPEG, min_side)
        raise


def open_image(data: bytes) -> ImageFile.ImageFile:
    """Only the header is read."""
    too_large = ValueError(f"it has over {MOST_PIXELS // 10**6} megapixels, which is the limit")
    try:
        image = _identify(data)
    except _BEYOND_PILLOWS_LIMIT:
        try:
            with _pillows_limit_raised():
                image = _identify(data)
        except _BEYOND_PILLOWS_LIMIT:
            raise too_large from None
    if image.width * image.height > MOST_PIXELS:
        raise too_large
    return image


def from_pillow(image: Image.Image, min_side: int = 0) -> Pixels:
    image.load()  # before the tag is read: Pillow turns a TIFF itself, and drops the tag
    turn, rgb = _turn(image), to_srgb(image, min_side)
    return np.asarray(rgb if turn is None else rgb.transpose(turn))


def _identify(data: bytes) -> ImageFile.ImageFile:
    with suppress(UnidentifiedImageError):
        return Image.open(io.BytesIO(data), formats=_FORMATS)
    if data[4:8] == b"ftyp":
        from pillow_heif import HeifImageFile

        with suppress(SyntaxError):
            image: ImageFile.ImageFile = HeifImageFile(io.BytesIO(data))
            return image
    raise ValueError("it is not a JPEG, HEIC, PNG, WebP, AVIF, TIFF, BMP, GIF or PPM image")


@contextmanager
def _pillows_limit_raised() -> Iterator[None]:
    """It refuses a phone's 200 MP. The whole program shares it, so it is put back at once."""
    with _LIMIT_LOCK:
        usual, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, MOST_PIXELS
        try:
            yield
        finally:
            Image.MAX_IMAGE_PIXELS = usual


def _lacks_only_its_end(data: bytes) -> bool:
    """Some cameras leave the last marker out. A strict decoder tells that from a cut-off file."""
    try:
        simplejpeg.decode_jpeg(data + _END_OF_JPEG, min_width=1, min_height=1)
    except ValueError:
        return False
    return not data.endswith(_END_OF_JPEG)


def _turn(image: Image.Image) -> Image.Transpose | None:
    with suppress(SyntaxError, struct.error):  # garbled EXIF data; viewers pass over it too
        return _UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None
