"""What the commands that answer for photos share: their options and their files."""

import argparse
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from foodedge import ImageError, Recognizer
from foodedge.cli.common import (
    Parser,
    add_backend_option,
    add_correction_option,
    add_menu_option,
    add_model_option,
    report,
)
from foodedge.files.folders import find_images
from foodedge.scoring.detections import is_number

T = TypeVar("T")


def add_photo_arguments(parser: Parser) -> None:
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


def open_recognizer(arguments: argparse.Namespace) -> Recognizer:
    return Recognizer(
        arguments.model,
        backend=arguments.backend,
        menu=arguments.menu,
        nutrition=arguments.nutrition,
        correct=arguments.correct,
        language=arguments.language,
    )


class Photos:
    """Each bad file gets a line on standard error, and the rest are still answered."""

    def __init__(self, given: Iterable[Path]) -> None:
        self.paths: list[Path] = []
        self.exit_status = 0
        for path in given:
            found = list(find_images(path, on_error=self.fail)) if path.is_dir() else [path]
            if not found:
                self.fail(ImageError(f"there are no photos in {path}"))
            self.paths += found

    def fail(self, error: ImageError) -> None:
        self.exit_status = 1
        report(error)

    def paired(self, results: Iterable[T | ImageError]) -> Iterator[tuple[str, T]]:
        for path, result in zip(self.paths, results, strict=True):
            if isinstance(result, ImageError):
                self.fail(result)
            else:
                yield str(path), result


def field_names(recognizer: Recognizer, numeric: bool = False) -> list[str]:
    """Those of the menu's dishes; with `numeric`, those that hold a number for some dish."""
    pairs = (pair for dish in recognizer.classifier.scorer.choices for pair in dish.fields.items())
    return list(dict.fromkeys(key for key, value in pairs if is_number(value) or not numeric))
