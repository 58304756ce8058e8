"""Shows the session's state, and passes on what the user does."""

import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from kivy.app import App
from kivy.clock import Clock, mainthread
from kivy.core.window import Window
from kivy.factory import Factory
from kivy.properties import BooleanProperty, NumericProperty

from foodedge import FoodEdgeError, Nutrients
from foodedge.cli.common import printable
from foodedge.errors import reason
from foodedge.imaging.images import load_small
from foodedge.imaging.resizing import Pixels
from foodedge_apps import wording
from foodedge_apps.feeds import Flaws
from foodedge_apps.meals import MealLog
from foodedge_apps.serving import SHOWN, Plate
from foodedge_apps.session import Session, State
from foodedge_apps.ui.sheets import Sheets

ESCAPE, F11 = 27, 292
MOST_SHOTS = 5
TEXT_SECONDS = 0.1  # figures that change faster cannot be read
KEYS = ("1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm,.'")


class DemoApp(App):
    title, use_kivy_settings = "foodedge", False
    unit = NumericProperty(1)  # a pixel of the layout, which is drawn for 800 x 480
    teaching, shot_count = BooleanProperty(False), NumericProperty(0)

    def __init__(self, session: Session, meals: MealLog) -> None:
        super().__init__()
        self.session, self.meals, self.plate = session, meals, Plate()
        self._shots: list[Pixels] = []
        self._texts_due, self._toast_ends, self._key_down = 0.0, 0.0, 0

    def build(self) -> None:
        """Kivy has loaded demo.kv, by this class's name."""
        self.ids, self.sheets = self.root.ids, Sheets(self.session, self.meals)
        for key in "".join(KEYS):
            self.ids.letters.add_widget(Factory.Key(text=key))
        Window.clearcolor = (0.07, 0.08, 0.09, 1)
        Window.bind(size=self._scale, on_key_down=self._on_key, on_drop_file=self._on_drop)
        Window.bind(on_key_up=lambda *_: setattr(self, "_key_down", 0))
        self._scale()
        Clock.schedule_interval(self._refresh, 1 / 60)

    def open_settings(self, *_: Any) -> None:
        """Kivy would open its own on F1."""

    def guarded(self, action: Callable[[], Any] | None) -> None:
        """A failure becomes a message."""
        try:
            if action:
                action()
        except (FoodEdgeError, OSError) as error:
            self.sheets.sheet.close()
            self.session.messages.append(reason(error))

    def set_flaws(self, noise: float, dimming: float) -> None:
        self.session.flaws = Flaws(noise, 1 - dimming)

    def log_meal(self) -> None:
        if serving := self.plate.serving:
            self.meals.add(serving.label, serving.name, serving.grams, serving.nutrition)
            self.session.messages.append(f"Logged {serving.name}, {serving.grams:.0f} g")

    def set_teaching(self, teaching: bool) -> None:
        self.teaching, self.ids.dish_name.text = teaching, ""
        self.ids.dish_name.focus, self.ids.keyboard.wanted = teaching, False
        self._keep_shots([])

    def take_shot(self) -> None:
        self.ids.keyboard.wanted = False
        if (frame := self.session.state.frame) is not None:
            self._keep_shots([*self._shots, frame][-MOST_SHOTS:])

    def save_dish(self) -> None:
        done = mainthread(partial(self.set_teaching, False))
        self.session.teach(self.ids.dish_name.text, self._shots, then=done)

    def toggle_fullscreen(self) -> None:
        Window.fullscreen = False if Window.fullscreen else "auto"

    def _keep_shots(self, shots: list[Pixels]) -> None:
        self._shots, self.shot_count = shots, len(shots)
        for index, thumbnail in enumerate(reversed(self.ids.shots.children)):
            thumbnail.show(load_small(shots[index], 128) if index < len(shots) else None)

    def _scale(self, *_: Any) -> None:
        self.unit = min(Window.width / 800, Window.height / 480)

    def _on_drop(self, window: Any, name: bytes, *_: Any) -> None:
        self.guarded(partial(self.sheets.open_path, Path(os.fsdecode(name))))

    def _on_key(
        self, window: Any, key: int, code: int, text: str | None, modifiers: list[str]
    ) -> None:
        repeated, self._key_down = key == self._key_down, key
        sheet = self.sheets.sheet
        if sheet.parent:
            self.guarded(partial(sheet.on_key, key))
        elif repeated and text not in ("+", "=", "-"):
            return
        elif key == F11 or (key == ESCAPE and Window.fullscreen and not self.teaching):
            self.toggle_fullscreen()
        elif key == ESCAPE:
            self.set_teaching(False)
        elif self.teaching:
            if text == "s" and "ctrl" in modifiers and self._shots:
                self.save_dish()
        elif not {"ctrl", "alt", "meta"} & set(modifiers):
            self.guarded(self._shortcuts().get(text))

    def _shortcuts(self) -> dict[str | None, Callable[[], Any]]:
        sheets, portion = self.sheets, self.plate.change_portion
        return {
            " ": self.session.toggle_pause,
            "c": sheets.cameras,
            "o": sheets.files,
            "m": sheets.models,
            "d": sheets.today,
            "l": self.log_meal,
            "t": lambda: Clock.schedule_once(lambda _: self.set_teaching(True), 0.1),  # past the t
            "f": self.toggle_fullscreen,
            "-": partial(portion, -1),
            **dict.fromkeys("+=", partial(portion, 1)),
            **{str(index + 1): partial(self.plate.pick, index) for index in range(SHOWN)},
        }

    def _refresh(self, _: float) -> None:
        state, now = self.session.state, time.monotonic()
        self.ids.picture.show(state.picture)
        if now < self._texts_due:
            return
        self._texts_due = now + TEXT_SECONDS
        self.plate.follow(state)
        self._show_answer(state)
        self._show_serving()
        ids, messages = self.ids, self.session.messages
        ids.overlay.text, ids.footer.text = wording.overlay(state), printable(wording.footer(state))
        ids.offer.wanted = not (state.source or state.busy)
        ids.pause.text = "Resume" if state.paused else "Pause"
        ids.pause.disabled = state.is_still or not state.source
        ids.take_shot.disabled = state.frame is None
        if messages and now > self._toast_ends - 3:  # each gets a second or more
            ids.toast.text = printable(messages.popleft())
            self._toast_ends = now + 4 + len(ids.toast.text) / 25
        elif now > self._toast_ends:
            ids.toast.text = ""

    def _show_answer(self, state: State) -> None:
        ids, answer = self.ids, state.answer
        ids.title.text, ids.detail.text, ids.title.tone = wording.headline(state, self.plate)
        top = answer.top if answer and answer.label else ()
        for index, bar in enumerate(reversed(ids.bars.children)):
            bar.name, bar.share = (
                (top[index].name, top[index].confidence) if top[index:] else ("", 0)
            )

    def _show_serving(self) -> None:
        card, serving = self.ids.card, self.plate.serving
        card.active = serving is not None
        nutrition = serving and serving.nutrition
        amounts = nutrition.for_grams(serving.grams) if serving and nutrition else Nutrients()
        card.figures = wording.figures(amounts)
        card.portion = f"{serving.grams:.0f} g" if serving else "Portion"
        card.origin = wording.origin(serving) if serving else ""
