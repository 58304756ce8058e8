"""Train a compact student from a teacher."""

import argparse
from pathlib import Path

from foodedge_trainer.cli.common import add_data_option
from foodedge_trainer.cli.run_options import add_run_options, train_runs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_option(parser, required=False)
    parser.add_argument(
        "--names", type=Path, metavar="FILE", help="dish names, one on each line; needs no labels"
    )
    add_run_options(parser, "distill")


def run(arguments: argparse.Namespace) -> None:
    train_runs("distill", arguments, arguments.names)
