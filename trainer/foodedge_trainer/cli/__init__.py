"""The `trainer` command. Heavy libraries are imported only once the arguments are known good."""

from collections.abc import Sequence

from foodedge.cli.common import Parser
from foodedge_trainer.cli import check, compare, distill, evaluate, report, train


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="trainer", description="Train, distil and score food recognisers.")
    parser.add_commands(check, train, distill, evaluate, report, compare)
    return parser.run(argv, extra="train")
