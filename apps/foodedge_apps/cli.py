"""The `foodedge-demo` command."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import platformdirs

from foodedge import SettingsError
from foodedge.cli.common import Parser, add_backend_option, add_model_option
from foodedge_apps.meals import MealLog
from foodedge_apps.session import Session


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="foodedge-demo", description="Recognise food in front of a camera.")
    add = parser.add_argument
    add("--source", help="a camera's number, csi, a URL, a pipeline, a video or a photo")
    add_model_option(parser)
    add_backend_option(parser)
    add("--menu", type=Path, metavar="FILE", help="default: menu.json in the data folder")
    add("--nutrition", type=Path, metavar="CSV", help="your own table, before the shipped one")
    add("--language", metavar="CODE", help="of the dishes' names, where the model has several")
    add(
        "--data-dir",
        type=Path,
        default=platformdirs.user_data_path("foodedge"),
        metavar="DIR",
        help="for taught dishes and the meal log (default: %(default)s)",
    )
    add(
        "--size",
        type=_size,
        default="800x480",
        metavar="WxH",
        help="of the window (default: %(default)s)",
    )
    add("--fullscreen", action="store_true", help="start on the whole screen")
    parser.set_defaults(action=_run)
    return parser.run(argv, extra="demo")


def _size(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"([1-9]\d{2,3})x([1-9]\d{2,3})", text)):
        raise argparse.ArgumentTypeError("give a size such as 800x480")
    return int(found[1]), int(found[2])


def _run(arguments: argparse.Namespace) -> None:
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        raise SettingsError("there is no display; `foodedge stream` works without one")
    from foodedge_apps.ui import show

    meals = MealLog(arguments.data_dir / "meals.sqlite")
    options = {key: vars(arguments)[key] for key in ("backend", "nutrition", "language")}
    with closing(Session(arguments.menu or arguments.data_dir / "menu.json", **options)) as session:
        session.use_model(arguments.model)
        session.open(arguments.source)
        show(session, meals, arguments.size, arguments.fullscreen)
