"""Nutrition by look-up: what a dish usually holds, and never a measurement of the plate."""

import math
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from foodedge.errors import DataError, SettingsError
from foodedge.files.text_files import read_table
from foodedge.foods.names import as_label, name_key

# In the order of Nutrients, with the most that 100 g can hold.
COLUMNS = {"kcal_100g": 910, "protein_g_100g": 100, "fat_g_100g": 100, "carbohydrate_g_100g": 100}
FIGURES = (*COLUMNS, "portion_g")
CELLS = (*FIGURES, "match", "unit", "unit_g")
_STEMS = dict(zip(FIGURES[1:], (r"proteins?", r"fats?", r"carb\w*", r"portions?"), strict=True))


@dataclass(frozen=True, slots=True)
class Nutrients:
    """None means not known, and never zero."""

    energy_kcal: float | None = None
    protein_g: float | None = None
    fat_g: float | None = None
    carbohydrate_g: float | None = None

    def values(self) -> tuple[float | None, ...]:
        return self.energy_kcal, self.protein_g, self.fat_g, self.carbohydrate_g


@dataclass(frozen=True, slots=True)
class Nutrition:
    """A table's figures for a dish. `match` is "near" where they are those of a similar food."""

    per_100g: Nutrients
    portion_g: float | None = None  # as it is served
    description: str = ""  # of the food that the figures are for
    match: Literal["exact", "near"] = "exact"
    food_code: str = ""
    per_portion: Nutrients | None = field(default=None, compare=False)  # always derived
    unit: str = ""  # a household unit, such as "slice"
    unit_g: float | None = None  # the weight of one

    def __post_init__(self) -> None:
        for (column, most), value in zip(COLUMNS.items(), self.per_100g.values(), strict=True):
            if value is not None and not 0 <= value <= most:
                raise SettingsError(f"{column} cannot be {value:g}: 100 g holds from 0 to {most}")
        for column, grams in (("portion_g", self.portion_g), ("unit_g", self.unit_g)):
            if grams is not None and not 0 < grams < math.inf:
                raise SettingsError(f"{column} must be above 0, not {grams:g}")
        portion = self.for_grams(self.portion_g) if self.portion_g else None
        object.__setattr__(self, "per_portion", portion)

    def for_grams(self, grams: float) -> Nutrients:
        if not 0 <= grams < math.inf:
            raise SettingsError(f"grams must be a number from 0 up, not {grams!r}")
        values = self.per_100g.values()
        return Nutrients(*(None if v is None else round(v * grams / 100, 4) for v in values))

    def for_units(self, count: float) -> Nutrients:
        """For that many of its household unit."""
        if self.unit_g is None:
            raise SettingsError("this food has no household unit; use for_grams")
        return self.for_grams(count * self.unit_g)


Table = dict[str, Nutrition | None]  # by label


def read_nutrition(path: str | os.PathLike[str]) -> Table:
    """A CSV file with a row for each label. A row with no figures says that there are none."""
    table: Table = {}
    for line, row in labelled_rows(Path(path), "kcal_100g"):
        for column in _STEMS:  # under another name, its figures would be lost unseen
            if column not in row and any(
                re.match(_STEMS[column] + "(?![a-z])", name) for name in row
            ):
                raise DataError(
                    f"{path} should call its {column.partition('_')[0]} column {column}"
                )
        try:
            table[as_label(row["label"])] = from_cells(row)
        except SettingsError as error:
            raise DataError(f"{line}: {error}") from error
    return table


def labelled_rows(path: Path, *columns: str) -> Iterator[tuple[str, dict[str, str]]]:
    """The rows of a table that has one for each label, each with its line."""
    keys = {""}
    for line, row in read_table(path, ["label", *columns]):
        if (key := name_key(label := row["label"])) in keys:
            raise DataError(f"{line} has {f'{label!r} again' if label else 'no label'}")
        keys.add(key)
        yield line, row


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
        unit=cells.get("unit", ""),
        unit_g=_number("unit_g", cells.get("unit_g", "")),
    )


def as_cells(nutrition: Nutrition | None) -> list[str]:
    """In the order of CELLS. What is not known is empty."""
    if nutrition is None:
        return [""] * len(CELLS)
    figures = (*nutrition.per_100g.values(), nutrition.portion_g, nutrition.unit_g)
    *numbers, unit_g = ("" if value is None else f"{value:g}" for value in figures)
    return [*numbers, nutrition.match, nutrition.unit, unit_g]


def _number(column: str, text: str) -> float | None:
    if column.endswith("_g") and re.fullmatch(r"[1-9]\d?[.,]\d{3}", text):
        raise SettingsError(f"{column} {text} may or may not be in thousands; write whole grams")
    try:
        return float(text.replace(",", ".")) if text else None
    except ValueError:
        raise SettingsError(f"{column} must be a number or empty, not {text!r}") from None
