"""Recognise food in a camera's picture or a video, as a line of JSON for each frame."""

import argparse
import json
from contextlib import closing

from msgspec import to_builtins

from foodedge import Recognizer
from foodedge.cli.common import add_backend_option, add_menu_option, add_model_option
from foodedge.video.sources import USUAL_FPS
from foodedge.video.streams import timed_answers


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
    parser.add_argument(
        "--no-steadying", dest="steady", action="store_false", help="no smoothing over time"
    )
    parser.add_argument(
        "--changes", action="store_true", help="print only when the label or the status changes"
    )


def run(arguments: argparse.Namespace) -> None:
    last = None
    with (
        Recognizer(arguments.model, backend=arguments.backend, menu=arguments.menu) as recognizer,
        closing(
            timed_answers(recognizer, arguments.source, arguments.steady, USUAL_FPS, False)
        ) as timed,
    ):
        for time, answer in timed:
            if not (arguments.changes and last == (answer.label, answer.status)):
                record = {"time": round(time, 3), **to_builtins(answer)}
                print(json.dumps(record, ensure_ascii=False), flush=True)
            last = (answer.label, answer.status)
