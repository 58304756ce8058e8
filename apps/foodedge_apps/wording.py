"""The demo's texts."""

from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path
from typing import Literal, NamedTuple

from foodedge import Nutrients
from foodedge_apps.meals import Meal, total
from foodedge_apps.serving import Plate, Serving
from foodedge_apps.session import State

UNKNOWN = "\N{EN DASH}"
_NO_FOOD = {"too_dark": "It is too dark to see", "blank": "The picture is blank"}


class Headline(NamedTuple):
    title: str
    detail: str
    tone: Literal["sure", "unsure", "quiet"]


def headline(state: State, plate: Plate) -> Headline:
    answer = state.answer
    if answer is None:
        needed = (
            "Choose a model" if not state.recognizer else "Show it a dish, a fruit or a vegetable"
        )
        return Headline("foodedge", state.busy or needed, "quiet")
    if plate.picked and plate.serving:
        return Headline(plate.serving.name, "Your choice", "sure")
    if answer.name is None:
        return Headline("No food", _NO_FOOD.get(answer.quality, "Hold a dish in view"), "quiet")
    if answer.status == "unsure":
        return Headline("Not sure", "Tap the right dish, or teach it", "unsure")
    details = [f"{key} {value}" for key, value in answer.fields.items()]
    return Headline(answer.name, " · ".join(["Recognised", *details]), "sure")


def overlay(state: State) -> str:
    """Shown over the picture."""
    if state.busy:
        return state.busy
    if state.lost:
        return "The camera has dropped out. Reconnecting…"
    return "" if state.source else "No camera.\nOpen a photo or a video, or drop one here."


def footer(state: State) -> str:
    parts = ["paused"] if state.paused else [f"{state.fps:.0f} fps"] if state.fps else []
    if state.answer:
        parts.append(f"{state.latency_ms:.1f} ms")
    if state.recognizer:
        parts.append(f"{Path(state.model).name} on {state.recognizer.backend}")
    return " · ".join(filter(None, [*parts, state.source]))


def figures(nutrients: Nutrients) -> list[str]:
    """Energy, protein, fat and carbohydrate."""
    energy, *masses = astuple(nutrients)
    return [UNKNOWN if energy is None else f"{energy:.0f}"] + [
        UNKNOWN if mass is None else f"{mass:.{int(mass < 10)}f} g" for mass in masses
    ]


def origin(serving: Serving) -> str:
    nutrition = serving.nutrition
    if nutrition is None:
        return "There are no figures for this dish"
    if nutrition.match == "near":
        return f"Not measured. Nearest match: {nutrition.description}"
    return "Typical for the dish, not measured on the plate"


def meal_row(meal: Meal) -> tuple[str, str]:
    return (
        f"{meal.time:%H:%M}   {meal.name}",
        f"{meal.grams:.0f} g · {figures(meal.nutrients)[0]} kcal",
    )


def day_total(meals: Sequence[Meal]) -> str:
    if not meals:
        return "Nothing is logged today"
    sums, complete = total(meals)
    text = "{} kcal · protein {} · fat {} · carbs {}".format(*figures(sums))
    return f"Total: {text}" if complete else f"At least {text} (some figures are missing)"
