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
_NUMBER, _WORD = re.compile(r"\d[\d.,]*\s*"), re.compile(r"\s*[^\W\d]")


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
    """A CSV file's rows, each with "line N of FILE". `columns` are patterns for the header."""
    lines = io.StringIO(read_text(path)).readlines()
    for (start, line), delimiter in itertools.product(enumerate(lines[:20]), ",;\t"):
        first = [line[:LONGEST_HEADER].replace("\0", "")]
        cells = next(csv.reader(first, delimiter=delimiter, skipinitialspace=True), [])
        if all(any(re.fullmatch(c, cell.strip().lower()) for cell in cells) for c in columns):
            return _rows(path, _records(path, lines, start, delimiter))
    raise DataError(f"{path} needs a header row with columns {described or ', '.join(columns)}")


def _rows(
    path: Path, records: Iterator[tuple[str, list[str]]]
) -> Iterator[tuple[str, dict[str, str]]]:
    header = [cell.strip().lower() for cell in next(records)[1]]
    if repeated := [name for name in header if name and header.count(name) > 1]:
        raise DataError(f"{path} has two columns called {repeated[0]}")
    for where, record in records:
        cells = [unguarded(cell.strip()) for cell in record]
        if any(cells[len(header) :]):
            raise DataError(f"{where} has more cells than the header; put text in quotes")
        if any(cells):
            yield where, dict.fromkeys(header, "") | dict(zip(header, cells, strict=False))


def _records(
    path: Path, lines: list[str], start: int, delimiter: str
) -> Iterator[tuple[str, list[str]]]:
    """From that line on, each with the line on which it starts."""
    padding = re.compile(f'" +(?={delimiter}|$)')  # which strict parsing would refuse
    unpadded = (padding.sub('"', line) for line in lines[start:])
    reader = csv.reader(unpadded, delimiter=delimiter, skipinitialspace=True, strict=True)
    while (first := start + reader.line_num) < len(lines):
        where = f"line {first + 1} of {path}"
        try:
            record = next(reader)
            if _holds_rows(record, lines[first : start + reader.line_num], delimiter):
                raise csv.Error(f"it runs on to line {start + reader.line_num}")
        except csv.Error as error:
            if '"' in lines[first]:
                raise DataError(f"{where} has a quote that is left open ({error})") from error
            raise DataError(f"cannot read {where}: {error}") from error
        yield where, record


def _holds_rows(record: list[str], lines: list[str], delimiter: str) -> bool:
    """Whether a record of several lines is rather an open quote that a later inch mark closes.

    That is valid CSV too. It shows in that the first line and a later one are each a whole row:
    as many cells, parted in the same way (prose has a space after a comma), numbers under numbers.
    """
    if len(lines) == 1:
        return False
    spaced = f"{delimiter} " in lines[0].partition('"')[0] + lines[-1].rpartition('"')[2]
    first, *later = (re.split(delimiter + ("" if spaced else "(?! )"), line) for line in lines)
    numbers = [column for column, cell in enumerate(record) if _NUMBER.fullmatch(cell)]
    return len(first) >= len(record) and any(
        len(cells) >= len(record) and not any(_WORD.match(cells[column]) for column in numbers)
        for cells in later
    )
