"""Reads every photo before it is relied on, and knows it again by its content."""

import hashlib
import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

import numpy as np
import scipy.fft
from PIL import Image

from foodedge.errors import ImageError
from foodedge.imaging.images import load_image
from foodedge.imaging.resizing import resize
from foodedge.parallel import ordered_map
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.progress import progress_bar

log = logging.getLogger(__name__)
T = TypeVar("T")
HASH_BYTES, BAND_BYTES, MOST_BITS_APART = 32, 4, 24


class Fingerprint(NamedTuple):
    digest: bytes  # of the file
    phash: bytes  # the signs of 16 x 16 DCT coefficients; for a plain picture, the digest


class CopyIndex(Generic[T]):
    """Finds near perceptual hashes. Only those that share a whole band are compared."""

    def __init__(self) -> None:
        self._buckets: defaultdict[tuple[int, bytes], list[tuple[int, T]]] = defaultdict(list)

    def add(self, phash: bytes, item: T) -> None:
        for band in _bands(phash):
            self._buckets[band].append((int.from_bytes(phash, "big"), item))

    def find(self, phash: bytes) -> list[T]:
        own = int.from_bytes(phash, "big")
        near = (entry for band in _bands(phash) for entry in self._buckets.get(band, ()))
        return [item for other, item in near if (own ^ other).bit_count() <= MOST_BITS_APART]


def unseen(photos: Mapping[Photo, Fingerprint], trained_on: bytes) -> list[Photo]:
    """Those that are no copy, even a resized or recompressed one, of a photo with these hashes."""
    index = CopyIndex[None]()
    for phash in _hashes(trained_on):
        index.add(phash, None)
    return [photo for photo, fingerprint in photos.items() if not index.find(fingerprint.phash)]


def merged_hashes(joined: bytes) -> bytes:
    return b"".join(sorted(_hashes(joined)))


def readable(photos: Sequence[Photo]) -> dict[Photo, Fingerprint]:
    """The photos that decode. The rest are named and counted."""
    found, skipped = {}, 0
    for photo, result in zip(photos, screened(photos), strict=True):
        if isinstance(result, ImageError):
            log.warning("%s", result)
            skipped += 1
        else:
            found[photo] = result
    if skipped:
        log.warning("skipped %d unreadable photo(s) of %d", skipped, len(photos))
    return found


def screened(photos: Sequence[Photo]) -> Iterator[Fingerprint | ImageError]:
    with progress_bar("Checking photos", len(photos)) as advance:
        for result in ordered_map(_fingerprint, photos):
            yield result
            advance(1)


def _fingerprint(photo: Photo) -> Fingerprint | ImageError:
    try:
        small = resize(load_image(photo.path, min_side=64), 32, 32)
    except ImageError as error:
        return error
    grey = np.asarray(Image.fromarray(small).convert("F"))
    digest = hashlib.sha256(photo.path.read_bytes()).digest()
    signs = np.packbits(scipy.fft.dctn(grey)[:16, :16] > 0).tobytes()
    return Fingerprint(digest, signs if grey.std() > 2 else digest)


def _hashes(joined: bytes) -> set[bytes]:
    return {joined[at : at + HASH_BYTES] for at in range(0, len(joined), HASH_BYTES)}


def _bands(phash: bytes) -> list[tuple[int, bytes]]:
    return [(at, phash[at : at + BAND_BYTES]) for at in range(0, HASH_BYTES, BAND_BYTES)]
