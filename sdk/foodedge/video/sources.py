"""Frames with their times: every one from a file, and only the newest from a live source."""

import logging
import threading
import time
from collections.abc import Generator
from contextlib import suppress
from typing import Any, NamedTuple

from foodedge.errors import SourceError
from foodedge.imaging.resizing import Pixels
from foodedge.video.captures import Address, SourceName, opencv

log = logging.getLogger(__name__)

USUAL_FPS = 30.0
RETRY_SECONDS, RELEASE_SECONDS = 0.5, 2.0


class Shot(NamedTuple):
    pixels: Pixels  # RGB
    time: float  # in seconds from the first


class Video:
    """An open source. Iterate over it, or call `read` where a wait must have an end."""

    def __init__(self, source: SourceName) -> None:
        self._address = address = Address.of(source)
        self._capture = address.open()
        try:
            self._newest: Shot | None = self._grab(self._capture, 0.0)
            if self._newest is None:
                raise SourceError(f"{address.shown} opens, but gives no picture")
        except BaseException:
            self._capture.release()
            raise
        cv2 = opencv()
        has_end = address.is_file or self._capture.get(cv2.CAP_PROP_FRAME_COUNT) > 1
        self.name, self.is_file = address.shown, address.is_file
        self.is_live, self.ended = not has_end, False
        fps = self._capture.get(cv2.CAP_PROP_FPS)
        self._interval, self._count = 1 / (fps if 0 < fps <= 1000 else USUAL_FPS), 0
        self._arrival, self._closed = threading.Condition(), threading.Event()
        self._thread = threading.Thread(target=self._follow, name="foodedge-video", daemon=True)
        if self.is_live:
            self._thread.start()

    def read(self, timeout: float | None = None) -> Shot | None:
        """The next frame. None means that the source has `ended`, or that none came in time."""
        with self._arrival:
            if self.is_live:
                self._arrival.wait_for(lambda: self._newest or self.ended, timeout)
            elif self._newest is None and not self.ended:
                self._count += 1
                self._newest = self._grab(self._capture, self._count * self._interval)
                self.ended = self._newest is None
            shot, self._newest = self._newest, None
        return shot

    def __iter__(self) -> Generator[Shot, None, None]:
        while not self.ended:
            if shot := self.read(RETRY_SECONDS):  # a bounded wait lets Ctrl-C through everywhere
                yield shot

    def close(self) -> None:
        """Release the source. One that is stalled is released as soon as its read returns."""
        self._closed.set()
        with self._arrival:
            self.ended, self._newest = True, None
            self._arrival.notify_all()
        if not self.is_live:
            self._capture.release()
        elif threading.current_thread() is not self._thread:
            self._thread.join(RELEASE_SECONDS)

    def _follow(self) -> None:
        started, capture, lost = time.monotonic(), self._capture, False
        while not self._closed.is_set():
            if shot := self._grab(capture, 0.0):
                with self._arrival:
                    self._newest = shot._replace(time=time.monotonic() - started)
                    self._arrival.notify_all()
                if lost:
                    log.info("%s is back", self.name)
                lost = False
                continue
            if not lost:
                log.warning("%s has dropped out; trying to reopen it", self.name)
            lost = True
            capture.release()
            if not self._closed.wait(RETRY_SECONDS):
                with suppress(SourceError):
                    capture = self._address.open()
        capture.release()

    @staticmethod
    def _grab(capture: Any, when: float) -> Shot | None:
        cv2 = opencv()
        with suppress(cv2.error):  # some drivers raise where others return nothing
            found, pixels = capture.read()
            if found:
                code = cv2.COLOR_BGR2RGB if pixels.ndim == 3 else cv2.COLOR_GRAY2RGB
                return Shot(cv2.cvtColor(pixels, code), when)
        return None
