"""The vocabulary: a table with a row for each food that `base` knows."""

import csv
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from foodedge.errors import DataError
from foodedge.foods.names import display_name, name_index, name_key
from foodedge.foods.nutrition import labelled_rows

VOCABULARY = Path(__file__).with_name("vocabulary.csv")
LANGUAGES = ("en", "zh", "es", "ja", "hi", "native")
PRIORS = ("1", "2", "3", "4", "5", "6")  # from rare to most photographed
SERVING = ("food_code", "match", "portion_g", "unit", "unit_g")


class Entry(NamedTuple):
    label: str
    name: str
    category: str
    prior: int
    aliases: tuple[str, ...]
    appearance: str
    translations: dict[str, str]  # by language
    serving: dict[str, str]  # its USDA food and portion, as cells of a nutrition table


def read_vocabulary(path: Path) -> list[Entry]:
    entries = []
    for line, row in labelled_rows(path, "category", "prior"):
        if row["prior"] not in PRIORS:
            raise DataError(f"{line} needs a prior from 1 to 6, not {row['prior']!r}")
        if not row["category"]:
            raise DataError(f"{line} needs a category")
        entries.append(_entry(row))
    return entries


@cache
def shipped_vocabulary() -> list[Entry]:
    return list(map(_entry, _shipped_rows().values()))


def find_entry(name: str) -> Entry | None:
    """The shipped food with this label, name, alias or translation."""
    row = _shipped_rows().get(name) or _shipped_rows().get(_labels().get(name_key(name), ""))
    return _entry(row) if row else None


def category_of(name: str) -> str:
    return entry.category if (entry := find_entry(name)) else ""


def names_of(entry: Entry) -> Iterable[str]:
    return (entry.name, entry.label, *entry.aliases, *entry.translations.values())


def _entry(row: dict[str, str]) -> Entry:
    name = row.get("name") or display_name(row["label"])
    return Entry(
        row["label"],
        name,
        row["category"],
        int(row["prior"]),
        tuple(filter(None, map(str.strip, row.get("aliases", "").split(";")))),
        row.get("appearance", ""),
        {language: row.get(language) or name for language in LANGUAGES},
        {column: row[column] for column in SERVING if row.get(column)},
    )


@cache
def _shipped_rows() -> dict[str, dict[str, str]]:
    """By label. The tests check this table, so that each start need not."""
    with VOCABULARY.open(encoding="utf-8-sig", newline="") as file:
        return {row["label"]: row for row in csv.DictReader(file)}


@cache
def _labels() -> dict[str, str]:
    entries = shipped_vocabulary()
    return name_index(
        ((name, e.label) for e in entries for name in (e.label, e.name, *e.aliases)),
        *(((e.translations[language], e.label) for e in entries) for language in LANGUAGES),
    )
