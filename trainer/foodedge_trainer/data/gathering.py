"""The photos that a run trains and validates on."""

import hashlib
import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from foodedge.bundles.bundle import Bundle
from foodedge.bundles.manifest import Holdout
from foodedge.errors import DataError
from foodedge_trainer.config import Settings
from foodedge_trainer.data.class_names import names_in_order, usual_names
from foodedge_trainer.data.dataset import (
    choose_labels,
    labelled_if_any,
    match_labels,
    read_dataset,
    read_unlabelled,
)
from foodedge_trainer.data.name_lists import read_names
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.data.screening import merged_hashes, readable, unseen

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class TrainingData:
    labels: tuple[str, ...]
    train: list[Photo]
    val: list[Photo]
    holdout: Holdout
    digest: bytes
    trained_on: bytes
    translations: dict[str, tuple[str, ...]]

    @property
    def names(self) -> tuple[str, ...]:
        return usual_names(self.translations, self.labels)


def gather(
    data: Path | None,
    settings: Settings,
    unlabelled: Sequence[Path],
    names: Path | None,
    seen: bytes = b"",
) -> TrainingData:
    """`seen` holds the hashes of the photos that the starting weights were trained on."""
    folders = [data, *unlabelled] if data else unlabelled
    if not folders:
        raise DataError("give --data, or --unlabelled with --names")
    holdout = Holdout(settings.val_fraction, settings.split_seed)
    dataset = read_dataset(folders[0], holdout, use_labels=data is not None)
    listed = read_names(names) if names else None
    if not (settings.needs_labels or listed or len({p.label for p in dataset.train} - {None}) > 1):
        dataset = read_dataset(folders[0], holdout, use_labels=False)
        listed = list(Bundle.open("nano").manifest.labels)
    found = dataset.train + [photo for folder in folders[1:] for photo in read_unlabelled(folder)]
    labels = choose_labels(dataset, listed)
    val = match_labels(labelled_if_any(dataset.val), labels)
    train = [p for p in found if p.label or settings.uses_unlabelled()]
    if left_out := len(found) - len(train):
        log.warning("left out %d unlabelled photo(s); a teacher or the GAN can use them", left_out)
    prints = readable(train + val + dataset.test)
    digests = {photo: fingerprint.digest for photo, fingerprint in prints.items()}
    lost = {photo.label for photo in train} - {p.label for p in train if p in digests} - {None}
    if lost:
        raise DataError(f"the class {min(map(str, lost))!r} has no readable training photo")
    train = _without_copies([p for p in train if p in digests], val + dataset.test, digests)
    val = [photo for photo in val if photo in digests]
    if len(train) < 2:
        raise DataError(f"found {len(train)} readable training photo(s); at least 2 are needed")
    trained_on = merged_hashes(seen + b"".join(prints[photo].phash for photo in train))
    held_out = unseen({photo: prints[photo] for photo in val}, trained_on)
    if copies := len(val) - len(held_out):
        log.warning("left out %d validation photo(s) that are copies of trained ones", copies)
    train = with_labels_hidden(train, settings, digests)
    without_label = sum(photo.label is None for photo in train)
    log.info(
        "%d classes; %d labelled, %d unlabelled and %d validation photos",
        *(len(labels), len(train) - without_label, without_label, len(held_out)),
    )
    content = repr((labels, [(photo.label, digests[photo]) for photo in train + val]))
    digest = hashlib.sha256(content.encode()).digest()
    translations = names_in_order(dataset.names, labels)
    return TrainingData(labels, train, held_out, dataset.holdout, digest, trained_on, translations)


def _without_copies(
    train: list[Photo], held_out: list[Photo], digests: dict[Photo, bytes]
) -> list[Photo]:
    """Drops copies of held-out photos, and unlabelled copies of labelled ones."""
    held = {digests.get(photo) for photo in held_out}
    labelled = {digests[photo] for photo in train if photo.label}
    train = [photo for photo in train if photo.label or digests[photo] not in labelled]
    only_copies = {p.label for p in train if p.label} - {
        p.label for p in train if digests[p] not in held
    }
    kept = [photo for photo in train if digests[photo] not in held or photo.label in only_copies]
    if len(kept) < len(train):
        log.warning("left out %d copies of validation or test photos", len(train) - len(kept))
    for label in sorted(only_copies):
        log.warning("all training photos of %r are held out too, so it has no score", label)
    return kept


def with_labels_hidden(
    train: list[Photo], settings: Settings, digests: dict[Photo, bytes]
) -> list[Photo]:
    """Each class keeps its share of labels, and at least one. The split's seed chooses them."""
    classes, salt = defaultdict(list), str(settings.split_seed).encode()
    for photo in sorted(train, key=lambda photo: hashlib.sha256(salt + digests[photo]).digest()):
        classes[photo.label].append(photo)
    hidden = {
        photo: Photo(photo.path, None)
        for photos in classes.values()
        for photo in photos[max(round(len(photos) * settings.share_of_labels_kept()), 1) :]
    }
    digests |= {unlabelled: digests[photo] for photo, unlabelled in hidden.items()}
    return [hidden.get(photo, photo) for photo in train]
