"""The vocabulary: a table with a row for each food that `base` knows."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from foodedge.errors import DataError
from foodedge.files.text_files import read_table
from foodedge.foods.names import display_name, name_index, name_key

VOCABULARY = Path(__file__).with_name("vocabulary.csv")
LANGUAGES = ("en", "zh", "es", "ja", "hi", "native")
PRIORS = ("1", "2", "3", "4", "5")  # from rare to eaten daily in many countries
SERVING = ("food_code", "match", "portion_g", "unit", "unit_g")


class Entry(NamedTuple):
    label: str
    name: str
    category: str
    prior: int
    cuisine: str
    aliases: tuple[str, ...]
    appearance: str
    translations: dict[str, str]  # by language
    serving: dict[str, str]  # its USDA food and portion, as cells of a nutrition table


def read_vocabulary(path: Path) -> list[Entry]:
    entries: dict[str, Entry] = {}
    for line, row in read_table(path, ["label", "category", "prior"]):
        label, key = row["label"], name_key(row["label"])
        if not label or key in entries:
            raise DataError(f"{line} has {f'{label!r} again' if label else 'no label'}")
        if row["prior"] not in PRIORS:
            raise DataError(f"{line} needs a prior from 1 to 5, not {row['prior']!r}")
        name = row.get("name") or display_name(label)
        entries[key] = Entry(
            label,
            name,
            row["category"],
            int(row["prior"]),
            row.get("cuisine", ""),
            tuple(filter(None, map(str.strip, row.get("aliases", "").split(";")))),
            row.get("appearance", ""),
            {language: row.get(language) or name for language in LANGUAGES},
            {column: row.get(column, "") for column in SERVING},
        )
    return list(entries.values())


@cache
def shipped_vocabulary() -> dict[str, Entry]:
    """By the key of each label."""
    return {name_key(entry.label): entry for entry in read_vocabulary(VOCABULARY)}


def find_entry(name: str) -> Entry | None:
    """The shipped food with this label, name, alias or translation."""
    entries, key = shipped_vocabulary(), name_key(name)
    return entries.get(key) or entries.get(_other_names().get(key, ""))


def category_of(name: str) -> str:
    return entry.category if (entry := find_entry(name)) else ""


def names_of(entry: Entry) -> Iterable[str]:
    return (entry.name, entry.label, *entry.aliases, *entry.translations.values())


@cache
def _other_names() -> dict[str, str]:
    common_first = sorted(shipped_vocabulary().items(), key=lambda item: -item[1].prior)
    return name_index(
        ((name, key) for key, entry in common_first for name in (entry.name, *entry.aliases)),
        ((name, key) for key, entry in common_first for name in entry.translations.values()),
    )
