"""From images to a model's outputs."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from foodedge.backends import open_backend
from foodedge.bundles.bundle import Bundle
from foodedge.errors import BackendError
from foodedge.imaging.conditions import NOTHING_TO_SEE, Conditions, corrected, measure, views
from foodedge.imaging.images import ImageInput
from foodedge.imaging.resizing import Pixels, mirrored, resize
from foodedge.parallel import in_groups, ordered_map
from foodedge.vectors import Floats, softmax, unit


class Frame(NamedTuple):
    views: list[Pixels]  # as the model takes them; their outputs are averaged
    conditions: Conditions


class Encoding(NamedTuple):
    logits: Floats
    embedding: Floats  # at unit length
    conditions: Conditions


class Encoder:
    """A bundle on a backend. It can be shared between threads."""

    def __init__(self, bundle: Bundle, backend: str = "auto", correct: bool = True) -> None:
        self.manifest, self._correct = bundle.manifest, correct
        self.backend_name, self.backend = open_backend(bundle, backend)
        self.thresholds, self._closed = self.manifest.thresholds, False

    def frame(self, image: ImageInput, bgr: bool = False) -> Frame:
        pixels = self.manifest.preprocessing.resized(image, bgr=bgr)
        found = measure(pixels)
        if self._correct and self.manifest.trained_on_noise:
            return Frame(views(pixels, found), found)
        return Frame([corrected(pixels, found) if self._correct else pixels], found)

    def encode(self, frames: Sequence[Frame], bulk: bool = False) -> list[Encoding]:
        """Where the bundle has a glance size, a clear case is settled at that size."""
        size = self.manifest.glance_size
        if not size:
            return self._read_in_full(frames, bulk)
        glances = self.encode_once([_reduced(frame, size) for frame in frames], bulk)
        unsettled = [
            place
            for place, glance in enumerate(glances)
            if len(frames[place].views) > 1 or _is_close(glance, self.thresholds.glance)
        ]
        in_full = self._read_in_full([frames[place] for place in unsettled], bulk)
        for place, reading in zip(unsettled, in_full, strict=True):
            glances[place] = _joined(reading, glances[place], 2)
        return glances

    def encode_once(self, frames: Sequence[Frame], bulk: bool = False) -> list[Encoding]:
        """In one batch. `bulk` says that other threads are doing the same."""
        if self._closed:
            raise BackendError("this recognizer is closed")
        if not frames:
            return []
        images = np.array([view for frame in frames for view in frame.views])
        outputs, readings, start = self.backend.run(images, bulk=bulk), [], 0
        for frame in frames:
            logits, embedding = (_mean(rows[start : start + len(frame.views)]) for rows in outputs)
            readings.append(Encoding(logits, unit(embedding), frame.conditions))
            start += len(frame.views)
        return readings

    def encode_all(self, images: Iterable[ImageInput]) -> Iterator[Encoding]:
        """Lazily, in order, and on all cores."""

        def read_group(group: list[ImageInput]) -> list[Encoding]:
            return self.encode([self.frame(image) for image in group], bulk=True)

        groups = in_groups(images, self.backend.batch_size)
        return chain.from_iterable(ordered_map(read_group, groups))

    def embed_every_look(self, image: ImageInput) -> Floats:
        """The mean over the ways in which it may be looked at. It suits a pool of threads."""
        frame = self.frame(image)
        mirror = Frame([mirrored(frame.views[0])], frame.conditions)
        looks = (_reduced(mirror, self.manifest.sizes[0]), frame, _closer(frame))
        return unit(np.sum([self.encode_once([look], bulk=True)[0].embedding for look in looks], 0))

    def close(self) -> None:
        self._closed = True
        self.backend.close()

    def _read_in_full(self, frames: Sequence[Frame], bulk: bool) -> list[Encoding]:
        """A close call gets a second look."""
        readings, lead = self.encode_once(frames, bulk), self.thresholds.second_look
        close = [place for place, reading in enumerate(readings) if _is_close(reading, lead)]
        again = self.encode_once([_closer(frames[place]) for place in close], bulk)
        for place, second in zip(close, again, strict=True):
            readings[place] = _joined(readings[place], second, len(frames[place].views))
        return readings


def _joined(main: Encoding, other: Encoding, weight: int) -> Encoding:
    """Their mean, in which the first counts that many times."""
    logits = (weight * main.logits + other.logits) / (weight + 1)
    return Encoding(logits, unit(weight * main.embedding + other.embedding), main.conditions)


def _is_close(reading: Encoding, lead: float) -> bool:
    """Whether the best dish leads by less than this, in probability."""
    if not lead or reading.conditions.quality in NOTHING_TO_SEE:
        return False
    best = np.sort(softmax(reading.logits))[-2:]
    return bool(best[-1] - best[0] < lead)


def _reduced(frame: Frame, size: int) -> Frame:
    return Frame([resize(frame.views[-1], size, size)], frame.conditions)


def _closer(frame: Frame) -> Frame:
    """Its middle four fifths, mirrored."""
    pixels = frame.views[0]
    size, edge = len(pixels), len(pixels) // 10
    middle = resize(pixels[edge:-edge, edge:-edge], size, size)
    return Frame([mirrored(middle)], frame.conditions)


def _mean(rows: Floats) -> Floats:
    mean: Floats = rows[0] if len(rows) == 1 else rows.mean(0)
    return mean
