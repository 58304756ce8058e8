"""Joins a source of frames to a recognizer."""

import os
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from typing import TypeVar

from foodedge.errors import SettingsError, SourceError
from foodedge.imaging.images import ImageInput, is_one_image
from foodedge.scoring.answers import Answer
from foodedge.scoring.classifier import HasClassifier
from foodedge.scoring.detections import Detections
from foodedge.video.captures import SourceName
from foodedge.video.smoothing import Smoother
from foodedge.video.sources import Video
from foodedge.video.stills import StillEncoder
from foodedge.video.tracking import Tracker

T = TypeVar("T")
Source = SourceName | Iterable[ImageInput]


class Watcher:
    """Takes the frames of one source in turn, each with its time in seconds."""

    def __init__(self, recognizer: HasClassifier) -> None:
        self._encode = StillEncoder(recognizer.classifier)
        self._smooth = Smoother(lambda: recognizer.classifier.scorer)

    def __call__(self, image: ImageInput, time: float, *, bgr: bool = False) -> Answer:
        return self._smooth(self._encode(image, bgr), time)


def timed_answers(
    recognizer: HasClassifier, source: Source, steady: bool, fps: float, bgr: bool
) -> Generator[tuple[float, Answer], None, None]:
    classifier = recognizer.classifier

    def by_itself(image: ImageInput, time: float, *, bgr: bool = False) -> Answer:
        return classifier.classify([classifier.frame(image, bgr)])[0][0]

    return _timed(Watcher(recognizer) if steady else by_itself, source, fps, bgr)


def timed_detections(
    recognizer: HasClassifier, source: Source, fps: float, bgr: bool
) -> Generator[tuple[float, Detections], None, None]:
    return _timed(Tracker(recognizer), source, fps, bgr)


def _timed(
    step: Callable[..., T], source: Source, fps: float, bgr: bool
) -> Generator[tuple[float, T], None, None]:
    if isinstance(source, int | str | os.PathLike):
        with closing(Video(source)) as video:
            yield from ((shot.time, step(shot.pixels, shot.time)) for shot in video)
    elif is_one_image(source) or not isinstance(source, Iterable):
        raise SourceError(
            "a stream is a camera, a video or an iterable of frames; use predict or detect"
        )
    elif not fps > 0:
        raise SettingsError(f"fps must be above 0, not {fps!r}")
    else:
        yield from ((i / fps, step(image, i / fps, bgr=bgr)) for i, image in enumerate(source))
