"""The demo's worker: it loads models, reads frames, recognises and teaches, on its own thread."""

import logging
import queue
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from foodedge import Answer, FoodEdgeError, Menu, MenuError, Recognizer
from foodedge.errors import reason
from foodedge.imaging.resizing import Pixels
from foodedge.menus.file import locked
from foodedge.video.streams import Watcher
from foodedge_apps.choosing import cameras
from foodedge_apps.feeds import WAIT_SECONDS, Feed, Flaws

log = logging.getLogger(__name__)

LOST_AFTER_SECONDS = 2.0


@dataclass(frozen=True, eq=False)
class State:
    """All that there is to show. It is replaced whole, so that any thread may read it."""

    busy: str = ""  # what is being waited for
    source: str = ""
    is_still: bool = False
    paused: bool = False
    lost: bool = False
    frame: Pixels | None = None
    picture: Pixels | None = None  # the frame with the flaws that the model sees
    answer: Answer | None = None
    model: str = ""
    recognizer: Recognizer | None = None
    taught: tuple[str, ...] = ()
    fps: float = 0.0
    latency_ms: float = 0.0


class Session:
    """Each public method returns at once. What comes of it shows in `state` and `messages`."""

    def __init__(self, menu_file: Path, **recognizer_options: Any) -> None:
        self.state, self.flaws = State(), Flaws()
        self.messages: deque[str] = deque(maxlen=5)
        self._menu_file, self._options = menu_file, recognizer_options
        self._feed: Feed | None = None
        self._watcher: Watcher | None = None
        self._shown_flaws: Flaws | None = None  # None has the frame answered again
        self._rng = np.random.default_rng()
        self._frame_times: deque[float] = deque([time.monotonic()], maxlen=30)
        self._jobs: queue.Queue[tuple[str, Callable[[], None]] | None] = queue.Queue()
        self._thread = threading.Thread(target=self._work, name="foodedge-demo", daemon=True)
        self._thread.start()

    def use_model(self, model: str) -> None:
        self._jobs.put(("Loading the model…", partial(self._load, model)))

    def open(self, source: str | None) -> None:
        """None is the first camera, if there is one."""
        self._jobs.put(("Opening…", partial(self._open, source)))

    def toggle_pause(self) -> None:
        self._jobs.put(("", lambda: self._set(paused=not self.state.paused, lost=False)))

    def teach(self, name: str, shots: Sequence[Pixels], then: Callable[[], None]) -> None:
        """`then` is called, on the worker's thread, once the dish is saved."""

        def job() -> None:
            self._change_menu(lambda menu: menu.add(name, shots), f"Learnt {name.strip()}")
            then()

        self._jobs.put(("Learning…", job))

    def forget(self, name: str) -> None:
        change = partial(self._change_menu, lambda menu: menu.remove(name), f"Removed {name}")
        self._jobs.put(("Removing…", change))

    def close(self) -> None:
        """A dish that is being saved is waited for."""
        self._jobs.put(None)
        self._thread.join(10)

    def _work(self) -> None:
        while True:
            moving = self._feed and not (self._feed.is_still or self.state.paused)
            try:
                job = self._jobs.get(not moving, WAIT_SECONDS)
            except queue.Empty:
                job = ("", self._advance)
            if job is None:
                break
            try:
                self._set(busy=job[0])
                job[1]()
            except Exception as error:  # the window must not outlive its worker
                if not isinstance(error, FoodEdgeError):
                    log.exception("unexpected error")
                self.messages.append(reason(error))
                if job[1] == self._advance:
                    self._drop_feed()
            self._set(busy="")
        self._drop_feed()

    def _set(self, **changes: Any) -> None:
        if any(getattr(self.state, key) is not value for key, value in changes.items()):
            self.state = replace(self.state, **changes)

    def _load(self, model: str) -> None:
        recognizer, old = Recognizer(model, **self._options), self.state.recognizer
        self._set(recognizer=recognizer, model=model, answer=None)
        self._restart_smoothing()
        if old:
            old.close()
        self._use(self._menu())

    def _menu(self) -> Menu:
        """From its file each time, so that no other program's change is lost."""
        if self.state.recognizer is None:
            raise MenuError("choose a model first")
        if self._menu_file.exists():
            return Menu.load(self._menu_file, self.state.recognizer)
        return Menu(self.state.recognizer, with_model_dishes=True)

    def _change_menu(self, change: Callable[[Menu], None], message: str) -> None:
        with locked(self._menu_file):
            menu = self._menu()
            change(menu)
            menu.save(self._menu_file)
        self._use(menu)
        self.messages.append(message)

    def _use(self, menu: Menu) -> None:
        self._set(answer=None)
        if self.state.recognizer:
            self.state.recognizer.use_menu(menu if len(menu) else None)
        self._set(taught=tuple(menu))
        self._restart_smoothing()

    def _open(self, source: str | None) -> None:
        source = source or next(iter(cameras()), None)
        if source is None:
            return
        if self._feed and self._feed.source == source:  # a camera cannot be opened twice
            self._drop_feed()
        feed = Feed(source)
        self._drop_feed()
        self._feed, self._frame_times = feed, deque([time.monotonic()], maxlen=30)
        self._set(source=feed.name, is_still=feed.is_still)
        self._restart_smoothing()

    def _drop_feed(self) -> None:
        if self._feed:
            self._feed.close()
        self._feed = None
        self._set(source="", frame=None, picture=None, answer=None, paused=False, lost=False, fps=0)

    def _restart_smoothing(self) -> None:
        recognizer, self._shown_flaws = self.state.recognizer, None
        self._watcher = Watcher(recognizer) if recognizer else None

    def _advance(self) -> None:
        state, times = self.state, self._frame_times
        frame = self._feed.next() if self._feed and not state.paused else None
        now = time.monotonic()
        if frame is not None:
            times.append(now)
            self._show(
                frame, fps=0 if state.is_still else (len(times) - 1) / (now - times[0] + 1e-9)
            )
        elif state.paused or state.is_still:
            times.clear()
            times.append(now)
            if state.frame is not None and self.flaws != self._shown_flaws:
                self._show(state.frame, fps=0)
        elif self._feed and now - times[-1] > LOST_AFTER_SECONDS:
            self._set(lost=True, answer=None, fps=0)

    def _show(self, frame: Pixels, fps: float) -> None:
        if (flaws := self.flaws) != self._shown_flaws:
            self._restart_smoothing()
        self._shown_flaws = flaws
        picture = flaws.apply(frame, self._rng)
        started = time.monotonic()
        answer = self._watcher(picture, started) if self._watcher else None
        latency = 1000 * (time.monotonic() - started)
        if fps and self.state.fps:
            latency = 0.1 * latency + 0.9 * self.state.latency_ms
        self._set(
            frame=frame, picture=picture, answer=answer, fps=fps, latency_ms=latency, lost=False
        )
