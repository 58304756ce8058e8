"""Joins a source of frames to a recognizer."""

import os
from collections.abc import Generator, Iterable
from contextlib import closing
from typing import TYPE_CHECKING

from foodedge.errors import SettingsError, SourceError
from foodedge.imaging.images import ImageInput, is_one_image
from foodedge.scoring.answers import Answer
from foodedge.video.captures import SourceName
from foodedge.video.smoothing import Smoother
from foodedge.video.sources import Video
from foodedge.video.stills import StillEncoder

if TYPE_CHECKING:
    from foodedge.recognizer import Recognizer

Source = SourceName | Iterable[ImageInput]


class Watcher:
    """Takes the frames of one source in turn, each with its time in seconds."""

    def __init__(self, recognizer: "Recognizer") -> None:
        self._read = StillEncoder(recognizer.encoder)
        self._steady = Smoother(lambda: recognizer.scorer)

    def __call__(self, image: ImageInput, time: float, *, bgr: bool = False) -> Answer:
        return self._steady(self._read(image, bgr), time)


def timed_answers(
    recognizer: "Recognizer", source: Source, steady: bool, fps: float, bgr: bool
) -> Generator[tuple[float, Answer], None, None]:
    watcher = Watcher(recognizer)

    def answer(image: ImageInput, time: float, bgr: bool) -> tuple[float, Answer]:
        return time, watcher(image, time, bgr=bgr) if steady else recognizer.predict(image, bgr=bgr)

    if isinstance(source, int | str | os.PathLike):
        with closing(Video(source)) as video:
            yield from (answer(shot.pixels, shot.time, False) for shot in video)
    elif is_one_image(source) or not isinstance(source, Iterable):
        raise SourceError("stream takes a camera, a video or an iterable of frames; use predict")
    elif not fps > 0:
        raise SettingsError(f"fps must be above 0, not {fps!r}")
    else:
        yield from (answer(image, index / fps, bgr) for index, image in enumerate(source))
