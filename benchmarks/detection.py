"""Measures the names that boxes get, and menus on one table: `python benchmarks/detection.py`.

`--trays` has a folder of photos for each source, and `boxes.csv`, whose columns are path, label,
left, top, right and bottom, in fractions of the photo. `--table` has `teach` and `test`, with a
folder for each food, all on the same plates.
"""

import argparse
import csv
from collections import defaultdict
from pathlib import Path

import numpy as np
from answers import share
from msgspec.structs import replace

from foodedge import Menu, Recognizer
from foodedge.files.folders import find_images
from foodedge.inference.detector import iou

SIDES = ("left", "top", "right", "bottom")
NO_NAMES = ("plate", "glass")
SHOTS = 5


def read_boxes(folder):
    """By source and then by photo, each box's label and corners."""
    sources = defaultdict(lambda: defaultdict(list))
    with (folder / "boxes.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            if row["label"] not in NO_NAMES:
                box = row["label"], np.float32([row[side] for side in SIDES])
                sources[row["path"].partition("/")[0]][folder / row["path"]].append(box)
    return sources


def found_in(classifier, photos):
    """The label and the encoding of each true box that is found, at an IoU of 0.5."""
    for path, boxes in photos:
        scene = classifier.locate(classifier.localizer.load(path)[0])
        overlaps = iou(np.array([corners for _, corners in boxes]), scene.boxes.corners)
        hits = np.flatnonzero(overlaps.max(1, initial=0) >= 0.5)
        encodings = classifier.localizer.encode_boxes(scene, [overlaps[i].argmax() for i in hits])
        yield from zip((boxes[i][0] for i in hits), encodings, strict=True)


def taught(recognizer, photos, labels):
    """From a few crops of each dish, under names that say nothing to the model."""
    menu, localizer, examples = Menu(recognizer), recognizer.classifier.localizer, defaultdict(list)
    for path, boxes in photos:
        for label, corners in dict(boxes).items():
            examples[label].append((path, corners))
    for label in sorted(labels):
        if len(own := examples[label]) >= SHOTS:
            shots = own[:: len(own) // SHOTS][:SHOTS]
            crops = [localizer.crop(localizer.load(path)[0], box).whole for path, box in shots]
            menu.add(label, crops, label="")
    return menu


def names(recognizer, source, photos, count):
    """Every second photo is for teaching. Each row counts the boxes whose name it could give."""
    photos, classifier = sorted(photos.items()), recognizer.classifier
    tested = photos[::2][:: max(len(photos) // (2 * count), 1)][:count]
    found, label_for = list(found_in(classifier, tested)), classifier.catalogue.label_for
    print(f"{source}: found {len(found)} of {sum(len(boxes) for _, boxes in tested)} boxes")
    known = Menu(recognizer)
    for label in sorted({label_for(name) for _, boxes in photos for name, _ in boxes} - {None}):
        known.add(label)
    by_photos = taught(recognizer, photos[1::2], {label for label, _ in found})
    for title, menu, name_of in [
        ("vocabulary", None, label_for),
        (f"menu of {len(known)} names", known, label_for),
        (f"menu of {len(by_photos)} dishes from photos", by_photos, str),
    ]:
        if menu is None or len(menu):
            recognizer.use_menu(menu)
            own = [(name_of(label), e) for label, e in found if name_of(label) in recognizer.labels]
            report(title, [(label, classifier.scorer(encoding)) for label, encoding in own])
    recognizer.use_menu(None)


def report(title, pairs):
    right = np.array([answer.label == label for label, answer in pairs])
    sure = np.array([answer.status == "recognized" for _, answer in pairs])
    print(
        f"  {title} ({len(pairs)}): right {share(right)} | recognized {share(sure)} |",
        f"of those right {share(right[sure])}",
        flush=True,
    )


def table(recognizer, folder):
    """Each food is taught alone, and then each half of them. The others must not pass for them."""
    every, classifier = Menu(recognizer), recognizer.classifier
    for food in sorted((folder / "teach").iterdir()):
        every.add(food.name, food)
    photos = list(find_images(folder / "test"))
    encodings = [classifier.localizer.on_food(classifier.localizer.load(p)[0])[1] for p in photos]
    named = every.as_file().dishes
    unnamed = [replace(dish, name=f"my {dish.name}", label=None) for dish in named]
    for title, dishes in [("its own name", named), ("a name that says nothing", unnamed)]:
        for menus in ([[dish] for dish in dishes], [dishes[::2], dishes[1::2]]):
            for beside in (True, False):
                own, others = [], []
                for menu in menus:
                    file = replace(every.as_file(), dishes=tuple(menu), with_model_dishes=beside)
                    recognizer.use_menu(file)
                    on_it = {dish.name.removeprefix("my "): dish.name for dish in menu}
                    for photo, answer in zip(
                        photos, map(classifier.scorer, encodings), strict=True
                    ):
                        said = answer.label if answer.status == "recognized" else None
                        if photo.parent.name in on_it:
                            own.append(said == on_it[photo.parent.name])
                        else:
                            others.append(said in on_it.values())
                print(
                    f"{len(menus[0])} taught, under {title}, {'beside' if beside else 'without'}",
                    f"the vocabulary: recognized {share(own)} | others taken {share(others)}",
                )
    recognizer.use_menu(None)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="base")
    parser.add_argument("--trays", type=Path, metavar="DIR")
    parser.add_argument("--photos", type=int, default=40, metavar="N", help="from each source")
    parser.add_argument("--table", type=Path, metavar="DIR")
    given = parser.parse_args()
    recognizer = Recognizer(given.model)
    if given.table:
        table(recognizer, given.table)
    for source, photos in read_boxes(given.trays).items() if given.trays else ():
        if sum(map(len, photos.values())) >= given.photos:
            names(recognizer, source, photos, given.photos)


if __name__ == "__main__":
    main()
