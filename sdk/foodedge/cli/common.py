"""What all the commands share: one line and a non-zero exit for bad input."""

import argparse
import io
import logging
import os
import sys
import warnings
from collections.abc import Sequence
from types import ModuleType
from typing import Any, NoReturn

import foodedge
from foodedge.backends import BACKENDS
from foodedge.bundles.bundle import DEFAULT_MODEL
from foodedge.errors import reason


class Parser(argparse.ArgumentParser):
    """Each subcommand sets `action`: a function of the arguments that returns the exit status."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)
        self.intermixed = False

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        """argparse has no intermixed parsing for subcommands, so one that wants it says so."""
        if not self.intermixed or "--" in args:
            return super().parse_known_args(args, namespace)
        self.intermixed = False  # the next call comes back here
        return self.parse_known_intermixed_args(args, namespace)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"error: {message} (see `{self.prog} --help`)\n")

    def add_commands(self, *modules: ModuleType) -> None:
        """Each is named for its command, and has a summary, `add_arguments` and `run`."""
        commands = self.add_subparsers(required=True, metavar="COMMAND")
        for module in modules:
            name = module.__name__.rpartition(".")[2]
            command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
            module.add_arguments(command)
            command.set_defaults(action=module.run)

    def run(self, argv: Sequence[str] | None, extra: str = "") -> int:
        """`extra` names the optional dependencies that this command needs."""
        self.add_argument("--version", action="version", version=foodedge.__version__)
        arguments = self.parse_args(argv)
        _set_up_output()
        try:
            return int(arguments.action(arguments) or 0)
        except BrokenPipeError:  # as in `| head`
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except foodedge.FoodEdgeError as error:
            report(error)
        except OSError as error:
            report(f"{error.filename}: {error.strerror}" if error.filename else error)
        except MemoryError as error:
            report(reason(error))
        except ModuleNotFoundError as error:
            if not extra:
                raise
            report(f"{error.name} is missing; install foodedge with its `{extra}` extra")
        except KeyboardInterrupt:
            print("interrupted", file=sys.stderr)
            return 130
        return 1


def add_model_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model",
        default=DEFAULT_MODEL,
        metavar="NAME|BUNDLE",
        help="a shipped model or a bundle's folder (default: %(default)s)",
    )


def add_menu_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--menu", metavar="FILE", help="answer from this menu")


def add_correction_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--no-correction",
        dest="correct",
        action="store_false",
        help="leave dim and noisy photos as they are",
    )


def add_backend_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--backend",
        default="auto",
        choices=["auto", *BACKENDS],
        help="the runtime for a bundle (default: %(default)s)",
    )


def report(error: object) -> None:
    print(f"error: {printable(str(error))}", file=sys.stderr)


def printable(text: str) -> str:
    """Text that stays on its line, and that a terminal cannot take for a command."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def _set_up_output() -> None:
    warnings.filterwarnings("ignore", module="PIL")  # of odd EXIF tags, and names no file
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    for name in ("foodedge", "foodedge_trainer", "foodedge_exporters"):
        logger = logging.getLogger(name)
        logger.handlers, logger.propagate = [_Stderr()], False
        logger.setLevel(logging.INFO)


class _Stderr(logging.Handler):
    """Looks `sys.stderr` up each time, so that a progress bar can keep lines above itself."""

    def emit(self, record: logging.LogRecord) -> None:
        prefix = "warning: " if record.levelno >= logging.WARNING else ""
        print(prefix + printable(record.getMessage()), file=sys.stderr, flush=True)
