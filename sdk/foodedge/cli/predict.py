"""Recognise the food in photos, or in folders of them."""

import argparse
import json
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import to_builtins

from foodedge import Answer, ImageError, Recognizer
from foodedge.cli.common import (
    Parser,
    add_backend_option,
    add_correction_option,
    add_menu_option,
    add_model_option,
    printable,
    report,
)
from foodedge.files.folders import find_images
from foodedge.files.tables import row_writer
from foodedge.foods.nutrition import CELLS, as_cells
from foodedge.imaging.conditions import NOTHING_TO_SEE
from foodedge.scoring.scorer import Choice

Results = Iterable[tuple[str, Answer]]


def add_arguments(parser: Parser) -> None:
    parser.intermixed = True
    parser.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="a photo, or a folder to search"
    )
    add_model_option(parser)
    add_backend_option(parser)
    add_menu_option(parser)
    parser.add_argument(
        "--nutrition", type=Path, metavar="CSV", help="your own table, before the shipped one"
    )
    add_correction_option(parser)
    parser.add_argument("--language", metavar="CODE", help="of the names: zh, es, ja, hi or native")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print a JSON array, not a table")
    form.add_argument("--csv", action="store_true", help="print CSV, not a table")


def run(arguments: argparse.Namespace) -> int:
    """Each bad file gets a line on standard error, and the rest are still answered."""
    failures = 0

    def fail(error: ImageError) -> None:
        nonlocal failures
        failures += 1
        report(error)

    def results() -> Iterator[tuple[str, Answer]]:
        for path, answer in zip(paths, answers, strict=True):
            if isinstance(answer, ImageError):
                fail(answer)
            else:
                yield str(path), answer

    paths: list[Path] = []
    for given in arguments.paths:
        found = list(find_images(given, on_error=fail)) if given.is_dir() else [given]
        if not found:
            fail(ImageError(f"there are no photos in {given}"))
        paths += found
    recognizer = Recognizer(
        arguments.model,
        backend=arguments.backend,
        menu=arguments.menu,
        nutrition=arguments.nutrition,
        correct=arguments.correct,
        language=arguments.language,
    )
    with recognizer:
        answers = recognizer.predict_many(paths, return_errors=True)
        choices = recognizer.classifier.scorer.choices
        fields = list(dict.fromkeys(key for choice in choices for key in choice.fields))
        if arguments.json:
            _print_json(results())
        elif arguments.csv:
            _print_csv(results(), fields)
        else:
            _print_table(results(), choices, fields, named=bool(arguments.language))
    return 1 if failures else 0


def _print_json(results: Results) -> None:
    print("[", end="")
    for index, (path, answer) in enumerate(results):
        record = json.dumps({"path": path, **to_builtins(answer)}, ensure_ascii=False)
        print("," if index else "", record, sep="\n", end="")
    print("\n]")


def _print_csv(results: Results, fields: Sequence[str]) -> None:
    write = row_writer(sys.stdout)
    columns = [*"path label name confidence status top5 quality".split(), *CELLS, "category"]
    write([*columns, *(f"field_{key}" if key in columns else key for key in fields)])
    for path, answer in results:
        dish = [answer.label or "", answer.name or "", f"{answer.confidence:.4f}", answer.status]
        top = ";".join(c.label.replace(";", ",") for c in answer.top[:5])
        looked_up = [*as_cells(answer.nutrition), answer.category or ""]
        write([path, *dish, top, answer.quality, *looked_up, *_cells(answer.fields, fields)])


def _print_table(
    results: Results, choices: Sequence[Choice], fields: Sequence[str], named: bool
) -> None:
    """Rows are printed as they come, so each column is as wide as it could ever be."""
    header = ["name" if named else "label", "confidence", "status", *fields]
    possible = [[c.name if named else c.label, "", "", *_cells(c.fields, fields)] for c in choices]
    widths = [max(map(_width, column)) for column in zip(header, *possible, strict=True)]
    widths[0], widths[2] = max(widths[0], len("(too dark)")), len("recognized")

    def print_row(cells: Sequence[str], path: str) -> None:
        padded = (
            cell + " " * (width - _width(cell)) for cell, width in zip(cells, widths, strict=True)
        )
        print(printable("  ".join([*padded, path])))

    for index, (path, answer) in enumerate(results):
        if index == 0:
            print_row(header, "path")
        cause = answer.quality.replace("_", " ") if answer.quality in NOTHING_TO_SEE else "none"
        dish = (answer.name if named else answer.label) or f"({cause})"
        confidence = f"{answer.confidence:10.1%}" if answer.label else ""
        print_row([dish, confidence, answer.status, *_cells(answer.fields, fields)], path)


def _cells(values: Mapping[str, Any], keys: Sequence[str]) -> list[str]:
    found = (values.get(key, "") for key in keys)
    return [v if isinstance(v, str) else json.dumps(v, ensure_ascii=False) for v in found]


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)
