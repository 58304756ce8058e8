"""Recognise food in a camera's picture or a video, as a line of JSON for each frame."""

import argparse
from collections.abc import Generator
from contextlib import closing
from typing import Any

from msgspec import to_builtins

from foodedge import Recognizer
from foodedge.cli.common import add_backend_option, add_menu_option, add_model_option
from foodedge.cli.detect import as_record
from foodedge.cli.photos import field_names
from foodedge.cli.printing import as_json
from foodedge.video.sources import USUAL_FPS
from foodedge.video.streams import timed_answers, timed_detections

Lines = Generator[tuple[float, object, dict[str, Any]], None, None]  # time, state and record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        nargs="?",
        default="0",
        metavar="SOURCE",
        help="a camera's number, csi, a URL, a GStreamer pipeline or a file (default: %(default)s)",
    )
    add_model_option(parser)
    add_backend_option(parser)
    add_menu_option(parser)
    way = parser.add_mutually_exclusive_group()
    way.add_argument("--detect", action="store_true", help="find and follow every food in view")
    way.add_argument(
        "--no-steadying", dest="steady", action="store_false", help="no smoothing over time"
    )
    parser.add_argument(
        "--changes", action="store_true", help="print only when a label or a status changes"
    )


def run(arguments: argparse.Namespace) -> None:
    last, lines = None, _detections if arguments.detect else _answers
    with (
        Recognizer(arguments.model, backend=arguments.backend, menu=arguments.menu) as recognizer,
        closing(lines(recognizer, arguments)) as timed,
    ):
        for time, state, record in timed:
            if not (arguments.changes and state == last):
                print(as_json({"time": round(time, 3), **record}), flush=True)
            last = state


def _answers(recognizer: Recognizer, arguments: argparse.Namespace) -> Lines:
    source, steady = arguments.source, arguments.steady
    with closing(timed_answers(recognizer, source, steady, USUAL_FPS, False)) as timed:
        for time, answer in timed:
            yield time, (answer.label, answer.status), to_builtins(answer)


def _detections(recognizer: Recognizer, arguments: argparse.Namespace) -> Lines:
    summed = field_names(recognizer, numeric=True)
    with closing(timed_detections(recognizer, arguments.source, USUAL_FPS, False)) as timed:
        for time, foods in timed:
            yield time, {(f.track_id, f.label, f.status) for f in foods}, as_record(foods, summed)
