"""What each step of the SDK's preprocessing is worth, in top-1 and in time.

    python benchmarks/correction.py PHOTOS [--model NAME|BUNDLE] [--split val]

Each column adds one step to those on its left.
"""

import argparse
import timeit
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from foodedge import Recognizer
from foodedge.imaging.conditions import Conditions, corrected, measure
from foodedge.imaging.degradations import gaussian_noise, low_light
from foodedge.imaging.images import load_small
from foodedge.parallel import ordered_map
from foodedge_trainer.evaluation.evaluate import photos_to_score
from foodedge_trainer.evaluation.predictor import open_predictor
from foodedge_trainer.evaluation.robustness import SHORT_SIDE

STEPS = ("Nearest pixel", "Anti-aliased", "Gain", "Smoothing", "Second view")
CASES = {
    "Clean": lambda pixels, rng: pixels,
    **{f"Noise {s}": partial(gaussian_noise, sigma=s) for s in (0.1, 0.2)},
    **{f"Brightness {b}": partial(low_light, brightness=b) for b in (0.2, 0.05)},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("photos", type=Path)
    parser.add_argument("--model", default="nano")
    parser.add_argument("--split", default="val")
    given = parser.parse_args()
    plain, usual = Recognizer(given.model, correct=False), Recognizer(given.model)
    photos = photos_to_score(open_predictor(given.model), given.photos, given.split)[1]
    size = plain.manifest.preprocessing.size
    sources = list(ordered_map(lambda photo: load_small(photo.path, SHORT_SIDE), photos))

    def after_each_step(case: str, index: int) -> list[str]:
        pixels = CASES[case](sources[index], rng=np.random.default_rng(index))
        nearest = ImageOps.fit(Image.fromarray(pixels), (size, size), Image.Resampling.NEAREST)
        resized = plain.manifest.preprocessing.resized(pixels)
        found = measure(resized)
        brightened = corrected(resized, found._replace(noise=0))
        answers = map(plain.predict, (nearest, resized, brightened, corrected(resized, found)))
        return [answer.top[0].label for answer in (*answers, usual.predict(pixels))]

    print("| Photos |", *(f"{step} |" for step in STEPS), "\n" + "|---" * (len(STEPS) + 1) + "|")
    for case in CASES:
        found = np.array(list(ordered_map(partial(after_each_step, case), range(len(photos)))))
        right = found == [[photo.label] for photo in photos]
        print(f"| {case} |", *(f"{100 * share:.1f} |" for share in right.mean(0)), flush=True)

    frame = plain.manifest.preprocessing.resized(sources[0])
    for name, call in {
        "measuring": partial(measure, frame),
        "gain": partial(corrected, frame, Conditions(50, 0, 50)),
        "smoothing": partial(corrected, frame, Conditions(250, 20, 50)),
    }.items():
        print(f"{name}: {np.median(timeit.repeat(call, number=100, repeat=9)) * 10:.3f} ms")


if __name__ == "__main__":
    main()
