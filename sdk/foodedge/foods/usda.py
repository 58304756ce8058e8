"""The USDA's food table, and the nutrition that it gives the vocabulary."""

import csv
from functools import cache
from pathlib import Path

from foodedge.foods.nutrition import Nutrition, from_cells
from foodedge.foods.vocabulary import find_entry

FNDDS = Path(__file__).with_name("usda.csv")


@cache
def usda_foods() -> dict[str, dict[str, str]]:
    """Cells of a nutrition table, by food code."""
    with FNDDS.open(encoding="utf-8", newline="") as file:
        return {row["food_code"]: row for row in csv.DictReader(file)}


def shipped_nutrition(name: str) -> Nutrition | None:
    """For a label, name, alias or translation of the vocabulary."""
    entry = find_entry(name)
    food = usda_foods().get(entry.serving["food_code"]) if entry else None
    return from_cells(food | entry.serving) if entry and food else None
