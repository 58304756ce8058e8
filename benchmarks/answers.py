"""Measures a model's answers and menus: `python benchmarks/answers.py PHOTOS --model base`.

PHOTOS holds food101/test, world/test, chinese20/{train,val} and nonfood. With `--unlabelled`, the
photos that everyday.csv lists are scored too. Its labels are model-labelled.
"""

import argparse
import csv
from pathlib import Path

import numpy as np

from foodedge import Menu, Recognizer
from foodedge.files.folders import find_images

DRAWS = 3


def share(flags):
    return f"{np.mean(list(flags)):.1%}"


def by_folder(folder):
    return {path: [path.parent.name] for path in find_images(folder)}


def everyday(folder):
    with Path(__file__).with_name("everyday.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["split"] == "test"]
    return {folder / row["path"]: row["labels"].split(";") for row in rows}


def report(title, recognizer, names, answers):
    """A photo is wrong if the model has none of its names, as a label or an alias."""
    truths = [set(map(recognizer.classifier.catalogue.label_for, own)) for own in names]
    pairs = list(zip(answers, truths, strict=True))
    right = np.array([answer.label in truth - {None} for answer, truth in pairs])
    sure = np.array([answer.status == "recognized" for answer in answers])
    choices = recognizer.classifier.catalogue.choices
    families = [
        answer.category in {choices[label].category for label in truth - {None}}
        for answer, truth in pairs
        if answer.status == "unsure" and truth - {None}
    ]
    figures = {
        "known": share(truth != {None} for truth in truths),
        "top-1": share(right),
        "top-5": share(any(c.label in truth for c in answer.top) for answer, truth in pairs),
        "recognized": share(sure),
        "of those right": share(right[sure]),
        "category right where unsure": share(families),
        "not_food": share(answer.status == "not_food" for answer in answers),
        "with nutrition": share(answer.nutrition is not None for answer in answers if answer.label),
    }
    print(f"{title} ({len(answers)}):", " | ".join(map(" ".join, figures.items())))


def dishes(title, recognizer, photos, on_a_menu=False):
    classifier, names = recognizer.classifier, list(photos.values())
    encodings = list(classifier.encoder.encode_all(photos))
    report(title, recognizer, names, list(map(classifier.scorer, encodings)))
    if on_a_menu:
        menu = Menu(recognizer)
        for name in sorted({own[0] for own in names}):
            menu.add(name)
        recognizer.use_menu(menu)
        report(f"{title}, on a menu", recognizer, names, list(map(classifier.scorer, encodings)))
        recognizer.use_menu(None)


def scenes(recognizer, folder):
    statuses = np.array([answer.status for answer in recognizer.predict_many(find_images(folder))])
    print(
        f"{folder.name} ({len(statuses)}): not_food {share(statuses == 'not_food')}",
        f"| recognized {share(statuses == 'recognized')}",
    )


def menus(recognizer, folder, counts):
    """Under names that say nothing. Each draw takes the next photos, then leaves half off."""
    photos = by_folder(folder / "val")
    encodings = list(recognizer.classifier.encoder.encode_all(photos))
    names = {dish.name: f"dish {i}" for i, dish in enumerate(sorted((folder / "train").iterdir()))}
    truth = np.array([names[own[0]] for own in photos.values()])

    def answers(menu):
        recognizer.use_menu(menu)
        found = list(map(recognizer.classifier.scorer, encodings))
        right = np.array([answer.label for answer in found]) == truth
        return right, np.array([answer.status == "recognized" for answer in found])

    for count in counts:
        scores = []
        for draw in range(DRAWS):
            menu = Menu(recognizer)
            for dish, name in names.items():
                menu.add(name, list(find_images(folder / "train" / dish))[draw * count :][:count])
            top1 = answers(menu)[0].mean()
            for name in list(menu)[draw % 2 :: 2]:
                menu.remove(name)
            (right, sure), on = answers(menu), np.isin(truth, list(menu))
            scores.append([top1, sure[on].mean(), right[on & sure].mean(), sure[~on].mean()])
        print(
            "menu of {} photo(s): top-1 {:.1%}; half a menu: recognized {:.1%}, of those right "
            "{:.1%}, off the menu recognized {:.1%}".format(count, *np.mean(scores, 0))
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path)
    parser.add_argument("--model", default="base")
    parser.add_argument("--unlabelled", type=Path, metavar="DIR")
    parser.add_argument("--menu-photos", type=int, nargs="*", default=[1, 5, 10], metavar="N")
    given = parser.parse_args()
    recognizer = Recognizer(given.model)
    dishes("Food-101", recognizer, by_folder(given.photos / "food101/test"), on_a_menu=True)
    dishes("other cuisines", recognizer, by_folder(given.photos / "world/test"))
    scenes(recognizer, given.photos / "nonfood")
    if given.unlabelled:
        dishes("everyday foods", recognizer, everyday(given.unlabelled))
    menus(recognizer, given.photos / "chinese20", given.menu_photos)


if __name__ == "__main__":
    main()
