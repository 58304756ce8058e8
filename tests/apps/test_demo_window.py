"""The demo in a real window, with real clicks. FOODEDGE_SCREENSHOTS names a folder for pictures."""

import csv
import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageGrab

from foodedge.bundles.bundle import SHIPPED
from foodedge.imaging.images import load_image
from foodedge.imaging.resizing import resize
from samples import EXAMPLE, texture, write_video

HAS_SCREEN = shutil.which("Xvfb") and shutil.which("xdotool")
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not HAS_SCREEN, reason="needs Xvfb and xdotool")]
NAME = "[b]宫保鸡丁[/b]"


class Screen:
    def __init__(self, display, size, home):
        self.display, self.size, self.home = display, size, home
        self.report = home / ".report" / "texts.json"
        self.report.parent.mkdir()
        self.env = {k: v for k, v in os.environ.items() if not k.startswith("XDG")}
        self.env |= {"DISPLAY": display, "HOME": str(home), "LC_ALL": "C.UTF-8"}

    @contextmanager
    def demo(self, *options):
        self.report.write_text("[]")
        script = Path(__file__).with_name("watched_demo.py")
        command = [sys.executable, script, self.report, "--size", self.size, *options]
        with subprocess.Popen(command, env=self.env, cwd=self.home) as self.process:
            try:
                self.see("Full screen")
                self.xdotool("search", "--pid", self.process.pid, "windowfocus")
                yield
                self.report.with_name("quit").touch()
                assert self.process.wait(30) == 0
            finally:
                self.process.kill()

    def see(self, pattern):
        """Waits for a text, and gives the points where it is."""
        deadline = time.monotonic() + 60
        while True:
            texts = json.loads(self.report.read_text())
            if points := [point for text, *point in texts if re.fullmatch(pattern, text)]:
                return points
            assert self.process.poll() is None
            assert time.monotonic() < deadline, texts
            time.sleep(0.05)

    def click(self, pattern, which=-1):
        self.see(pattern)
        time.sleep(0.3)  # for the layout to settle
        self.xdotool("mousemove", *self.see(pattern)[which], "sleep", 0.05, "click", 1)

    def type(self, text):
        """xdotool maps a key to a Chinese character only while it waits, so it must wait long."""
        for count, character in enumerate(text, 1):
            self.xdotool("type", "--delay", 12 if character.isascii() else 2000, character)
            self.see(re.escape(text[:count]))

    def drop(self, path):
        self.report.with_name("dropping").write_bytes(os.fsencode(path))
        self.report.with_name("dropping").rename(self.report.with_name("drop"))

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=True)

    def picture(self, name):
        time.sleep(0.3)
        picture = ImageGrab.grab(xdisplay=self.display)
        if folder := os.environ.get("FOODEDGE_SCREENSHOTS"):
            picture.save(Path(folder, f"{self.size}-{name}.png"))
        return np.asarray(picture)


@pytest.fixture(params=["800x480", "1440x900"])
def screen(request, tmp_path):
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{request.param}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield Screen(f":{server.stdout.readline().strip()}", request.param, tmp_path)
        server.terminate()


def test_a_day_at_the_stand(screen, tmp_path):
    shutil.copy(EXAMPLE, tmp_path)
    (tmp_path / os.fsdecode(b"z\xb2\xcb.jpg")).touch()
    Image.fromarray(texture("beans", 0)).save(tmp_path / "豆.png")
    Image.open(EXAMPLE).crop((60, 60, 120, 120)).save(tmp_path / "doubt.png")
    Image.new("RGB", (640, 480), "grey").save(tmp_path / "wall.png")
    pancakes = resize(load_image(EXAMPLE), 320, 240)
    video = write_video(tmp_path / "clip.avi", [np.roll(pancakes, x, 1) for x in range(20)])

    (tmp_path / "own.csv").write_text("label,kcal_100g,portion_g\npancakes,280,100")
    with screen.demo("--model", "nano", "--nutrition", "own.csv"):
        screen.see(r"No camera.\n.*")
        screen.picture("no-camera")
        screen.click("Open a file")
        screen.see("clip.avi")
        screen.picture("files")
        screen.click("pancakes.jpg")
        screen.see("Recognised")
        shown = screen.picture("recognised")
        red, _, blue = shown[len(shown) // 3, : shown.shape[1] // 2].mean(0)
        assert red > blue + 20  # the photo is there, in its own colours
        screen.click(r"\+")
        screen.see("125 g")
        screen.click("Log this meal")
        screen.see("Logged Pancakes, 125 g")
        screen.click("slider", 0)
        screen.see("Noise 0.10")
        screen.picture("noise")

    with screen.demo("--model", "nano", "--source", video):
        screen.see(r"\d+ fps.*nano on openvino.*clip.avi")
        screen.see("Pancakes")
        screen.click("Pause")
        screen.see("paused.*")
        screen.xdotool("key", "space")
        screen.see(r"\d+ fps.*")
        screen.drop(tmp_path / "wall.png")
        screen.see("No food")
        screen.picture("no-food")
        screen.drop(tmp_path / "豆.png")
        screen.see(".*豆.png")
        screen.click("Teach")
        screen.click("Keyboard")
        screen.click("q")
        screen.see("Q")
        screen.picture("keyboard")
        screen.click("Delete")
        screen.click("Its name")
        screen.type(NAME)
        screen.click("Take a shot")
        screen.picture("teaching")
        screen.click("Save")
        screen.see("Recognised")

    Image.fromarray(texture("beans", 9)).save(tmp_path / "豆.png")
    own = shutil.copytree(SHIPPED["nano"], tmp_path / "own")
    with screen.demo("--model", own, "--source", tmp_path / "豆.png"):
        screen.see(re.escape(NAME))
        screen.click("Model")
        screen.picture("models")
        screen.xdotool("key", "Down", "Down", "Return")
        screen.see(".*nano on openvino.*")
        screen.see("Recognised")
        screen.picture("taught")
        screen.click("Log this meal")
        screen.click("Today")
        screen.see(r"At least \d+ kcal.*")
        screen.picture("today")
        screen.click("Export CSV")
        screen.see("Saved .*")
        screen.click("Close")
        screen.click("Teach")
        screen.click("Your dishes")
        screen.click("Remove")
        screen.picture("dishes")
        screen.click(r"Really\?")
        screen.see("Removed .*")
        screen.click("Cancel")
        screen.drop(tmp_path / "doubt.png")
        screen.see("Not sure")
        screen.picture("unsure")
        screen.xdotool("key", "2")
        screen.see("Your choice")

    [exported] = tmp_path.glob("Documents/*.csv")
    rows = list(csv.DictReader(exported.read_text("utf-8-sig").splitlines()))
    assert [(row["name"], row["grams"]) for row in rows] == [("Pancakes", "125.0"), (NAME, "100.0")]


@pytest.mark.parametrize("screen", ["800x480"], indirect=True)
def test_frames_of_one_size_share_one_rgb_texture(screen):
    code = """
import numpy as np
from foodedge_apps.ui import configure
configure((800, 480), False)
from foodedge_apps.ui.widgets import Picture
picture, textures = Picture(), []
for level in range(3):
    picture.show(np.full((48, 64, 3), level, np.uint8))
    textures.append(picture.texture)
print(len(set(map(id, textures))), picture.texture.colorfmt)
"""
    printed = subprocess.check_output([sys.executable, "-c", code], env=screen.env, text=True)
    assert printed.split() == ["1", "rgb"]
