"""The window. Kivy reads its settings as it is imported, so they come first."""

import logging
import os

from foodedge.imaging.fonts import SHIPPED_FONT
from foodedge_apps.meals import MealLog
from foodedge_apps.session import Session

SMALLEST = (800, 480)


def show(session: Session, meals: MealLog, size: tuple[int, int], fullscreen: bool) -> None:
    """Until the window is closed."""
    configure(size, fullscreen)
    from foodedge_apps.ui.app import DemoApp

    DemoApp(session, meals).run()


def configure(size: tuple[int, int], fullscreen: bool) -> None:
    os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1")
    os.environ.update(KIVY_LOG_MODE="PYTHON", KIVY_NO_CONSOLELOG="1")
    logging.getLogger("kivy").addHandler(logging.NullHandler())
    from kivy.config import Config

    Config.set("kivy", "default_font", str(["Roboto", str(SHIPPED_FONT)]))  # Roboto has no Chinese
    Config.set("kivy", "exit_on_escape", "0")
    Config.remove_section("input")  # SDL reports touches; Kivy's own probes would double them
    Config.add_section("input")
    Config.set("input", "mouse", "mouse,disable_multitouch")
    Config.set("graphics", "fullscreen", "auto" if fullscreen else "0")
    for side, wanted, least in zip(("width", "height"), size, SMALLEST, strict=True):
        Config.set("graphics", side, str(wanted))
        Config.set("graphics", f"minimum_{side}", str(min(wanted, least)))
