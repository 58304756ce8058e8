"""JPEG: the fast path straight to an array, and the checks for a file that is cut short."""

import io
import re
import struct
from collections.abc import Iterator

import simplejpeg
from PIL import JpegImagePlugin

from foodedge.imaging.resizing import Pixels

START, END = b"\xff\xd8", b"\xff\xd9"
_SOS, _EOI, _APP1, _APP2 = 0xDA, 0xD9, 0xE1, 0xE2  # scan, end, EXIF or XMP, ICC profile
_SEQUENTIAL, _PROGRESSIVE = (0xC0, 0xC1), (0xC2, 0xCA)  # frame headers
_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")  # restart markers belong to their scan
_FILLER = b"".join(bytes(range(1, 255)) + bytes([0xFF, restart]) for restart in range(0xD0, 0xD8))
# The EXIF entry "orientation: upright", in each byte order. It starts with the tag's two bytes.
_UPRIGHT = [struct.pack(f"{order}HHIH", 0x0112, 3, 1, 1) for order in "<>"]
_WORTH_SEARCHING = 4096  # bytes
TRUNCATED = "the file is truncated"


def plain_size(head: bytes) -> tuple[int, int] | None:
    """Width and height, if a file that starts so is a JPEG with surely no turn and no profile."""
    size = None
    for marker, content, _ in _segments(head) if head.startswith(START) else ():
        if marker == _SOS:
            return size
        if marker == _APP2 or (marker == _APP1 and _may_turn(content)):
            break
        if 0xC0 <= marker <= 0xC2 and content[:6:5] in (b"\x08\x01", b"\x08\x03"):  # bits, channels
            size = int.from_bytes(content[3:5], "big"), int.from_bytes(content[1:3], "big")
    return None


def decode_jpeg(data: bytes, size: tuple[int, int], min_side: int) -> Pixels | None:
    """The pixels of Pillow's `draft`, or None for a whole file that only Pillow will take.

    A truncated file raises, though libjpeg would fill it with grey. Some cameras leave out just
    the end marker, and that is borne.
    """
    if not _has_every_scan(data):
        raise ValueError(TRUNCATED)
    scale = next((n for n in (8, 4, 2) if 0 < n * min_side <= min(size)), 1)
    width, height = (-(-side // scale) for side in size)
    ended = data if data.endswith(END) else data + END
    try:
        pixels: Pixels = simplejpeg.decode_jpeg(ended, min_width=width, min_height=height)
    except ValueError as warning:  # it stops at libjpeg's first, which may hide a later one
        if "Insufficient memory" in str(warning):
            raise MemoryError from None
        if "premature end" in str(warning) or _reads_past_its_end(data):
            raise ValueError(TRUNCATED) from None
        return None
    return pixels


def _segments(data: bytes) -> Iterator[tuple[int, bytes, int]]:
    """Each one's marker, content and offset. Like libjpeg, this passes over stray bytes."""
    end = len(START)
    while found := _MARKER.search(data, end):
        start = found.start()
        end = start + 2 + int.from_bytes(data[start + 2 : start + 4], "big")
        yield data[start + 1], data[start + 4 : end], start


def _has_every_scan(data: bytes) -> bool:
    """libjpeg has no warning for a file that is cut between two scans."""
    missing, progressive = 0, False  # coefficients of a block, over all components
    for marker, content, _ in _segments(data):
        if marker in _SEQUENTIAL + _PROGRESSIVE:
            missing, progressive = 64 * sum(content[5:6]), marker in _PROGRESSIVE
        elif marker == _SOS and len(content) > 3:
            first, last, bits = content[-3:] if progressive else (0, 63, 0)
            if not bits >> 4:  # their first scan; Instagram leaves out a later one
                missing -= content[0] * (last - first + 1)
            if missing <= 0:
                return True
        elif marker == _EOI:
            break
    return False


def _reads_past_its_end(data: bytes) -> bool:
    """Whether bytes that are put before the end marker show in the picture."""
    end = next((start for marker, _, start in _segments(data) if marker == _EOI), None)
    return end is None or _preview(data) != _preview(data[:end] + _FILLER + END)


def _preview(data: bytes) -> bytes:
    image = JpegImagePlugin.JpegImageFile(io.BytesIO(data))
    if "progressive" not in image.info:  # its later scans show only at full size
        image.draft(None, (1, 1))
    return image.tobytes()


def _may_turn(tags: bytes) -> bool:
    if len(tags) > _WORTH_SEARCHING or b"Orientation" in tags:  # the word is XMP's
        return True
    return any(tags.count(entry[:2]) > tags.count(entry) for entry in _UPRIGHT)
