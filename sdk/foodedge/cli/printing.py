"""Answers as JSON, as CSV and as the rows of a table."""

import json
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import to_builtins

from foodedge import Answer
from foodedge.cli.common import printable
from foodedge.foods.nutrition import CELLS, as_cells
from foodedge.imaging.conditions import NOTHING_TO_SEE

COLUMNS = (*"path label name confidence status top5 quality".split(), *CELLS, "category")


def print_json(records: Iterable[object]) -> None:
    print("[", end="")
    for index, record in enumerate(records):
        print("," if index else "", as_json(record), sep="\n", end="")
    print("\n]")


def as_json(record: object) -> str:
    return json.dumps(to_builtins(record), ensure_ascii=False)


def csv_header(columns: Sequence[str], fields: Sequence[str]) -> list[str]:
    return [*columns, *(f"field_{key}" if key in columns else key for key in fields)]


def csv_cells(path: str, answer: Answer) -> list[str]:
    """In the order of COLUMNS."""
    dish = [answer.label or "", answer.name or "", f"{answer.confidence:.4f}", answer.status]
    top = ";".join(c.label.replace(";", ",") for c in answer.top[:5])
    return [path, *dish, top, answer.quality, *as_cells(answer.nutrition), answer.category or ""]


def field_cells(values: Mapping[str, Any], keys: Sequence[str]) -> list[str]:
    found = (values.get(key, "") for key in keys)
    return [v if isinstance(v, str) else json.dumps(v, ensure_ascii=False) for v in found]


def table_header(fields: Sequence[str], named: bool) -> list[str]:
    return ["name" if named else "label", "confidence", "status", *fields]


def table_cells(answer: Answer, fields: Sequence[str], named: bool) -> list[str]:
    cause = answer.quality.replace("_", " ") if answer.quality in NOTHING_TO_SEE else "none"
    dish = (answer.name if named else answer.label) or f"({cause})"
    confidence = f"{answer.confidence:10.1%}" if answer.label else ""
    return [dish, confidence, answer.status, *field_cells(answer.fields, fields)]


def column_widths(rows: Iterable[Sequence[str]]) -> list[int]:
    return [max(map(_width, column)) for column in zip(*rows, strict=True)]


def print_row(cells: Sequence[str], widths: Sequence[int], last: str) -> None:
    padded = (cell + " " * (n - _width(cell)) for cell, n in zip(cells, widths, strict=True))
    print(printable("  ".join([*padded, last])))


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)
