"""Divides the user's photos between calibration, the open-set head and the accuracy gate."""

import logging
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from foodedge.errors import DataError
from foodedge_trainer.data.dataset import (
    labelled_if_any,
    match_labels,
    read_dataset,
    read_unlabelled,
)
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.data.screening import readable, unseen
from foodedge_trainer.runs.run import Run

log = logging.getLogger(__name__)

CALIBRATION_PHOTOS = 256
FEWEST_TO_COMPARE = 200  # training photos make up this number
TRAINING_TO_COMPARE = 1000  # where there are no validation photos for them to dilute
EXAMPLES, MOST_OF_A_DISH = 4000, 100  # for the open-set head


@dataclass(frozen=True)
class ExportPhotos:
    calibration: list[Photo]
    training: list[Photo]  # for quantisation-aware fine-tuning
    comparison: dict[str, list[Photo]]  # by split; these decide
    test: list[Photo]  # only reported
    examples: list[Photo]  # of each dish, for the open-set head

    @property
    def held_out(self) -> list[Photo]:
        """For the thresholds: the validation photos, where there are any."""
        return next(iter(self.comparison.values()))


def divide(data: Path, run: Run, training_photos: int = 0) -> ExportPhotos:
    record = run.record
    dataset, labels = read_dataset(data, record.holdout), run.label_for or record.labels
    splits = [dataset.train, dataset.val, dataset.test]
    try:
        train, val, test = (match_labels(photos, labels) for photos in splits)
    except DataError as error:
        log.warning("%s; the photos are used without their labels", error)
        train, val, test = ([replace(photo, label=None) for photo in photos] for photos in splits)
    found, tested = readable(labelled_if_any(val)), readable(test)
    held_out = {photo: found[photo] for photo in unseen(found, run.trained_on)}
    train += [photo for photo in found if photo not in held_out]
    # Photos drawn from another folder than the model's own may have been trained on.
    trusted = not dataset.holdout.drawn_from or dataset.holdout.same_folder(record.holdout)
    wanted = max((FEWEST_TO_COMPARE if trusted else TRAINING_TO_COMPARE) - len(held_out), 0)
    random.Random(0).shuffle(train)
    # By content, so that no photo is on both sides under two names.
    sample = readable(train[: max(CALIBRATION_PHOTOS, training_photos) + wanted])
    taken = {*held_out.values(), *tested.values()}
    pool = list(
        {
            fingerprint: photo for photo, fingerprint in sample.items() if fingerprint not in taken
        }.values()
    )
    val = list(held_out)
    if not pool:  # there is nothing but validation photos, or copies of them
        pool, val, wanted = val[::2], val[1::2], 0
    extra = labelled_if_any(pool[: min(wanted, len(pool) // 2)])
    compared = set(extra)
    training = [photo for photo in pool if photo not in compared]
    if not trusted:
        val, extra = [], labelled_if_any(val + extra)
    comparison = {name: part for name, part in (("val", val), ("train", extra)) if part}
    if not training or not comparison:
        raise DataError(f"{data} needs at least 2 different readable photos outside its test split")
    test = [photo for photo in unseen(tested, run.trained_on) if photo.label]
    taken |= {fingerprint for photo, fingerprint in sample.items() if photo in compared}
    examples = [
        p for p, fingerprint in readable(_of_each_dish(train)).items() if fingerprint not in taken
    ]
    covered = {photo.label for photo in examples}
    examples += [photo for photo in pool if photo.label not in covered][:EXAMPLES]
    calibration = training[:CALIBRATION_PHOTOS]
    return ExportPhotos(calibration, training, comparison, test, examples)


def photos_in(folders: Sequence[Path]) -> list[Path]:
    """The readable ones, however they are arranged."""
    found = readable([photo for folder in folders for photo in read_unlabelled(folder)])
    return [photo.path for photo in found]


def _of_each_dish(photos: list[Photo]) -> list[Photo]:
    dishes = defaultdict(list)
    for photo in photos:
        dishes[photo.label].append(photo)
    most = min(max(EXAMPLES // max(len(dishes), 1), 10), MOST_OF_A_DISH)
    # Without labels, a sample has to be large enough to hold each dish.
    return [p for label, own in dishes.items() for p in own[: most if label else EXAMPLES // 2]]
