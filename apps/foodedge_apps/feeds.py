"""The demo's input: a photo, a video that plays in a loop, or a camera."""

import time
from pathlib import Path
from typing import NamedTuple

import numpy as np

from foodedge.files.folders import IMAGE_SUFFIXES
from foodedge.imaging import degradations
from foodedge.imaging.images import load_small
from foodedge.imaging.resizing import Pixels
from foodedge.video.sources import Video

SHOWN_SIDE, FLAWED_SIDE = 720, 288
WAIT_SECONDS = 0.05


class Feed:
    def __init__(self, source: str) -> None:
        self.source, self._video = source, None
        self._photo: Pixels | None = None
        path = Path(source)
        self.is_still = "://" not in source and path.suffix.lower() in IMAGE_SUFFIXES
        if self.is_still:
            self._photo, self.name = load_small(path, SHOWN_SIDE), path.name
        else:
            self._video = Video(source)
            self.name = path.name if self._video.is_file else self._video.name
        self._start: float | None = None  # the clock's time at the video's zero

    def next(self) -> Pixels | None:
        """None where nothing is due. A file keeps its own pace, and skips frames to do so."""
        video = self._video
        if video is None:
            photo, self._photo = self._photo, None
            return photo
        shot = video.read(WAIT_SECONDS)
        if video.ended:
            video.close()
            self._video, self._start = Video(self.source), None
        if shot is None:
            return None
        if not video.is_live:
            now = time.monotonic()
            early = 0 if self._start is None else self._start + shot.time - now
            if self._start is None or abs(early) > 0.5:  # at the start, or after a pause
                self._start, early = now - shot.time, 0
            if early < -0.1:
                return None
            time.sleep(max(early, 0))
        return load_small(shot.pixels, SHOWN_SIDE)

    def close(self) -> None:
        if self._video:
            self._video.close()


class Flaws(NamedTuple):
    """A worse camera than the real one."""

    noise: float = 0.0  # sigma, on a 0-1 scale
    light: float = 1.0  # the share of it

    def apply(self, pixels: Pixels, rng: np.random.Generator) -> Pixels:
        if self == Flaws():
            return pixels
        pixels = load_small(pixels, FLAWED_SIDE)  # reducing it afterwards would hide the noise
        if self.light < 1:
            pixels = degradations.low_light(pixels, self.light, rng)
        return degradations.gaussian_noise(pixels, self.noise, rng) if self.noise else pixels
