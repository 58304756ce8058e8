"""ViT-B/16, the architecture of the usual Food-101 model on Hugging Face."""

from pathlib import Path

import numpy as np
from worker import milliseconds, of_kind

NAME, GRAPH = "google/vit-base-patch16-224", "vit.xml"


def predict(kinds):
    from PIL import Image
    from transformers import pipeline

    classify = pipeline("image-classification", NAME, device="cpu")

    def call(image):
        classify(image if isinstance(image, str) else Image.fromarray(image))

    return {kind: milliseconds(call, of_kind(kind, 4)) for kind in kinds}


def export():
    if Path(GRAPH).exists():
        return
    import nncf
    import openvino
    import torch
    from transformers import AutoModelForImageClassification

    network, pixels = AutoModelForImageClassification.from_pretrained(NAME), _pixels()
    model = openvino.convert_model(network, example_input=torch.tensor(pixels), input=pixels.shape)
    # Bias correction is left out: it changes no operation, and takes minutes.
    quick = nncf.AdvancedQuantizationParameters(disable_bias_correction=True)
    options = {"model_type": nncf.ModelType.TRANSFORMER, "advanced_parameters": quick}
    openvino.save_model(nncf.quantize(model, nncf.Dataset([pixels]), **options), GRAPH)


def model_alone():
    """In the faster of OpenVINO's two precisions for the layers that stay in float."""
    import openvino

    def timed(config):
        request = openvino.compile_model(GRAPH, "CPU", config).create_infer_request()
        return milliseconds(request.infer, [_pixels()])

    return {"ms": min(map(timed, ({}, {"INFERENCE_PRECISION_HINT": "f32"})))}


def _pixels():
    return np.random.default_rng(0).uniform(-1, 1, (1, 3, 224, 224)).astype(np.float32)
