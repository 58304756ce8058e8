"""Reads every photo before it is relied on."""

import hashlib
import logging
from collections.abc import Sequence

from foodedge.errors import ImageError
from foodedge.images import load_image
from foodedge.parallel import ordered_map
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.progress import progress_bar

log = logging.getLogger(__name__)


def readable(photos: Sequence[Photo]) -> dict[Photo, bytes]:
    """The photos that decode, each with a digest of its content. The rest are named and counted."""
    digests, skipped = {}, 0
    with progress_bar("Checking photos", len(photos)) as advance:
        for photo, result in zip(photos, ordered_map(_check, photos), strict=True):
            if isinstance(result, ImageError):
                log.warning("%s", result)
                skipped += 1
            else:
                digests[photo] = result
            advance(1)
    if skipped:
        log.warning("skipped %d unreadable photo(s) of %d", skipped, len(photos))
    return digests


def _check(photo: Photo) -> bytes | ImageError:
    try:
        load_image(photo.path, min_side=1)
    except ImageError as error:
        return error
    return hashlib.sha256(photo.path.read_bytes()).digest()
