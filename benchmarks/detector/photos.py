"""Lays out, in the YOLO format, the photos that base's detector is trained and measured on.

    python benchmarks/detector/photos.py PHOTOS COCO_JSON OUT

PHOTOS holds trays/ (with boxes.csv), unlabelled/ and produce/. COCO_JSON is instances_val2017.json,
for its photos' licences. OUT gets train/SOURCE, and test/SOURCE for scenes without food.
model_labelled.csv has boxes that a vision-language model drew, tight around each food.
"""

import argparse
import csv
import hashlib
import json
from collections import defaultdict
from pathlib import Path

import numpy as np
from PIL import Image

from foodedge.imaging.images import load_small
from foodedge.parallel import ordered_map
from foodedge_trainer.data.scenes import silhouette_on_white

HERE = Path(__file__).parent
CORNERS = ("left", "top", "right", "bottom")
FREE_LICENCES = {4, 7, 8}  # COCO's numbers for CC BY, no known restrictions, and US government work
SHORT_SIDE = 288


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def plan(photos, coco):
    """Each photo's folder and boxes. None stands for the box of its silhouette."""
    found = defaultdict(list)
    # everyday_plates' own boxes are around the plates, so model-labelled ones take their place.
    given = [r for r in rows_of(photos / "trays/boxes.csv") if "everyday_plates" not in r["path"]]
    given = [r | {"source": r["path"].split("/")[0], "path": f"trays/{r['path']}"} for r in given]
    for row in given + rows_of(HERE / "model_labelled.csv"):
        found[photos / row["path"], f"train/{row['source']}"] += [[float(row[k]) for k in CORNERS]]
    measured_on = {photos / "unlabelled" / r["path"] for r in rows_of(HERE.parent / "everyday.csv")}
    for path in set((photos / "unlabelled/open/ffml").iterdir()) - measured_on:
        found[path, "train/ffml"] = None
    images = json.loads(coco.read_bytes())["images"]
    free = {image["file_name"] for image in images if image["license"] in FREE_LICENCES}
    for path in (photos / "unlabelled/not_food/coco").iterdir():
        found[path, "train/coco" if path.name in free else "test/coco"] = []
    for number, path in enumerate(sorted((photos / "unlabelled/not_food/empty_trays").iterdir())):
        found[path, "train/empty_trays" if number % 3 else "test/empty_trays"] = []
    return {key: boxes for key, boxes in found.items() if key[0] not in measured_on}


def write(path, folder, boxes):
    image = Image.fromarray(load_small(path, SHORT_SIDE))
    if boxes is None:
        silhouette = silhouette_on_white(image)
        if not (silhouette and silhouette.getbbox()):
            return
        boxes = [np.divide(silhouette.getbbox(), image.size * 2)]
    folder.mkdir(parents=True, exist_ok=True)
    name = hashlib.sha256(path.read_bytes()).hexdigest()[:12]
    image.save(folder / f"{name}.jpg", quality=85)
    starts, ends = np.split(np.reshape(boxes, (-1, 4)), 2, 1)
    np.savetxt(folder / f"{name}.txt", np.c_[(starts + ends) / 2, ends - starts], "0" + " %.4f" * 4)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("photos", "coco", "out"):
        parser.add_argument(name, type=Path)
    given = parser.parse_args()
    jobs = [(p, given.out / name, b) for (p, name), b in plan(given.photos, given.coco).items()]
    list(ordered_map(lambda job: write(*job), jobs))


if __name__ == "__main__":
    main()
