"""Reads every photo before it is relied on."""

import hashlib
import logging
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from foodedge.errors import ImageError
from foodedge.imaging.images import load_image
from foodedge.imaging.resizing import Pixels
from foodedge.parallel import ordered_map
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.progress import progress_bar

log = logging.getLogger(__name__)
T = TypeVar("T")


def readable(photos: Sequence[Photo]) -> dict[Photo, bytes]:
    """The photos that decode, each with a digest of its content. The rest are named and counted."""
    digests, skipped = {}, 0
    for photo, result in zip(photos, screened(photos, 1, lambda pixels: None), strict=True):
        if isinstance(result, ImageError):
            log.warning("%s", result)
            skipped += 1
        else:
            digests[photo] = result[0]
    if skipped:
        log.warning("skipped %d unreadable photo(s) of %d", skipped, len(photos))
    return digests


def screened(
    photos: Sequence[Photo], min_side: int, look: Callable[[Pixels], T]
) -> Iterator[tuple[bytes, T] | ImageError]:
    """For each, the digest of its content and what `look` makes of its pixels, or its error."""

    def screen(photo: Photo) -> tuple[bytes, T] | ImageError:
        try:
            seen = look(load_image(photo.path, min_side=min_side))
        except ImageError as error:
            return error
        return hashlib.sha256(photo.path.read_bytes()).digest(), seen

    with progress_bar("Checking photos", len(photos)) as advance:
        for result in ordered_map(screen, photos):
            yield result
            advance(1)
