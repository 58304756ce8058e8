"""Runs the demo, and keeps a file up to date with each text on the screen and where it is."""

import json
import sys
from pathlib import Path

from foodedge.files.folders import write_atomically
from foodedge_apps import choosing, cli, ui

REPORT = Path(sys.argv[1])


def report(_):
    from kivy.app import App
    from kivy.core.window import Window

    texts = []
    for widget in Window.children[0].walk(restrict=True):
        name = getattr(widget, "text", "") or getattr(widget, "hint_text", "")
        name = name or ("slider" if hasattr(widget, "value_pos") else "")
        x, y = widget.to_window(*widget.center)
        if name and 0 < x < Window.width and 0 < y < Window.height and not widget.disabled:
            texts.append([name, round(Window.left + x), round(Window.top + Window.height - y)])
    write_atomically(REPORT, json.dumps(texts).encode())
    if (drop := REPORT.with_name("drop")).exists():  # xdotool cannot drag a file
        Window.dispatch("on_drop_file", drop.read_bytes(), 0, 0)
        drop.unlink()
    if REPORT.with_name("quit").exists():
        REPORT.with_name("quit").unlink()
        App.get_running_app().stop()


def configure_and_report(*arguments, configure=ui.configure):
    configure(*arguments)
    from kivy.clock import Clock

    Clock.schedule_interval(report, 0.1)


choosing.DEVICES, ui.configure = REPORT.with_name("no cameras"), configure_and_report
sys.exit(cli.main(sys.argv[2:]))
