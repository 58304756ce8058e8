"""Trains base's detector without some sources, and scores it on them and on scenes without food.

    python benchmarks/detector/leave_out.py PHOTOS OUT SOURCE...

PHOTOS is what photos.py wrote, and each SOURCE a folder of its train/. Repeat it to resume.
"""

import argparse
import logging
from pathlib import Path

from foodedge_trainer.evaluation.boxes import evaluate_boxes
from foodedge_trainer.progress import percentages
from foodedge_trainer.recipes import resolve
from foodedge_trainer.training import train

SHOWN = ("precision", "recall", "f1", "map50", "false_alarms")


def train_without(sources, photos, out, **changes):
    kept = out / "photos"
    kept.mkdir(parents=True, exist_ok=True)
    for folder in (photos / "train").iterdir():
        if folder.name not in sources and not (kept / folder.name).exists():
            (kept / folder.name).symlink_to(folder.resolve())
    train(kept, out / "run", resolve("train", "detector-base", changes))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("sources", nargs="+")
    given = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    unseen = [given.photos / "train" / source for source in given.sources]
    if missing := [folder for folder in unseen if not folder.is_dir()]:
        parser.error(f"{missing[0]} is not a folder")
    train_without(given.sources, given.photos, given.out)
    for folder in unseen + sorted((given.photos / "test").iterdir()):
        metrics = evaluate_boxes(given.out / "run", folder, given.out / folder.name)
        shown = percentages({name: metrics[name] for name in SHOWN if name in metrics})
        print(f"{folder.name}: {metrics['photos']} photos{shown}")


if __name__ == "__main__":
    main()
