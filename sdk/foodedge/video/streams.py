"""Joins a source of frames to a recognizer."""

import os
from collections.abc import Generator, Iterable
from contextlib import closing

from foodedge.errors import SettingsError, SourceError
from foodedge.imaging.images import ImageInput, is_one_image
from foodedge.scoring.answers import Answer
from foodedge.scoring.classifier import HasClassifier
from foodedge.video.captures import SourceName
from foodedge.video.smoothing import Smoother
from foodedge.video.sources import Video
from foodedge.video.stills import StillEncoder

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
    watcher, classifier = Watcher(recognizer), recognizer.classifier

    def answer(image: ImageInput, time: float, bgr: bool) -> tuple[float, Answer]:
        if steady:
            return time, watcher(image, time, bgr=bgr)
        return time, classifier.classify([classifier.encoder.frame(image, bgr)])[0][0]

    if isinstance(source, int | str | os.PathLike):
        with closing(Video(source)) as video:
            yield from (answer(shot.pixels, shot.time, False) for shot in video)
    elif is_one_image(source) or not isinstance(source, Iterable):
        raise SourceError("stream takes a camera, a video or an iterable of frames; use predict")
    elif not fps > 0:
        raise SettingsError(f"fps must be above 0, not {fps!r}")
    else:
        yield from (answer(image, index / fps, bgr) for index, image in enumerate(source))
