"""The photos with boxes that a detector trains and validates on."""

import hashlib
import logging
from collections.abc import Sequence
from typing import NamedTuple

from foodedge.bundles.manifest import Holdout
from foodedge.errors import DataError
from foodedge_trainer.data.boxes import BoxedPhoto
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.data.screening import merged_hashes, readable, unseen

log = logging.getLogger(__name__)


class BoxSplits(NamedTuple):
    train: list[BoxedPhoto]
    val: list[BoxedPhoto]
    digest: bytes  # of their content
    trained_on: bytes  # the perceptual hashes of `train`


def divide(photos: Sequence[BoxedPhoto], holdout: Holdout) -> BoxSplits:
    """With no val split, one is drawn by the files' content. Test photos are in neither."""
    used = {Photo(photo.path, None): photo for photo in photos if photo.split != "test"}
    prints = readable(list(used))
    train, val = ([p for p in prints if used[p].split == split] for split in ("train", "val"))
    if not val:
        salt = str(holdout.seed).encode()
        drawn = sorted(train, key=lambda p: hashlib.sha256(salt + prints[p].digest).digest())
        held = set(drawn[: int(len(drawn) * holdout.fraction)])
        train, val = [p for p in train if p not in held], [p for p in train if p in held]
    if not (boxes := sum(len(used[photo].boxes) for photo in train)):
        raise DataError("no readable training photo has a box")
    trained_on = merged_hashes(b"".join(prints[photo].phash for photo in train))
    new = unseen({photo: prints[photo] for photo in val}, trained_on)
    if copies := len(val) - len(new):
        log.warning("left out %d validation photo(s) that are copies of trained ones", copies)
    log.info("%d training photos with %d boxes; %d validation photos", len(train), boxes, len(new))
    content = [[prints[p].digest + used[p].boxes.tobytes() for p in part] for part in (train, new)]
    digest = hashlib.sha256(repr(content).encode()).digest()
    return BoxSplits([used[p] for p in train], [used[p] for p in new], digest, trained_on)
