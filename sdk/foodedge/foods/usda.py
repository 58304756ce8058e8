"""The USDA's food table, and the nutrition that it gives the vocabulary."""

import csv
from functools import cache, lru_cache
from pathlib import Path

from foodedge.foods.names import name_key
from foodedge.foods.nutrition import Nutrition, from_cells
from foodedge.foods.vocabulary import find_entry

FNDDS = Path(__file__).with_name("usda.csv")


@cache
def usda_foods() -> dict[str, dict[str, str]]:
    """Cells of a nutrition table, by food code."""
    with FNDDS.open(encoding="utf-8", newline="") as file:
        return {row["food_code"]: row for row in csv.DictReader(file)}


@lru_cache(4096)
def shipped_nutrition(name: str) -> Nutrition | None:
    """For any name in the vocabulary. An alias may be another recipe, so its match is near."""
    entry = find_entry(name)
    if not (entry and (food := usda_foods().get(entry.serving.get("food_code", "")))):
        return None
    is_alias = name_key(name) in map(name_key, entry.aliases)
    return from_cells(food | entry.serving | ({"match": "near"} if is_alias else {}))
