"""Options and output that several of the trainer's commands have."""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec

from foodedge.cli.common import printable

DATA_HELP = "a folder for each dish, a public data set as downloaded, or a CSV of path and label"


def add_data_option(parser: argparse.ArgumentParser, required: bool = True) -> None:
    parser.add_argument("--data", type=Path, required=required, metavar="DIR", help=DATA_HELP)


def add_page_options(parser: argparse.ArgumentParser, default_page: str) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON alone, not a summary")
    parser.add_argument(
        "--out", type=Path, metavar="FILE.html", help=f"the page (default: {default_page})"
    )
    parser.add_argument(
        "--names", type=Path, metavar="FILE", help="class names, in columns such as label,en,zh"
    )


def announce(page: Path, arguments: argparse.Namespace) -> None:
    if not arguments.json:
        print(f"\nWrote {page}")


def print_json(value: object) -> None:
    print(msgspec.json.format(msgspec.json.encode(value)).decode())


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], left: int = 1) -> None:
    """The first `left` columns are text, and the rest figures. No cell is read as markup."""
    from rich import box, console, table

    grid = table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column, heading in enumerate(headings):
        grid.add_column(heading, justify="left" if column < left else "right", overflow="fold")
    for row in rows:
        grid.add_row(*map(printable, row))
    console.Console(markup=False, emoji=False).print("", grid)
