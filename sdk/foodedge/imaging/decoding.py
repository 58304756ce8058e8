"""An image file's content as upright sRGB pixels."""

import io
import struct
import threading
from contextlib import nullcontext, suppress
from typing import IO

import numpy as np
from PIL import ExifTags, Image, ImageFile, UnidentifiedImageError

from foodedge.files.folders import IMAGE_FORMATS
from foodedge.imaging import jpegs
from foodedge.imaging.colours import is_srgb, to_srgb
from foodedge.imaging.resizing import Pixels

MOST_PIXELS = 256_000_000

_FORMATS = [name for name in IMAGE_FORMATS if name != "HEIF"]  # whose plug-in is not registered
_JPEG = ("JPEG", "MPO")
_JPEG_HEAD = 65_536  # bytes; a longer header is left to Pillow
_PNG_END = b"\0\0\0\0IEND"  # which a file may lack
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
    if size := jpegs.plain_size(head := file.read(_JPEG_HEAD)):
        check_size(*size)
        data = head if len(head) < _JPEG_HEAD else _content(file)
        if (pixels := jpegs.decode_jpeg(data, size, min_side)) is not None:
            return pixels
    image = open_image(file)
    if image.format in _JPEG and not size:
        pixels = jpegs.decode_jpeg(_content(file), image.size, min_side)
        if pixels is not None and image.mode != "CMYK":
            if is_srgb(image) and _turn(image) is None:
                return pixels
            decoded = Image.fromarray(pixels if image.mode == "RGB" else pixels[..., 0])
            decoded.info = image.info
            return _upright_srgb(decoded, min_side)
    if min_side:
        image.draft("RGB", (min_side, min_side))
    _load(image)
    return _upright_srgb(image, min_side)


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
    if isinstance(image, ImageFile.ImageFile) and image.fp:  # it is opened, and not yet decoded
        if image.format in _JPEG:
            jpegs.decode_jpeg(_content(image.fp), image.size, 1)  # Pillow would not see a cut
        _load(image)
    return _upright_srgb(image, min_side)


def _upright_srgb(image: Image.Image, min_side: int) -> Pixels:
    """Of a loaded image: in loading, Pillow turns a TIFF itself and drops the tag."""
    turn, rgb = _turn(image), to_srgb(image, min_side)
    return np.asarray(rgb if turn is None else rgb.transpose(turn))


def _load(image: ImageFile.ImageFile) -> None:
    """A truncated file raises, even where the program has set Pillow's LOAD_TRUNCATED_IMAGES.

    All threads share that setting, so it is left alone. The plug-ins' `load_read` hook raises
    before Pillow would consult it.
    """
    read = getattr(image, "load_read", lambda count: image.fp and image.fp.read(count))

    def read_or_raise(count: int) -> bytes:
        with suppress(IndexError, struct.error):
            if data := read(count):
                return bytes(data)
        if image.format in _JPEG:  # `decode_jpeg` has found all the rest to be there
            return jpegs.END
        raise OSError(jpegs.TRUNCATED)

    if image.format == "PNG" and image.fp:  # by checksums, as zlib may take any rest for pixels
        open_image(io.BytesIO(_content(image.fp) + _PNG_END)).verify()
    if image.format == "HEIF" and image.fp and _ends_inside_its_data(image.fp):
        raise OSError(jpegs.TRUNCATED)
    vars(image)["load_read"] = read_or_raise
    try:
        with _raised_limit if image.format == "TIFF" else nullcontext():  # it checks again
            image.load()
    finally:
        vars(image).pop("load_read", None)


def _ends_inside_its_data(heif: IO[bytes]) -> bool:
    """Whether the file is shorter than its `mdat` box says. pillow-heif has no `load_read`."""
    start, end = 0, heif.seek(0, io.SEEK_END)
    while start + 8 <= end:
        heif.seek(start)
        size, kind, long_size = struct.unpack(">I4sQ", heif.read(16).ljust(16))
        start += (long_size if size == 1 else size) or end - start
        if kind == b"mdat":
            return bool(start > end)
    return True


def _content(file: IO[bytes]) -> bytes:
    file.seek(0)
    return file.read()


def _identify(file: IO[bytes]) -> ImageFile.ImageFile:
    with suppress(UnidentifiedImageError):
        return Image.open(file, formats=_FORMATS)
    file.seek(0)
    start = file.read(16)
    if start[4:8] == b"ftyp":
        try:
            import pillow_heif
        except ImportError as error:  # a product may leave it out, for its licence
            raise ValueError("if it is a HEIC photo, that needs pillow-heif") from error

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
