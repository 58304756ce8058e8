"""The usual way to name the foods on a tray: DETR-R50, then ViT-B/16's pipeline for each box."""

from vit import NAME
from worker import milliseconds, of_kind

DETECTOR, SIDE = "facebook/detr-resnet-50", 600  # its default, 800 px, would be slower


def tray():
    """It always names its four best boxes, so that it does the same work as `detect`."""
    from PIL import Image
    from transformers import pipeline

    find = pipeline("object-detection", DETECTOR, device="cpu")
    find.image_processor.size = {"shortest_edge": SIDE, "longest_edge": 2 * SIDE}
    classify = pipeline("image-classification", NAME, device="cpu")

    def call(path):
        image = Image.open(path).convert("RGB")
        for found in sorted(find(image, threshold=0), key=lambda each: -each["score"])[:4]:
            classify(image.crop(tuple(found["box"].values())))

    return {"ms": milliseconds(call, of_kind("tray"))}
