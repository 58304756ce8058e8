"""Summarise a predictions file, and write it up as a web page."""

import argparse
from pathlib import Path

from foodedge.cli.common import printable
from foodedge_trainer.cli.common import add_page_options, announce, print_json, print_table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "predictions", type=Path, metavar="PREDICTIONS.csv", help="or a folder that holds one"
    )
    add_page_options(parser, "beside the predictions")
    parser.add_argument(
        "--photos", type=Path, metavar="DIR", help="the scored split's folder, if it has moved"
    )


def run(arguments: argparse.Namespace) -> None:
    from foodedge_trainer.reports import tables
    from foodedge_trainer.reports.context import context_of
    from foodedge_trainer.reports.metrics import measure
    from foodedge_trainer.reports.pages import write_report
    from foodedge_trainer.reports.predictions import read_predictions

    predictions = read_predictions(arguments.predictions)
    metrics = measure(predictions)
    context = context_of(predictions.file, [s.label for s in metrics.per_class], arguments.names)
    if arguments.json:
        print_json(vars(metrics) | {"model": context.model, "trained_on": context.trained_on})
    else:
        print(f"{metrics.photos:,} photos, {len(metrics.per_class)} classes")
        for line in filter(None, (tables.model_line(context), context.left_out)):
            print(printable(line))
        print(", ".join(f"{name} {value}" for name, value in tables.headline(metrics)))
        print_table(*tables.averages(metrics))
        if metrics.confused_pairs:
            print_table(*tables.classes(metrics.worst_classes[:5], context, "Worst classes"))
            print_table(*tables.confusions(metrics.confused_pairs[:5], context))
    out = arguments.out or predictions.file.with_suffix(".html")
    write_report(out, predictions, metrics, context, arguments.photos)
    announce(out, arguments)
