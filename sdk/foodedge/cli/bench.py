"""Measure latency and throughput on this device."""

import argparse
import io
import itertools
import json
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from foodedge import Recognizer
from foodedge.bundles.bundle import INPUT, Bundle
from foodedge.bundles.graph import Graph
from foodedge.cli.common import add_backend_option, add_model_option, printable
from foodedge.imaging.images import ImageInput, load_image
from foodedge.imaging.resizing import Pixels, resize

# Web photos of two shapes, a phone photo and a camera frame.
SAMPLES = {
    "512 px JPEG": (512, 384),
    "500 px JPEG": (500, 333),
    "12 MP JPEG": (4032, 3024),
    "720p array": (1280, 720),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "photo",
        nargs="?",
        type=Path,
        metavar="PHOTO",
        help="default: a test pattern",
    )
    add_model_option(parser)
    add_backend_option(parser)
    parser.add_argument(
        "--seconds", type=float, default=1.0, help="for each measurement (default: %(default)s)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON, not a table")


def run(arguments: argparse.Namespace) -> None:
    bundle = Bundle.open(arguments.model)
    picture = load_image(arguments.photo or Graph(bundle).reference().inputs[INPUT][0])
    started = time.perf_counter()
    with Recognizer(arguments.model, backend=arguments.backend) as recognizer:
        load_seconds = time.perf_counter() - started
        rows = {}
        for name, size in SAMPLES.items():
            pixels = enlarged(picture, *size)
            image = as_jpeg(pixels) if name.endswith("JPEG") else pixels
            rows[name] = _measure(recognizer, image, arguments.seconds)
    about = {"model": arguments.model, "precision": bundle.manifest.precision}
    about |= {"backend": recognizer.backend, "device": recognizer.device}
    if arguments.json:
        print(json.dumps({**about, "load_seconds": load_seconds, "inputs": rows}, indent=2))
        return
    print(printable("{model} ({precision}) on {backend}: {device}".format(**about)))
    print(f"Loaded in {load_seconds:.2f} s. Times are from input to answer.\n")
    print(f"{'input':<12}{'median ms':>11}{'p95 ms':>9}{'photos/s (predict_many)':>26}")
    for name, row in rows.items():
        print(
            "{:<12}{median_ms:>11.2f}{p95_ms:>9.2f}{photos_per_second:>26.0f}".format(name, **row)
        )


def enlarged(picture: Pixels, width: int, height: int) -> Pixels:
    """With a sensor's grain, or it would compress and decode unlike any real photo."""
    grain = np.random.default_rng(0).integers(-5, 6, (height, width, 1), dtype=np.int16)
    return (resize(picture, width, height) + grain).clip(0, 255).astype(np.uint8)


def as_jpeg(pixels: Pixels) -> bytes:
    content = io.BytesIO()
    Image.fromarray(pixels).save(content, "JPEG", quality=90)
    return content.getvalue()


def _measure(recognizer: Recognizer, image: ImageInput, seconds: float) -> dict[str, float]:
    recognizer.predict(image)  # the first call of each kind may compile
    list(recognizer.predict_many([image] * 2))
    latencies = [_timed(partial(recognizer.predict, image)) for _ in _for(seconds)]
    median, p95 = (1000 * np.percentile(latencies, [50, 95])).tolist()
    started = time.perf_counter()
    count = sum(1 for _ in recognizer.predict_many(image for _ in _for(seconds)))
    throughput = count / (time.perf_counter() - started)
    return {"median_ms": median, "p95_ms": p95, "photos_per_second": throughput}


def _for(seconds: float) -> Iterator[int]:
    """Counts up for that long, and at least three times."""
    end = time.perf_counter() + seconds
    return itertools.takewhile(lambda n: n < 3 or time.perf_counter() < end, itertools.count())


def _timed(call: Callable[[], object]) -> float:
    started = time.perf_counter()
    call()
    return time.perf_counter() - started
