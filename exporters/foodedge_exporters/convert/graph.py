"""A run in ONNX: from uint8 pixels to the embedding, and logits unless its head is data."""

import copy
import io
import warnings
from collections.abc import Callable
from dataclasses import dataclass

import onnx
import onnxscript.optimizer
import torch
import torch.nn.functional as F
from onnxruntime.transformers.float16 import convert_float_to_float16
from onnxruntime.transformers.onnx_model import OnnxModel
from torch import Tensor, nn

from foodedge.bundles.bundle import FEATURES, INPUT, OUTPUTS
from foodedge.bundles.manifest import GraphFormat
from foodedge.errors import SettingsError, reason
from foodedge_exporters.convert.vit_layout import for_export
from foodedge_exporters.errors import ExportError
from foodedge_trainer.networks import Network
from foodedge_trainer.networks.zero_shot import ZeroShot

OPSET = 17  # the highest that TensorRT 8.6 reads


@dataclass(frozen=True)
class Graph:
    """A converted model, as the files that a bundle will hold."""

    format: GraphFormat
    content: bytes
    weights: bytes = b""

    @classmethod
    def of(cls, model: onnx.ModelProto) -> "Graph":
        return cls("onnx", model.SerializeToString())


@dataclass(frozen=True)
class Conversion:
    method: str
    build: Callable[[], Graph]


class _FromPixels(nn.Module):
    def __init__(self, model: Network) -> None:
        super().__init__()
        self.model = model

    def forward(self, pixels: Tensor) -> object:
        model, images = self.model, pixels.float().permute(0, 3, 1, 2)  # TensorRT: the cast first
        if isinstance(model, ZeroShot):
            pooled, tapped = model.encode(images, model.taps)
            return F.normalize(pooled), model.as_map(tapped)
        return model(images)[1:] if model.scores_by_embedding else model(images)


def to_onnx(model: Network, size: int, early_exit_size: int = 0) -> onnx.ModelProto:
    """In float32, with BatchNorm folded and any batch size."""
    content, model = io.BytesIO(), copy.deepcopy(model).cpu()
    model.backbone = for_export(model.backbone, early_exit_size)
    outputs: tuple[str, ...] = OUTPUTS[1:] if model.scores_by_embedding else OUTPUTS
    if isinstance(model, ZeroShot):
        if early_exit_size:
            raise SettingsError("an adapted encoder takes one size, so it has no --glance-size")
        outputs += (FEATURES,)
    axes = {name: {0: "batch"} for name in (INPUT, *outputs)}
    if early_exit_size:
        axes[INPUT] |= {1: "height", 2: "width"}
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            torch.onnx.export(
                _FromPixels(model).eval(),
                (torch.zeros(2, size, size, 3, dtype=torch.uint8),),
                content,  # type: ignore[arg-type]
                input_names=[INPUT],
                output_names=list(outputs),
                dynamic_axes=axes,
                opset_version=OPSET,
                dynamo=False,  # the dynamo exporter cannot write an opset below 18
            )
    except RuntimeError as error:
        raise ExportError(
            f"this backbone has no ONNX form ({reason(error)[:200]}); "
            "distil it into one that has, with `trainer distill --teacher RUN`"
        ) from error
    graph = onnxscript.optimizer.optimize(onnx.load_from_string(content.getvalue()))
    for node in graph.graph.node:
        del node.metadata_props[:]
    return graph


def to_float16(model: onnx.ModelProto) -> onnx.ModelProto:
    """Weights and arithmetic in 16 bits, behind the same input and outputs."""
    half: onnx.ModelProto = convert_float_to_float16(
        copy.deepcopy(model), keep_io_types=True, min_positive_val=6e-8, max_finite_val=65504.0
    )
    OnnxModel(half).topological_sort()
    return half
