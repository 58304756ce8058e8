"""The short way through a JPEG: no more of its header than is needed, and straight to an array."""

import struct
from contextlib import suppress
from typing import IO

import simplejpeg

from foodedge.imaging.resizing import Pixels

END = b"\xff\xd9"
_START, _PIXELS, _TAGS, _PROFILE = b"\xff\xd8", b"\xff\xda", b"\xff\xe1", b"\xff\xe2"
_FRAMES = (b"\xff\xc0", b"\xff\xc1", b"\xff\xc2")
# The EXIF entry "orientation: upright", in each byte order. It starts with the tag's two bytes.
_UPRIGHT = [struct.pack(f"{order}HHIH", 0x0112, 3, 1, 1) for order in "<>"]
_WORTH_SEARCHING = 4096  # bytes


def plain_size(file: IO[bytes]) -> tuple[int, int] | None:
    """Its width and height, if it is a JPEG that surely needs no turn and no change of colours."""
    size = None
    if file.read(2) != _START:
        return None
    while (head := file.read(4)).startswith(b"\xff") and head[1:2] >= b"\xc0":
        marker, length = head[:2], int.from_bytes(head[2:], "big")
        if marker == _PIXELS:
            return size
        content = file.read(max(length - 2, 0))
        if marker == _PROFILE or (marker == _TAGS and _may_turn(content)):
            break
        if marker in _FRAMES and content[5:6] in (b"\x01", b"\x03"):  # grey or colour, not CMYK
            size = int.from_bytes(content[3:5], "big"), int.from_bytes(content[1:3], "big")
    return None


def decode_jpeg(file: IO[bytes], size: tuple[int, int], min_side: int) -> Pixels | None:
    """The pixels of Pillow's `draft`, or None where it has a flaw, which Pillow may bear."""
    scale = next((n for n in (8, 4, 2) if 0 < n * min_side <= min(size)), 1)
    width, height = (-(-side // scale) for side in size)
    file.seek(0)
    with suppress(ValueError):
        pixels: Pixels = simplejpeg.decode_jpeg(file.read(), min_width=width, min_height=height)
        return pixels
    return None


def lacks_only_its_end(data: bytes) -> bool:
    """Some cameras leave the last marker out. A strict decoder tells that from a cut-off file."""
    try:
        simplejpeg.decode_jpeg(data + END, min_width=1, min_height=1)
    except ValueError:
        return False
    return not data.endswith(END)


def _may_turn(tags: bytes) -> bool:
    if len(tags) > _WORTH_SEARCHING or b"Orientation" in tags:  # the word is XMP's
        return True
    return any(tags.count(entry[:2]) > tags.count(entry) for entry in _UPRIGHT)
