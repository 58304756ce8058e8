"""Nutrition by look-up: what a dish usually holds, and never a measurement of the plate."""

import math
import os
import re
from dataclasses import astuple, dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal

from foodedge.errors import DataError, SettingsError
from foodedge.files.text_files import read_table
from foodedge.foods.names import as_label

SHIPPED_TABLE = Path(__file__).parents[1] / "models" / "nutrition.csv"
# In the order of Nutrients, with the most that 100 g can hold.
COLUMNS = {"kcal_100g": 910, "protein_g_100g": 100, "fat_g_100g": 100, "carbohydrate_g_100g": 100}
FIGURES = (*COLUMNS, "portion_g")
CELLS = (*FIGURES, "match")
_STEMS = dict(zip(FIGURES[1:], (r"proteins?", r"fats?", r"carb\w*", r"portions?"), strict=True))


@dataclass(frozen=True, slots=True)
class Nutrients:
    """None means not known, and never zero."""

    energy_kcal: float | None = None
    protein_g: float | None = None
    fat_g: float | None = None
    carbohydrate_g: float | None = None


@dataclass(frozen=True, slots=True)
class Nutrition:
    """A table's figures for a dish. `match` is "near" where they are those of a similar food."""

    per_100g: Nutrients
    portion_g: float | None = None  # a typical portion
    description: str = ""  # of the food that the figures are for
    match: Literal["exact", "near"] = "exact"
    food_code: str = ""
    per_portion: Nutrients | None = field(default=None, compare=False)  # always derived

    def __post_init__(self) -> None:
        for (column, most), value in zip(COLUMNS.items(), astuple(self.per_100g), strict=True):
            if value is not None and not 0 <= value <= most:
                raise SettingsError(f"{column} cannot be {value:g}: 100 g holds from 0 to {most}")
        if self.portion_g is not None and not 0 < self.portion_g < math.inf:
            raise SettingsError(f"portion_g must be above 0, not {self.portion_g:g}")
        portion = self.for_grams(self.portion_g) if self.portion_g else None
        object.__setattr__(self, "per_portion", portion)

    def for_grams(self, grams: float) -> Nutrients:
        if not 0 <= grams < math.inf:
            raise SettingsError(f"grams must be a number from 0 up, not {grams!r}")
        values = astuple(self.per_100g)
        return Nutrients(*(None if v is None else round(v * grams / 100, 4) for v in values))


Table = dict[str, Nutrition | None]  # by label


@cache
def shipped_table() -> Table:
    return read_nutrition(SHIPPED_TABLE)


def read_nutrition(path: str | os.PathLike[str]) -> Table:
    """A CSV file with a row for each label. A row with no figures says that there are none."""
    table: Table = {}
    for place, row in read_table(Path(path), ["label", "kcal_100g"]):
        for column in _STEMS:  # under another name, its figures would be lost unseen
            if column not in row and any(
                re.match(_STEMS[column] + "(?![a-z])", name) for name in row
            ):
                raise DataError(
                    f"{path} should call its {column.partition('_')[0]} column {column}"
                )
        label = as_label(row["label"])
        if not label or label in table:
            raise DataError(f"{place} has {f'{label!r} again' if label else 'no label'}")
        try:
            table[label] = from_cells(row)
        except SettingsError as error:
            raise DataError(f"{place}: {error}") from error
    return table


def from_cells(cells: dict[str, str]) -> Nutrition | None:
    """From texts under the table's column names."""
    *figures, portion = (_number(name, cells.get(name, "")) for name in FIGURES)
    if all(figure is None for figure in figures):
        if portion is not None:
            raise SettingsError("portion_g goes with figures for 100 g, such as kcal_100g")
        return None
    match = cells.get("match", "").lower()
    if match not in ("", "exact", "near"):
        raise SettingsError(f"match must be exact or near, not {match!r}")
    return Nutrition(
        Nutrients(*figures),
        portion,
        cells.get("description", ""),
        "near" if match == "near" else "exact",
        cells.get("food_code", ""),
    )


def as_cells(nutrition: Nutrition | None) -> list[str]:
    """In the order of CELLS. What is not known is empty."""
    if nutrition is None:
        return [""] * len(CELLS)
    figures = (*astuple(nutrition.per_100g), nutrition.portion_g)
    return [*("" if value is None else f"{value:g}" for value in figures), nutrition.match]


def _number(column: str, text: str) -> float | None:
    if column == "portion_g" and re.fullmatch(r"[1-9]\d?[.,]\d{3}", text):
        raise SettingsError(f"{column} {text} may or may not be in thousands; write whole grams")
    try:
        return float(text.replace(",", ".")) if text else None
    except ValueError:
        raise SettingsError(f"{column} must be a number or empty, not {text!r}") from None
