"""Measures `stream`: `python benchmarks/video.py PHOTOS [--minutes 10]`. Linux only.

PHOTOS holds sushi.mp4 and food101/test.
"""

import argparse
import itertools
import time
from contextlib import closing
from pathlib import Path

import numpy as np

from foodedge import Recognizer
from foodedge.files.folders import find_images
from foodedge.imaging import degradations
from foodedge.imaging.images import load_image, load_small
from foodedge.imaging.resizing import resize
from foodedge.video.sources import Video

FPS, DISHES, FRAMES_A_DISH = 30, 20, 60


def handheld(photo, rng):
    """Two seconds of a shaky, grainy camera over a photo."""
    pixels = load_image(photo)
    side = int(0.8 * min(pixels.shape[:2]))
    room = np.array(pixels.shape[:2]) - side
    for place in (0.5 + rng.normal(0, 0.05, (FRAMES_A_DISH, 2)).cumsum(0)).clip(0, 1):
        top, left = (place * room).astype(int)
        yield degradations.gaussian_noise(pixels[top : top + side, left : left + side], 0.02, rng)


def changes(labels):
    return sum(a != b for a, b in itertools.pairwise(labels))


def steadiness(recognizer, photos):
    with closing(Video(photos / "sushi.mp4")) as video:
        shots = [(load_small(shot.pixels, 256), shot.time) for shot in video]
    rng = np.random.default_rng(0)
    folders = sorted((photos / "food101/test").iterdir())[::5][:DISHES]
    cut = [frame for folder in folders for frame in handheld(next(find_images(folder)), rng)]
    for steady in (False, True):
        sushi = recognizer.stream(
            (pixels for pixels, _ in shots), steady=steady, fps=1 / shots[1][1]
        )
        labels = [answer.label for answer in recognizer.stream(cut, steady=steady)]
        parts = np.array(labels, object).reshape(DISHES, FRAMES_A_DISH)
        # Until the dish before is no longer the answer.
        delays = [np.argmax(now != before[-1]) / FPS for before, now in itertools.pairwise(parts)]
        print(
            f"steady={steady}: {changes([a.label for a in sushi])} changes in {len(shots)} frames "
            f"of sushi.mp4; {changes(labels)} over {DISHES} dishes, and a switch takes "
            f"{np.median(delays):.2f} s, or {max(delays):.2f} s at most"
        )


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


def load(recognizer, photos, minutes):
    """720p at 30 frames a second, with a new picture in every frame."""
    paths = itertools.islice(find_images(photos / "food101/test"), 0, None, 40)
    frames = [resize(load_image(path), 1280, 720) for path in paths]

    def camera():
        for index in range(round(minutes * 60 * FPS)):
            time.sleep(max(started + index / FPS - time.monotonic(), 0))
            yield frames[index % len(frames)]

    started, used = time.monotonic(), time.process_time()
    memory = [
        megabytes() for index, _ in enumerate(recognizer.stream(camera())) if index % FPS == 0
    ]
    cores = (time.process_time() - used) / (time.monotonic() - started)
    print(
        f"{cores:.2f} of a core; {memory[1]:.1f} MB after a second, and {memory[-1]:.1f} at the end"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path)
    parser.add_argument("--model", default="nano")
    parser.add_argument("--minutes", type=float, default=0.25, help="of the load; 0 skips it")
    arguments = parser.parse_args()
    recognizer = Recognizer(arguments.model)
    if arguments.minutes:
        load(recognizer, arguments.photos, arguments.minutes)
    steadiness(recognizer, arguments.photos)


if __name__ == "__main__":
    main()
