"""Display names in several languages, from a table that lies with the photos."""

import io
import logging
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

import xlrd

from foodedge.errors import DataError, reason
from foodedge.files.text_files import read_table
from foodedge.foods.names import as_label, display_name, name_key

log = logging.getLogger(__name__)

Translations = dict[str, dict[str, str]]  # by language, and then by label
TABLES = ("classes.csv", "class_names.xls", "class_name.xls")
_LANGUAGE = re.compile(r"(?!id$|no$)[a-z]{2}([-_]\w{2,4})?")  # `id` and `no` number the rows


def find_names(folders: Sequence[Path], labels: Collection[str]) -> Translations:
    """From the first table in these folders. One that is not about these classes is passed over."""
    for path in (folder / name for folder in folders for name in TABLES):
        if path.is_file():
            try:
                return read_class_table(path, labels)
            except DataError as error:
                log.warning("%s; the labels are used as names", error)
    return {}


def read_class_table(path: Path, labels: Collection[str]) -> Translations:
    """A row belongs to the label in its `label`, `id` or first cell, or that its names spell."""
    by_key = {_key(label): label for label in labels}
    names: Translations = {}
    for row in _workbook(path) if path.suffix.lower() == ".xls" else _csv(path):
        own = {name: as_label(cell) for name, cell in row.items() if _LANGUAGE.fullmatch(name)}
        first = row.get("label") or row.get("id") or next(iter(row.values()))
        spelt = (by_key.get(_key(cell)) for cell in (first, *own.values()))
        label = first if first in labels else next(filter(None, spelt), None)
        for language, name in own.items():
            if label and name:
                names.setdefault(language, {}).setdefault(label, " ".join(name.split()))
    if not names:
        raise DataError(f"{path} names none of the classes, in columns such as label,en,zh")
    if unnamed := sorted(set(labels).difference(*names.values())):
        log.warning("%s has no name for %d class(es), such as %r", path, len(unnamed), unnamed[0])
    return names


def names_in_order(names: Translations, labels: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """For each language, English first, a name for every label. A missing one is the label's."""
    return {
        language: tuple(own.get(label) or display_name(label) for label in labels)
        for language, own in sorted(names.items(), key=lambda item: item[0] != "en")
    }


def usual_names(ordered: Mapping[str, tuple[str, ...]], labels: Sequence[str]) -> tuple[str, ...]:
    return next(iter(ordered.values()), tuple(map(display_name, labels)))


def _key(text: str) -> str:
    """Equal for `7` and `007`, and for `yu_shiang_pork` and `Yu-Shiang Pork`."""
    return str(int(text)) if text.isdecimal() else re.sub(r"[\W_]+", "", name_key(text))


def _csv(path: Path) -> Iterator[dict[str, str]]:
    return (row for _, row in read_table(path, [_LANGUAGE.pattern], "such as label, en, zh"))


def _workbook(path: Path) -> Iterator[dict[str, str]]:
    """ChineseFoodNet's and CNFOOD-241's: an id, a Chinese name and an English one in each row."""
    try:
        sheet = xlrd.open_workbook(path, logfile=io.StringIO()).sheet_by_index(0)
    except Exception as error:  # a damaged workbook raises many kinds
        raise DataError(f"cannot read {path}: {reason(error)}") from error
    for row in sheet.get_rows():
        cells = [str(cell.value).strip().removesuffix(".0") for cell in row]
        if number := next(filter(str.isdecimal, cells), ""):
            texts = [cell for cell in cells if cell and not cell.isdecimal()]
            yield {"id": number} | {
                "zh" if re.search("[\u4e00-\u9fff]", text) else "en": text for text in texts[::-1]
            }
