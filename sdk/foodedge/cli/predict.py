"""Recognise the food in photos, or in folders of them."""

import argparse
import sys
from collections.abc import Iterable, Sequence

from msgspec import to_builtins

from foodedge import Answer
from foodedge.cli import printing
from foodedge.cli.common import Parser
from foodedge.cli.photos import Photos, add_photo_arguments, field_names, open_recognizer
from foodedge.files.tables import row_writer
from foodedge.scoring.scorer import Choice

Results = Iterable[tuple[str, Answer]]


def add_arguments(parser: Parser) -> None:
    add_photo_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    photos = Photos(arguments.paths)
    with open_recognizer(arguments) as recognizer:
        results = photos.paired(recognizer.predict_many(photos.paths, return_errors=True))
        choices, fields = recognizer.classifier.scorer.choices, field_names(recognizer)
        if arguments.json:
            printing.print_json({"path": path, **to_builtins(answer)} for path, answer in results)
        elif arguments.csv:
            _print_csv(results, fields)
        else:
            _print_table(results, choices, fields, named=bool(arguments.language))
    return photos.exit_status


def _print_csv(results: Results, fields: Sequence[str]) -> None:
    write = row_writer(sys.stdout)
    write(printing.csv_header(printing.COLUMNS, fields))
    for path, answer in results:
        write([*printing.csv_cells(path, answer), *printing.field_cells(answer.fields, fields)])


def _print_table(
    results: Results, choices: Sequence[Choice], fields: Sequence[str], named: bool
) -> None:
    """Rows are printed as they come, so each column is as wide as it could ever be."""
    header = printing.table_header(fields, named)
    possible = [
        [c.name if named else c.label, "", "recognized", *printing.field_cells(c.fields, fields)]
        for c in choices
    ]
    widths = printing.column_widths([header, *possible])
    widths[0] = max(widths[0], len("(too dark)"))
    for index, (path, answer) in enumerate(results):
        if index == 0:
            printing.print_row(header, widths, "path")
        printing.print_row(printing.table_cells(answer, fields, named), widths, path)
