"""Test whether B is better than A on the same photos."""

import argparse
from pathlib import Path

from foodedge.cli.common import printable
from foodedge_trainer.cli.common import add_page_options, announce, print_json, print_table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = "a run, a folder of runs made with --seeds, or predictions"
    parser.add_argument("a", type=Path, metavar="A", help=f"the control: {kinds}")
    parser.add_argument("b", type=Path, metavar="B", help="what is tested, likewise")
    add_page_options(parser, "beside B")


def run(arguments: argparse.Namespace) -> None:
    from foodedge_trainer.reports import tables
    from foodedge_trainer.reports.comparison import compare
    from foodedge_trainer.reports.context import context_of
    from foodedge_trainer.reports.pages import write_comparison

    a, b = arguments.a.resolve(), arguments.b.resolve()
    comparison = compare(arguments.a, arguments.b)
    labels = [each.label for each in comparison.classes]
    context = context_of(Path(comparison.b.files[0]), labels, arguments.names)
    if arguments.json:
        print_json(comparison)
    else:
        print(*map(printable, tables.introduction(comparison)), sep="\n")
        print_table(*tables.sides(comparison))
        print_table(*tables.mcnemar(comparison))
        print("", *tables.conclusions(comparison), sep="\n")
    out = arguments.out or b.parent / f"{_short(b)}-against-{_short(a)}.html"
    write_comparison(out, comparison, context)
    announce(out, arguments)


def _short(source: Path) -> str:
    if source.is_dir():
        return source.name
    return source.parent.name if source.stem == "predictions" else source.stem
