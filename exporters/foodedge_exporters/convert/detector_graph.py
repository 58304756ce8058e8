"""A detector in ONNX. Its weights keep their names, so that the trainer can read them back."""

import io
import warnings

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper

from foodedge.bundles.bundle import FEATURES
from foodedge_exporters.convert.graph import OPSET
from foodedge_trainer.networks.detector import Detector, Scored
from foodedge_trainer.runs.detectors import HALF

OUTPUTS = ("scores", "boxes")


def detector_to_onnx(detector: Detector) -> onnx.ModelProto:
    """It computes in 32 bits, and stores its weights in 16."""
    content = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            Scored(detector).eval(),
            (torch.zeros(2, *detector.input_shape),),
            content,  # type: ignore[arg-type]
            do_constant_folding=False,  # which would rename weights
            dynamic_axes={name: {0: "batch"} for name in (FEATURES, *OUTPUTS)},
            input_names=[FEATURES],
            output_names=list(OUTPUTS),
            opset_version=OPSET,
            dynamo=False,
        )
    model = onnx.load_from_string(content.getvalue())
    weights = {f"detector.{name}" for name, _ in detector.named_parameters()}
    for tensor in model.graph.initializer:
        if (name := tensor.name) in weights:
            half = numpy_helper.to_array(tensor).astype(np.float16)
            tensor.CopyFrom(numpy_helper.from_array(half, name + HALF))
            cast = helper.make_node("Cast", [name + HALF], [name], to=onnx.TensorProto.FLOAT)
            model.graph.node.insert(0, cast)
    return model
