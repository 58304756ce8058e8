"""Frames with their times: every one from a file, and only the newest from a live source."""

import logging
import threading
import time
from collections.abc import Generator, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from foodedge.errors import SourceError
from foodedge.imaging.resizing import Pixels
from foodedge.video.captures import TIMEOUT_MS, Address, SourceName, opencv

log = logging.getLogger(__name__)

USUAL_FPS = 30.0
RETRY_SECONDS, RELEASE_SECONDS = 0.5, 2.0
EXTRA_READS = 200  # beyond the frames that a file lists, before it counts as ended
MISCOUNT = 4  # frames that a whole file may list too many, as they are reckoned from its length


class Shot(NamedTuple):
    pixels: Pixels  # RGB
    time: float  # in seconds from the first


class Video:
    """An open source. Iterate over it, or call `read` where a wait must have an end."""

    def __init__(self, source: SourceName) -> None:
        self._address = address = Address.of(source)
        self._capture = capture = address.open()
        self.name, self.is_file, self.ended = address.shown, address.is_file, False
        self.is_live = not (self.is_file or capture.get(opencv().CAP_PROP_FRAME_COUNT) > 1)
        self._recording = _recorded(capture, self.name)
        try:
            self._newest = _grab(capture) if self.is_live else next(self._recording, None)
            if self._newest is None:
                raise SourceError(f"{self.name} opens, but gives no picture")
        except BaseException:
            capture.release()
            raise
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
                self._newest = next(self._recording, None)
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
            if shot := _grab(capture):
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


def _recorded(capture: Any, name: str) -> Iterator[Shot]:
    """Every frame that can be decoded, at the file's own time. What is lost gets a warning."""
    cv2 = opencv()
    fps, listed = capture.get(cv2.CAP_PROP_FPS), int(capture.get(cv2.CAP_PROP_FRAME_COUNT))
    interval = 1 / (fps if 0 < fps <= 1000 else USUAL_FPS)
    last, count, skipped, uneven = -interval, 0, 0, 0
    while True:
        shot, failures = _next_decodable(capture, max(listed - count - skipped, 0) + EXTRA_READS)
        if shot is None:
            break
        stamp = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000  # 0 where the frame has none
        now = max(stamp, last) if stamp > max(last - 1, 0) else last + interval  # or clocks reset
        if failures:
            log.warning("%s is damaged near %.1f s; frames skipped: %d", name, now, failures)
        uneven += abs(now - last - interval) > interval / 2
        last, count, skipped = now, count + 1, skipped + failures
        yield shot._replace(time=now)
    # FFmpeg passes over some damage in silence. Where the rate varies, `listed` is only a guess.
    if count and listed - count - skipped > MISCOUNT and uneven <= 2 + count / 50:
        log.warning("%s gave %d of its %d frames; it is damaged or trimmed", name, count, listed)


def _next_decodable(capture: Any, most_reads: int) -> tuple[Shot | None, int]:
    """And how many reads failed first. OpenCV fails alike on a damaged frame and at the end."""
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    for failures in range(most_reads):
        if (shot := _grab(capture)) or (failures and time.monotonic() > deadline):
            return shot, failures
    return None, most_reads


def _grab(capture: Any) -> Shot | None:
    cv2 = opencv()
    with suppress(cv2.error):  # some drivers raise where others return nothing
        found, pixels = capture.read()
        if found:
            code = cv2.COLOR_BGR2RGB if pixels.ndim == 3 else cv2.COLOR_GRAY2RGB
            return Shot(cv2.cvtColor(pixels, code), 0.0)
    return None
