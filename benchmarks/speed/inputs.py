"""The files that every contender reads."""

import os
from pathlib import Path

import numpy as np
import pillow_heif
from PIL import Image

from foodedge.cli.bench import SAMPLES, as_jpeg, enlarged
from foodedge.files.folders import find_images
from foodedge.imaging.images import load_image

FOLDERS = (100, 10_000)
MANY, FEW = 100, 20  # photos of each small kind, and of each large one; HEIC is slow to write
TRAYS = 4
KINDS = SAMPLES | {"12 MP HEIC": (4032, 3024), "720p PNG": (1280, 720), "4K array": (3840, 2160)}


def _spread(photos, count):
    paths = list(find_images(Path(photos)))
    return [paths[index * len(paths) // count] for index in range(count)]


def write_inputs(photos, work):
    if (work / "folders").is_dir():
        return
    for kind, size in KINDS.items():
        (folder := work / "inputs" / kind).mkdir(parents=True, exist_ok=True)
        count = 4 if "HEIC" in kind else FEW if size[0] > 2000 or "PNG" in kind else MANY
        for index, path in enumerate(_spread(photos, count)):
            _save(enlarged(load_image(path), *size), kind, folder / str(index))
    small = sorted((work / "inputs/512 px JPEG").iterdir())
    for index, path in enumerate(small[:8]):  # for Ultralytics to calibrate on
        for split in ("train", "val"):
            link(path, work / "calibration" / split / str(index) / path.name)
    for count in FOLDERS:
        for index in range(count):
            link(small[index % MANY], work / "folders" / str(count) / f"{index}.jpg")


def write_trays(photos, work):
    """Four dishes on each, as 1600 x 1200 JPEGs."""
    (folder := work / "inputs/tray").mkdir(exist_ok=True)
    dishes = _spread(photos, 4 * TRAYS)
    for index in range(TRAYS):
        tray = Image.new("RGB", (1600, 1200), "lightgrey")
        for place, path in enumerate(dishes[index::TRAYS]):
            dish = Image.fromarray(enlarged(load_image(path), 680, 500))
            tray.paste(dish, (60 + place % 2 * 800, 50 + place // 2 * 600))
        _save(np.asarray(tray), "JPEG", folder / str(index))


def link(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    os.link(source, target)


def _save(pixels, kind, stem):
    match kind.split()[-1]:
        case "JPEG":
            stem.with_suffix(".jpg").write_bytes(as_jpeg(pixels))
        case "PNG":
            Image.fromarray(pixels).save(stem.with_suffix(".png"))
        case "HEIC":  # in tiles and with a thumbnail, as phones write it
            options = {"thumbnails": [416], "tile_size": 512, "enc_params": {"preset": "ultrafast"}}
            pillow_heif.from_pillow(Image.fromarray(pixels)).save(f"{stem}.heic", **options)
        case "array":
            np.save(stem, pixels)
