"""A bundle small enough to reason about, whose foods are patches of red, green and blue.

Its detector boxes each colour in the upper half of the image, and again in the lower half.
Its embedding is the mean of each colour and of the brightness, so it sees the table too.
"""

import hashlib

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image, ImageDraw

from foodedge.bundles.bundle import MANIFEST, Bundle
from foodedge.bundles.graph import Reference
from foodedge.bundles.head import Head
from foodedge.bundles.manifest import File, Thresholds
from foodedge.imaging.images import Preprocessing

FOODS = {"tomato": (220, 20, 20), "cucumber": (20, 220, 20), "blueberries": (20, 20, 220)}
MIXED = (190, 0, 130)  # in a red box, but between two names

ENCODER = """
encoder (uint8[B, 64, 64, 3] image) => (float[B, 4] embedding, float[B, 64, 64, 3] features)
<float top = {255}, float weak = {0.05}> {
    levels = Cast<to = 1>(image)
    pixels = Div(levels, top)
    grey = ReduceMean<axes = [3]>(pixels)
    tints = Sub(pixels, grey)
    features = Relu(tints)
    light = Mul(grey, weak)
    both = Concat<axis = 3>(features, light)
    embedding = ReduceMean<axes = [1, 2], keepdims = 0>(both)
}"""
DETECTOR = """
detector (float[B, 64, 64, 3] features) => (float[B, 6] scores, float[B, 6, 4] boxes)
<int64[5] halves = {-1, 2, 32, 64, 3}, int64[2] flat = {-1, 6}, int64[3] rows = {-1, 6, 4},
 int64[1] last = {3}, float strong = {0.15}, float gain = {1.8}, float[4] signs = {-1, -1, 1, 1},
 float[4] shifts = {1, 1, 0, 0}> {
    parts = Reshape(features, halves)
    peaks = ReduceMax<axes = [2, 3], keepdims = 0>(parts)
    scaled = Mul(peaks, gain)
    scores = Reshape(scaled, flat)
    is_food = Greater(parts, strong)
    mask = Cast<to = 1>(is_food)
    %s
    reaches = Concat<axis = 3>(reach0, reach1, reach2, reach3)
    signed = Mul(reaches, signs)
    corners = Add(signed, shifts)
    boxes = Reshape(corners, rows)
}"""
REACH = """
    masked{0} = Mul(mask, edge{0})
    most{0} = ReduceMax<axes = [2, 3], keepdims = 0>(masked{0})
    reach{0} = Unsqueeze(most{0}, last)"""


def write_bundle(folder):
    onnx = pytest.importorskip("onnx")
    from onnx.reference import ReferenceEvaluator

    header = '<ir_version: 8, opset_import: ["" : 17]>'
    encoder = onnx.parser.parse_model(header + ENCODER)
    detector = onnx.parser.parse_model(header + DETECTOR % "".join(map(REACH.format, range(4))))
    y, x = np.indices((64, 64), "f4").reshape(2, 2, 32, 64, 1) / 64
    for index, edge in enumerate([1 - x, 1 - y, x + 1 / 64, y + 1 / 64]):
        detector.graph.initializer.append(onnx.numpy_helper.from_array(edge, f"edge{index}"))
    images = {"image": np.stack([np.asarray(tray({(8, 8, 24, 24): "tomato"}, (64, 64)))] * 2)}
    embedding, features = ReferenceEvaluator(encoder).run(None, images)
    scores, boxes = ReferenceEvaluator(detector).run(None, {"features": features})
    found = Reference({"features": features}, {"scores": scores, "boxes": boxes})
    weight = np.float32([[6, 0, 0, 0], [0, 6, 0, 0], [0, 0, 6, 0]])
    contents = {
        "graph": encoder.SerializeToString(),
        "reference": Reference(images, {"embedding": embedding}).to_bytes(),
        "head": Head(weight, np.zeros(3, "f4")).to_bytes(),
        "detector_graph": detector.SerializeToString(),
        "detector_reference": found.to_bytes(),
    }
    for role, content in contents.items():
        (folder / role).write_bytes(content)
    manifest = replace(
        Bundle.open("nano").manifest,
        precision="fp32",
        files={role: File(role, hashlib.sha256(c).hexdigest()) for role, c in contents.items()},
        preprocessing=Preprocessing(64, "squash"),
        thresholds=Thresholds(recognized=0.985, same_dish=0.95, menu_sharpness=200, box=0.4),
        labels=tuple(FOODS),
        names=tuple(label.title() for label in FOODS),
        translations={},
        aliases={},
        categories=(),
        trained_on_noise=False,
        glance_size=0,
    )
    (folder / MANIFEST).write_bytes(manifest.to_json())
    return folder


def tray(foods, size=(640, 480)):
    """`foods` has a name or a colour for each box. With its stripe, no tray is blank."""
    image = Image.new("RGB", size, (200, 200, 200))
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0.45 * size[1], size[0], 0.55 * size[1]), (150, 150, 150))
    for (left, top, right, bottom), food in foods.items():
        pen.rectangle((left, top, right - 1, bottom - 1), FOODS.get(food, food))
    return image
