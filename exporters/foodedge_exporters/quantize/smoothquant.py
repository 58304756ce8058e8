"""SmoothQuant for a transformer's linear layers (Xiao et al., 2023, arXiv:2211.10438).

A few input channels are many times the size of the rest, and would use up an 8-bit range alone.
So each is shrunk, and the weights that read it grow to match. Beyond the paper, it is centred too.
"""

import copy
from collections import defaultdict

import numpy as np
import onnx
from onnx import NodeProto, helper, numpy_helper

from foodedge.imaging.resizing import Pixels
from foodedge_exporters.quantize.calibration import Floats, activations
from foodedge_exporters.quantize.graph_index import GraphIndex

# The share of channels that are given one common range, and the paper's alpha. After a GELU, most
# channels are active too rarely for a few photos to show their own.
AFTER_NORM, ELSEWHERE = (0.5, 0.65), (0.98, 0.85)


def smooth(model: onnx.ModelProto, photos: Pixels) -> onnx.ModelProto:
    model = copy.deepcopy(model)
    index = GraphIndex(model)
    consumers: defaultdict[str, list[NodeProto]] = defaultdict(list)
    for node in index.weighted:
        if node.op_type == "MatMul" and index.bias(node):
            consumers[node.input[0]].append(node)
    if not consumers:
        return model

    def value(name: str) -> Floats:
        return numpy_helper.to_array(index.constants[name])

    def constant(name: str, content: np.ndarray) -> str:
        index.constants[name] = numpy_helper.from_array(content.astype(np.float32), name)
        model.graph.initializer.append(index.constants[name])
        return name

    for name, (low, high) in _ranges(model, list(consumers), photos).items():
        layers, norm = consumers[name], index.made_by(name, "LayerNormalization")
        weights = [value(layer.input[1]) for layer in layers]
        share, alpha = AFTER_NORM if norm else ELSEWHERE
        low, high = low.clip(max=np.quantile(low, 1 - share)), high.clip(np.quantile(high, share))
        centre, reach = (high + low) / 2, np.maximum((high - low) / 2, 1e-4)
        heaviest = np.maximum(np.abs(np.hstack(weights)).max(1), 1e-4)
        shrink = reach**alpha / heaviest ** (1 - alpha)
        for layer, weight in zip(layers, weights, strict=True):
            layer.input[1] = constant(f"{layer.name}/smooth", weight * shrink[:, None])
            add, slot = index.bias(layer) or (layer, 2)
            bias = value(add.input[slot]) + centre @ weight
            add.input[slot] = constant(f"{layer.name}/smooth/bias", bias)
        others = [n for n in index.consumers[name] if n not in layers and n.op_type != "Shape"]
        if norm and len(norm.input) == 3 and not others:
            norm.input[1] = constant(f"{name}/gain", value(norm.input[1]) / shrink)
            norm.input[2] = constant(f"{name}/offset", (value(norm.input[2]) - centre) / shrink)
            continue
        steps = [("Mul", name, 1 / shrink), ("Add", f"{name}/Mul", -centre / shrink)]
        for op, source, operand in steps:
            inputs = [source, constant(f"{name}/{op}/operand", operand)]
            node = helper.make_node(op, inputs, [f"{name}/{op}"], f"{name}/{op}")
            model.graph.node.insert(list(model.graph.node).index(layers[0]), node)
        for layer in layers:
            layer.input[0] = f"{name}/Add"
    return model


def _ranges(
    model: onnx.ModelProto, names: list[str], photos: Pixels
) -> dict[str, tuple[Floats, Floats]]:
    """Each channel's lowest and highest value. A pooled tensor has too few rows to show them."""
    ranges: dict[str, tuple[Floats, Floats]] = {}
    for name, values in activations(model, names, photos):
        if len(rows := values.reshape(-1, values.shape[-1])) > 1:
            rows = np.vstack([rows, *ranges.get(name, ())])
            ranges[name] = (rows.min(0), rows.max(0))
    return ranges
