"""Recognise the food in photos, or in folders of them."""

import argparse
import json
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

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

Results = Iterable[tuple[str, Answer]]


def add_arguments(parser: Parser) -> None:
    parser.photos_go_anywhere = True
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
    parser.add_argument(
        "--language", metavar="CODE", help="of the names in JSON and CSV, such as zh"
    )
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
        if arguments.json:
            _print_json(results())
        elif arguments.csv:
            _print_csv(results())
        else:
            _print_table(results(), recognizer.labels)
    return 1 if failures else 0


def _print_json(results: Results) -> None:
    print("[", end="")
    for index, (path, answer) in enumerate(results):
        record = json.dumps({"path": path, **to_builtins(answer)}, ensure_ascii=False)
        print("," if index else "", record, sep="\n", end="")
    print("\n]")


def _print_csv(results: Results) -> None:
    write = row_writer(sys.stdout)
    write(["path", "label", "name", "confidence", "status", "top5", "quality", *CELLS])
    for path, answer in results:
        dish = [answer.label or "", answer.name or "", f"{answer.confidence:.4f}"]
        ranking = [
            answer.status,
            ";".join(c.label.replace(";", ",") for c in answer.top[:5]),
            answer.quality,
        ]
        write([path, *dish, *ranking, *as_cells(answer.nutrition)])


def _print_table(results: Results, labels: Sequence[str]) -> None:
    width = max(map(_width, ["(too dark)", *labels]))

    def print_row(label: str, confidence: str, status: str, path: str) -> None:
        padded = printable(label) + " " * (width - _width(label))
        print(f"{padded}  {confidence:>10}  {status:<10}  {printable(path)}")

    for index, (path, answer) in enumerate(results):
        if index == 0:
            print_row("label", "confidence", "status", "path")
        if answer.label is None:
            cause = answer.quality.replace("_", " ") if answer.quality in NOTHING_TO_SEE else "none"
            print_row(f"({cause})", "", answer.status, path)
        else:
            print_row(answer.label, f"{answer.confidence:.1%}", answer.status, path)


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)
