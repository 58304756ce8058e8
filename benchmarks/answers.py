"""Measures a model's statuses and menus: `python benchmarks/answers.py PHOTOS --model base`.

PHOTOS holds food101/test, chinese20/{train,val}, and nonfood.
"""

import argparse
from pathlib import Path

import numpy as np

from foodedge import Menu, Recognizer
from foodedge.files.folders import find_images
from foodedge_trainer.reports.metrics import measure
from foodedge_trainer.reports.predictions import Prediction, Predictions

NEARLY_KNOWN = ("dumplings", "yangzhou_fried_rice", "steamed_stuffed_bun")
DRAWS = 3


def share(flags):
    return f"{np.mean(list(flags)):.1%}"


def statuses(recognizer, photos, unknown):
    paths = list(find_images(photos / "food101/test"))
    answers = list(recognizer.predict_many(paths))
    right = np.array([a.label == p.parent.name for a, p in zip(answers, paths, strict=True)])
    sure = np.array([answer.status == "recognized" for answer in answers])
    rows = [
        Prediction(str(p), p.parent.name, a.confidence, [a.label or ""])
        for a, p in zip(answers, paths, strict=True)
    ]
    print(
        "top-1", share(right), "| recognized", share(sure), "| of those right", share(right[sure])
    )
    metrics = measure(Predictions(photos, rows))
    print(f"calibration error {metrics.calibration_error:.3f}")
    print("food called not_food", share(answer.status == "not_food" for answer in answers))
    scenes = recognizer.predict_many(find_images(photos / "nonfood"))
    print("non-food called not_food", share(answer.status == "not_food" for answer in scenes))
    print(
        "unknown dishes recognized",
        share(recognizer.classifier.scorer(r).status == "recognized" for r in unknown),
    )


def menus(recognizer, dishes, readings, truth):
    """Each draw takes the next photos of each dish. The last lines leave half of the dishes off."""
    for count in (1, 5, 10):
        scores = []
        for draw in range(DRAWS):
            menu = Menu(recognizer)
            for dish in dishes:
                menu.add(dish.name, list(find_images(dish))[draw * count : (draw + 1) * count])
            recognizer.use_menu(menu)
            labels = np.array([recognizer.classifier.scorer(reading).label for reading in readings])
            for dish in dishes[draw % 2 :: 2]:
                menu.remove(dish.name)
            recognizer.use_menu(menu)
            answers = list(map(recognizer.classifier.scorer, readings))
            sure = np.array([answer.status == "recognized" for answer in answers])
            right = np.array([answer.label for answer in answers]) == truth
            on = np.isin(truth, list(menu))
            scores.append(
                [
                    (labels == truth).mean(),
                    sure[on].mean(),
                    right[on & sure].mean(),
                    sure[~on].mean(),
                ]
            )
        print(
            "menu of {} photo(s): top-1 {:.1%}; half a menu: recognized {:.1%}, of those right "
            "{:.1%}, off the menu recognized {:.1%}".format(count, *np.mean(scores, 0))
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path)
    parser.add_argument("--model", default="base")
    arguments = parser.parse_args()
    recognizer, chinese = Recognizer(arguments.model), arguments.photos / "chinese20"
    paths = list(find_images(chinese / "val"))
    readings = list(recognizer.classifier.encoder.encode_all(paths))
    truth = np.array([path.parent.name for path in paths])
    unknown = [r for r, dish in zip(readings, truth, strict=True) if dish not in NEARLY_KNOWN]
    statuses(recognizer, arguments.photos, unknown)
    menus(recognizer, sorted((chinese / "train").iterdir()), readings, truth)


if __name__ == "__main__":
    main()
