"""foodedge as a contender."""

import importlib
import os
import tempfile
from collections import deque
from contextlib import suppress
from pathlib import Path

from worker import milliseconds, of_kind, spent

TRAY = [(x, y, x + 2016, y + 1512) for x in (0, 2016) for y in (0, 1512)]


def _open(model, backend="openvino"):
    import foodedge

    return foodedge.Recognizer(model, backend=backend)


def predict(model, kinds):
    recognizer = _open(model)
    return {kind: milliseconds(recognizer.predict, of_kind(kind)) for kind in kinds}


def tray():
    recognizer, photos = _open("base"), of_kind("tray")
    localizer = recognizer.classifier.localizer

    def locate(photo):
        return localizer.locate(localizer.load(photo)[0])

    return {
        "foods": sum(len(locate(photo).boxes.scores) for photo in photos) / len(photos),
        "predict": milliseconds(recognizer.predict, photos),
        "detector": milliseconds(localizer.detector, [locate(photos[0]).features]),
        "boxes": milliseconds(locate, photos),
        "detect": milliseconds(recognizer.detect, photos),
    }


def accuracy(model, photos):
    from foodedge.files.folders import find_images
    from foodedge.foods.names import name_key

    paths = list(find_images(Path(photos)))
    pairs = zip(_open(model).predict_many(paths), paths, strict=True)
    right = [name_key(answer.label or "") == name_key(path.parent.name) for answer, path in pairs]
    return {"top1": sum(right) / len(right)}


def first_answer(model):
    _open(model).predict("inputs/512 px JPEG/0.jpg")


def first_ever_answer(model):
    with tempfile.TemporaryDirectory() as os.environ["FOODEDGE_CACHE"]:
        first_answer(model)


def folder(count):
    recognizer, paths = _open("nano"), sorted(Path("folders", str(count)).iterdir())
    deque(recognizer.predict_many(paths[:2]))
    return spent(lambda: deque(recognizer.predict_many(paths), maxlen=0))


def command(name, *arguments):
    """Its seconds are those after the imports that every command shares."""
    main = importlib.import_module(f"{name}.cli").main

    def run():
        with suppress(SystemExit):  # as after --help
            assert not main(arguments)

    return spent(run)


def menus(sizes):
    """They take turns on each photo, since a machine drifts by more than they differ.

    The dishes beyond ten are copies under other names, which cost a prediction the same.
    """
    from msgspec.structs import replace

    from foodedge import Menu

    recognizer, photos = _open("base"), of_kind("512 px JPEG", 20)
    taught, scorers = Menu(recognizer), {}
    for index, photo in enumerate(photos[:10]):
        taught.add(str(index), photo)
    for size in sizes:
        copies = [replace(taught[str(index % 10)], name=str(index)) for index in range(size)]
        file = replace(taught.as_file(), dishes=copies)
        recognizer.use_menu(Menu.of(file, recognizer) if size else None)
        scorers[size] = recognizer.classifier.scorer
    deque(map(recognizer.predict, photos))
    totals = dict.fromkeys(sizes, 0)
    for photo in photos:
        for size in sizes:
            recognizer.classifier.scorer = scorers[size]
            totals[size] += 1000 * spent(recognizer.predict, photo)["seconds"] / len(photos)
    return totals


def paths(model, backend, names):
    """For each path, its time and its floor: the fastest decode, and the model's own runs."""
    recognizer, result = _open(model, backend), {}
    size, run = recognizer.manifest.preprocessing.size, recognizer.classifier.encoder.backend.run
    frames = of_kind("720p array")
    stream = recognizer.stream(frames[index % len(frames)] for index in range(10**9))
    special = {
        "predict_regions": ("12 MP JPEG", lambda photo: recognizer.predict_regions(photo, TRAY)),
        "stream": ("720p array", lambda frame: next(stream)),
        "embed": ("512 px JPEG", recognizer.embed),
    }
    for name in names:
        kind, call = special.get(name, (name, recognizer.predict))
        images, batches = of_kind(kind, 8), []
        recognizer.classifier.encoder.backend.run = lambda batch, seen=batches, **_: (
            seen.append(batch) or run(batch)
        )
        deque(map(call, images))
        recognizer.classifier.encoder.backend.run = run
        model_ms = milliseconds(run, batches) * len(batches) / len(images)
        decoders = _decoders(kind, size * (2 if name == "predict_regions" else 1))
        decode_ms = min((milliseconds(decode, images) for decode in decoders), default=0)
        result |= {name: milliseconds(call, images), f"{name} floor": model_ms + decode_ms}
    return result


def _decoders(kind, side):
    import cv2
    import pillow_heif
    import simplejpeg
    from PIL import Image

    def heic(path):
        image = pillow_heif.HeifImageFile(path)
        image.draft("RGB", (side, side))
        image.load()

    def jpeg(path):
        simplejpeg.decode_jpeg(Path(path).read_bytes(), min_width=side, min_height=side)

    png = [cv2.imread, lambda path: Image.open(path).load()]
    return {"JPEG": [jpeg], "HEIC": [heic], "PNG": png, "array": []}[kind.split()[-1]]
