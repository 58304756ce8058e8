"""The `foodedge` command."""

from collections.abc import Sequence

from foodedge.cli import bench, detect, doctor, foods, menu, predict, stream
from foodedge.cli.common import Parser


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="foodedge", description="Food recognition that runs on the device.")
    parser.add_commands(predict, detect, stream, menu, foods, doctor, bench)
    return parser.run(argv)
