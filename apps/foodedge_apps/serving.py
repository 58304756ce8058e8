"""The dish that would be logged: the answer or the user's pick, and how much of it."""

from typing import NamedTuple

from foodedge import Candidate, Nutrition, SettingsError
from foodedge_apps.session import State

USUAL_GRAMS, MOST_GRAMS = 100.0, 5000.0
SHOWN = 3  # candidates


class Serving(NamedTuple):
    label: str
    name: str
    nutrition: Nutrition | None
    grams: float


class Plate:
    """An unsure answer is served only once the user has picked a dish."""

    def __init__(self) -> None:
        self.serving: Serving | None = None
        self.picked = False
        self._state = State()
        self._overruled: str | None = None
        self._last: Serving | None = None

    def follow(self, state: State) -> None:
        """A pick lasts while it is on show, until another dish is recognised."""
        same_source, self._state, answer = state.source == self._state.source, state, state.answer
        if self.picked and self.serving and same_source and answer and answer.label:
            own = (self.serving.label, self._overruled)
            on_show = self.serving.label in [dish.label for dish in answer.top[:SHOWN]]
            if on_show and (answer.status == "unsure" or answer.label in own):
                return
        self.serving, self.picked = None, False
        if answer and answer.status == "recognized":
            self._serve(answer.top[0])

    def pick(self, rank: int) -> None:
        answer = self._state.answer
        if answer and answer.label and rank < len(answer.top):
            self._serve(answer.top[rank])
            self.picked, self._overruled = True, answer.label

    def change_portion(self, steps: int) -> None:
        """By quarters of a typical portion."""
        if serving := self.serving:
            step = _typical(serving.nutrition) / 4
            grams = min(max(serving.grams + steps * step, step), MOST_GRAMS)
            self.serving = self._last = serving._replace(grams=grams)

    def _serve(self, dish: Candidate) -> None:
        recognizer = self._state.recognizer
        try:
            nutrition = recognizer.nutrition_of(dish.label) if recognizer else None
        except SettingsError:  # it has just been taken off the menu
            return
        last = self._last  # a hand that passes over the dish does not undo the portion
        grams = last.grams if last and last.label == dish.label else _typical(nutrition)
        self.serving = self._last = Serving(dish.label, dish.name, nutrition, grams)


def _typical(nutrition: Nutrition | None) -> float:
    return (nutrition and nutrition.portion_g) or USUAL_GRAMS
