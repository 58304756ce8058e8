"""Decodes the photos once, and hands trials to worker processes. It loads no torch itself."""

import hashlib
import importlib
import multiprocessing
import sys
import tempfile
import traceback
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from pathlib import Path
from typing import NamedTuple

import numpy as np
from plan import Plan, Result, Results, Trial

from foodedge.bundles.manifest import Holdout
from foodedge.errors import DataError
from foodedge.imaging.images import Preprocessing
from foodedge.parallel import cores, ordered_map
from foodedge_trainer.data.dataset import read_dataset
from foodedge_trainer.data.photos import Photo


class Photos(NamedTuple):
    train: list[Photo]
    val: list[Photo]
    test: list[Photo]

    @classmethod
    def read(cls, folder: Path) -> "Photos":
        try:
            found = read_dataset(folder, Holdout(0.1, 0))
        except DataError as error:
            sys.exit(str(error))
        splits = (found.train, found.val, found.test)
        photos = cls(*(sorted((p for p in s if p.label), key=name_of) for s in splits))
        if not all(photos):
            sys.exit(f"{folder} needs train/ and test/, each with a folder for each dish")
        return photos

    @property
    def digest(self) -> str:
        return hashlib.sha256(repr([list(map(name_of, s)) for s in self]).encode()).hexdigest()


def name_of(photo: Photo) -> str:
    return f"{photo.label}/{photo.path.stem}"


def stored_side(image_size: int) -> int:
    return image_size * 9 // 8


def train_all(plans: Sequence[Plan], photos: Photos, results: Results, jobs: int) -> None:
    running: dict[Future[Result], Trial] = {}

    def next_trial() -> Trial | None:
        ready = (x for plan in plans for x in plan.waiting())
        ready = (x for x in ready if x[1].key not in {trial.key for trial in running.values()})
        return min(ready, key=lambda x: x[0], default=(None, None))[1]

    if not next_trial():
        return
    context, threads = multiprocessing.get_context("spawn"), max(cores() // jobs, 1)
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(jobs, context) as pool:
        for _ in range(jobs):  # they load torch while the photos are decoded
            pool.submit(_in_worker, "start", threads)
        pixels = Path(scratch) / "pixels.npy"
        _decode(photos, max(plan.table.settings["image_size"] for plan in plans), pixels)
        while running or next_trial():
            while len(running) < jobs and (trial := next_trial()):
                running[pool.submit(_in_worker, "run", trial, photos, pixels, results.folder)] = (
                    trial
                )
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                _record(running.pop(future), future, results)


def _in_worker(function: str, *arguments: object) -> Result:
    return getattr(importlib.import_module("trial"), function)(*arguments)


def _decode(photos: Photos, image_size: int, file: Path) -> None:
    """The central squares, split after split."""
    paths, side = [photo.path for split in photos for photo in split], stored_side(image_size)
    pixels = np.lib.format.open_memmap(file, "w+", np.uint8, (len(paths), side, side, 3))
    for index, square in enumerate(
        ordered_map(Preprocessing(side).resized, paths, min(cores(), 4))
    ):
        pixels[index] = square


def _record(trial: Trial, future: Future[Result], results: Results) -> None:
    if error := future.exception():
        results.failed.add(trial.key)
        print(f"{trial.name} failed:", *traceback.format_exception(error), file=sys.stderr)
        return
    results.add(result := future.result())
    scores = " ".join(f"{top1:.1%}" for top1 in result.val)
    print(f"{trial.name}: val {scores}, in {result.seconds:.0f} s", file=sys.stderr)
