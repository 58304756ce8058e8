"""Finds foods by name, in the vocabulary and in the USDA's table."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from foodedge.errors import SettingsError
from foodedge.foods.names import name_key
from foodedge.foods.nutrition import Nutrition, from_cells
from foodedge.foods.usda import shipped_nutrition, usda_foods
from foodedge.foods.vocabulary import Entry, names_of, shipped_vocabulary

_NOT_IN_A_WORD = re.compile(r"[\s,;()/'-]+")
_LATIN_ACCENTS = re.compile("[\u0300-\u036f]")


@dataclass(frozen=True, slots=True)
class Food:
    """`label` and `category` are None for a food that only the USDA's table has."""

    label: str | None
    name: str
    category: str | None
    nutrition: Nutrition | None


def search_foods(query: str, limit: int = 10) -> list[Food]:
    """Foods with a name that has every word of the query, or words that start so; best first."""
    if limit < 1:
        raise SettingsError(f"limit must be from 1 up, not {limit!r}")
    words = _plain(query).split()
    if not words:
        raise SettingsError("give a word to search for")
    # Chinese and Japanese put no spaces between words. A plural finds its singular.
    starts = [f" {re.sub('(?<=...)(ies|y|e?s)$', '', w)}" if w.isascii() else w for w in words]
    whole, found = f" {' '.join(words)} ", []
    for index, (name, food) in enumerate(_names()):
        if all(start in name for start in starts):
            prior = food.prior if isinstance(food, Entry) else 0
            partial = sum(f" {word} " not in name for word in words)
            found.append((name != whole, partial, -prior, len(name), index))
    foods: dict[Food, None] = {}
    for *_, index in sorted(found):
        foods[_as_food(_names()[index][1])] = None
        if len(foods) == limit:
            break
    return list(foods)


def _as_food(food: Entry | dict[str, str]) -> Food:
    if isinstance(food, Entry):
        return Food(food.label, food.name, food.category, shipped_nutrition(food.label))
    return Food(None, food["description"], None, from_cells(food))


@cache
def _names() -> list[tuple[str, Entry | dict[str, str]]]:
    """Each between spaces, with its food."""
    own = ((name, entry) for entry in shipped_vocabulary() for name in names_of(entry))
    usda = ((food["description"], food) for food in usda_foods().values())
    return [*((f" {_plain(n)} ", e) for n, e in own), *((f" {_plain(n)} ", f) for n, f in usda)]


def _plain(text: str) -> str:
    unaccented = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", text))
    return _NOT_IN_A_WORD.sub(" ", name_key(unaccented)).strip()
