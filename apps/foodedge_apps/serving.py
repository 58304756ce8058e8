"""The dish that would be logged: the answer or the user's pick, and how much of it."""

from typing import NamedTuple

from foodedge import Answer, Candidate, Nutrition, Recognizer

USUAL_GRAMS, MOST_GRAMS = 100.0, 5000.0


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
        self._seen: object = None
        self._recognizer: Recognizer | None = None
        self._last: Serving | None = None

    def follow(self, answer: Answer | None, recognizer: Recognizer | None) -> None:
        """A pick lasts until the answer changes."""
        seen = answer and (answer.label, answer.status, recognizer and recognizer.answerer)
        if seen != self._seen:
            self._seen, self._recognizer, self.serving, self.picked = seen, recognizer, None, False
            if answer and answer.status == "recognized":
                self._serve(answer.top[0])

    def pick(self, candidate: Candidate) -> None:
        self._serve(candidate)
        self.picked = True

    def change_portion(self, steps: int) -> None:
        """By quarters of a typical portion."""
        if serving := self.serving:
            step = _typical(serving.nutrition) / 4
            grams = min(max(serving.grams + steps * step, step), MOST_GRAMS)
            self.serving = self._last = serving._replace(grams=grams)

    def _serve(self, dish: Candidate) -> None:
        nutrition = self._recognizer.nutrition_of(dish.label) if self._recognizer else None
        last = self._last  # a hand that passes over the dish does not undo the portion
        grams = last.grams if last and last.label == dish.label else _typical(nutrition)
        self.serving = self._last = Serving(dish.label, dish.name, nutrition, grams)


def _typical(nutrition: Nutrition | None) -> float:
    return (nutrition and nutrition.portion_g) or USUAL_GRAMS
