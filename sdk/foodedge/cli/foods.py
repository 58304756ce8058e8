"""Search the vocabulary and the USDA's table for a food, and show its nutrition."""

import argparse
import json

from msgspec import to_builtins

from foodedge import DataError, Food, search_foods
from foodedge.cli.common import Parser


def add_arguments(parser: Parser) -> None:
    parser.intermixed = True
    parser.add_argument("words", nargs="+", metavar="QUERY", help="a name, or the start of one")
    parser.add_argument("--limit", type=int, default=10, metavar="N", help="default: %(default)s")
    parser.add_argument("--json", action="store_true", help="print a JSON array, not a table")


def run(arguments: argparse.Namespace) -> None:
    query = " ".join(arguments.words)
    foods = search_foods(query, arguments.limit)
    if arguments.json:
        print(json.dumps(to_builtins(foods), ensure_ascii=False, indent=2))
        return
    if not foods:
        raise DataError(f"no food is called {query!r}; try fewer or shorter words")
    rows = [("label", "portion", "kcal", "USDA food"), *map(_row, foods)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for label, portion, energy, source in rows:
        print(f"{label:{widths[0]}}  {portion:{widths[1]}}  {energy:>{widths[2]}}  {source}")


def _row(food: Food) -> tuple[str, str, str, str]:
    label, nutrition = food.label or "-", food.nutrition
    if nutrition is None:
        return label, "", "", "none"
    grams = nutrition.portion_g or 100
    portion = f"{grams:g} g"
    if nutrition.unit_g:
        portion += f" ({grams / nutrition.unit_g:.2g} x {nutrition.unit})"
    near = " (approximate)" if nutrition.match == "near" else ""
    return (
        label,
        portion,
        f"{nutrition.for_grams(grams).energy_kcal:.0f}",
        nutrition.description + near,
    )
