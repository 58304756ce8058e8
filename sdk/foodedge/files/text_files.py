"""Lists and tables, as editors and spreadsheets save them."""

import csv
import io
import itertools
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from foodedge.errors import DataError, reason
from foodedge.files.tables import unguarded

LONGEST_HEADER = 100_000  # characters, which is within what the csv module takes


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise DataError(f"cannot read {path}: {reason(error)}") from error
    except UnicodeDecodeError as error:
        raise DataError(f"{path} is not UTF-8 text; save it as UTF-8") from error


def read_table(
    path: Path, columns: Sequence[str], described: str = ""
) -> Iterator[tuple[str, dict[str, str]]]:
    """The rows of a CSV file, each with its place. `columns` are patterns that the header meets."""
    lines = read_text(path).splitlines(keepends=True)
    for (number, line), delimiter in itertools.product(enumerate(lines[:20], 1), ",;\t"):
        cells = next(
            csv.reader(
                [line[:LONGEST_HEADER].replace("\0", "")],
                delimiter=delimiter,
                skipinitialspace=True,
            ),
            [],
        )
        header = [cell.strip().lower() for cell in cells]
        if all(any(re.fullmatch(column, cell) for cell in header) for column in columns):
            return _rows(path, "".join(lines[number:]), number, header, delimiter)
    raise DataError(f"{path} needs a header row with columns {described or ', '.join(columns)}")


def _rows(
    path: Path, text: str, offset: int, header: list[str], delimiter: str
) -> Iterator[tuple[str, dict[str, str]]]:
    if repeated := [name for name in header if name and header.count(name) > 1]:
        raise DataError(f"{path} has two columns called {repeated[0]}")
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            place = f"line {offset + reader.line_num} of {path}"
            cells = [unguarded(cell.strip()) for cell in row]
            if any(cells[len(header) :]):
                raise DataError(f"{place} has more cells than the header; put text in quotes")
            if any(cells):
                yield place, dict.fromkeys(header, "") | dict(zip(header, cells, strict=False))
    except csv.Error as error:
        raise DataError(
            f"cannot read line {offset + reader.line_num} of {path}: {error}"
        ) from error
