"""Train a model on labels."""

import argparse

from foodedge_trainer.cli.common import add_data_option
from foodedge_trainer.cli.run_options import add_run_options, train_runs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_option(parser)
    add_run_options(parser, "train")


def run(arguments: argparse.Namespace) -> None:
    train_runs("train", arguments)
