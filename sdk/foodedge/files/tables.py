"""Writes CSV that a spreadsheet shows as text, never as a formula."""

import csv
import io
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import IO

from foodedge.files.folders import write_atomically

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def row_writer(file: IO[str]) -> Callable[[Iterable[str]], object]:
    writer = csv.writer(file, lineterminator="\n")
    return lambda cells: writer.writerow(map(_as_text, cells))


def write_csv(
    path: Path, columns: Iterable[str], rows: Iterable[Iterable[str]], encoding: str = "utf-8"
) -> None:
    table = io.StringIO()
    write = row_writer(table)
    for row in (columns, *rows):
        write(row)
    write_atomically(path, table.getvalue().encode(encoding, errors="backslashreplace"))


def unguarded(cell: str) -> str:
    """A cell as it was before it was written."""
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell
