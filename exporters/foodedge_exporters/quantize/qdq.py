"""INT8 as symmetric Q/DQ ONNX: one graph that TensorRT, OpenVINO and ONNX Runtime all run.

The inputs of weighted layers and the skip connections are quantised, and no layer's output is,
so that a runtime can fuse Conv + Add + ReLU. Biases stay in float.
"""

import copy
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial

import numpy as np
import onnx
from onnx import NodeProto, helper, numpy_helper

from foodedge.imaging.resizing import Pixels
from foodedge_exporters.convert.graph import Conversion, Graph
from foodedge_exporters.quantize.calibration import LEVELS, Activation, Floats, observe
from foodedge_exporters.quantize.cross_layer import channel_scales, equalise
from foodedge_exporters.quantize.graph_index import DQ, GraphIndex, Q, output_axis
from foodedge_exporters.quantize.mixed_precision import float_layers
from foodedge_exporters.quantize.smoothquant import smooth

TRANSFORMER_PHOTOS = 48


def int8_conversions(
    model: onnx.ModelProto, photos: Pixels, in_format: Callable[[onnx.ModelProto], Graph]
) -> Iterator[Conversion]:
    is_transformer = GraphIndex(model).has_attention
    if is_transformer:  # further photos only add rare peaks, which coarsen every step
        photos = photos[:TRANSFORMER_PHOTOS]
        model = smooth(model, photos)
    model = equalise(model, channel_scales(model, photos))
    activations = calibrate(model, photos)

    def build(clip: bool, in_float: Collection[str] = ()) -> Graph:
        scales = {name: activation.scale(clip) for name, activation in activations.items()}
        return in_format(quantize(model, scales, activations, in_float))

    method = f"symmetric Q/DQ{', SmoothQuant' if is_transformer else ''}"
    clip = not is_transformer  # a centred channel's usual value can lie at the end of its range
    yield Conversion(method, partial(build, clip))
    if clip:
        yield Conversion(f"{method}, unclipped ranges", partial(build, False))
    index = GraphIndex(model)
    depthwise = {node.name: index.is_depthwise(node) for node in index.weighted}
    for description, names in float_layers(depthwise):
        yield Conversion(f"{method}, {description}", partial(build, clip, names))


def calibrate(model: onnx.ModelProto, photos: Pixels) -> dict[str, Activation]:
    """Measure each tensor that `quantize` may need a scale for."""
    index = GraphIndex(model)
    axes = {add.input[skip]: 1 for add, _, skip in index.residuals()}
    axes |= {node.input[0]: -1 if node.op_type == "MatMul" else 1 for node in index.weighted}
    return observe(model, axes, photos)


def quantize(
    model: onnx.ModelProto,
    scales: Mapping[str, float],
    correct_with: Mapping[str, Activation] | None = None,
    in_float: Collection[str] = (),
) -> onnx.ModelProto:
    """With `correct_with`, each bias takes back the mean error of rounding in its layer."""
    model = copy.deepcopy(model)
    index, writer = GraphIndex(model), _Writer(scales)
    layers = {node.name for node in index.weighted} - {*in_float, *index.float_stems(in_float)}
    skips = {add.name: skip for add, branch, skip in index.residuals() if branch.name in layers}
    biases = {node.name: found for node in index.weighted if (found := index.bias(node))}
    for node in index.nodes:
        if node.name in layers:
            weight = numpy_helper.to_array(index.weight(node))
            node.input[1], rounded = writer.weight(node, weight)
            if correct_with and node.name in biases:
                owner, slot = biases[node.name]
                source = correct_with[node.input[0]]
                shift = _mean_shift(node, weight - rounded, source.channel_means)
                shift += _mean_shift(node, rounded, source.rounding(scales[node.input[0]]))
                bias = numpy_helper.to_array(index.constants[owner.input[slot]]) + shift
                owner.input[slot] = writer.constant(f"{node.name}/bias", bias)
            node.input[0] = writer.activation(node.input[0])
        elif node.name in skips:
            node.input[skips[node.name]] = writer.activation(node.input[skips[node.name]])
        writer.nodes.append(copy.deepcopy(node))
    used = {name for node in writer.nodes for name in node.input}
    constants = [copy.deepcopy(c) for c in model.graph.initializer if c.name in used]
    for field in (model.graph.node, model.graph.initializer, model.graph.value_info):
        del field[:]
    model.graph.node.extend(writer.nodes)
    model.graph.initializer.extend(constants + writer.constants)
    return model


def weight_scales(weight: Floats) -> Floats:
    """One step for each output channel of a weight [out, in, ...], safe on a CPU without VNNI.

    Such a CPU adds the products of two neighbouring input channels in 16 bits. That saturates
    unless the two weights sum to at most 128. Bounding each such sum costs a fraction of a bit,
    where the usual cure, 7-bit weights, costs a whole one.
    """
    sums = np.abs(weight[:, :-1:2] + weight[:, 1::2])
    peaks = np.concatenate([np.abs(weight), sums], axis=1).reshape(len(weight), -1).max(1)
    scales: Floats = np.maximum(peaks / LEVELS, 1e-9).astype(np.float32)
    return scales


def _mean_shift(node: NodeProto, weight: Floats, means: Floats) -> Floats:
    """What a weight adds to each output channel, for inputs with these means."""
    rows = np.moveaxis(weight, output_axis(node), 0)
    rows = rows.reshape(*rows.shape[:2], -1).sum(2)
    groups = means.reshape(-1, rows.shape[1])
    shift: Floats = (rows * groups.repeat(len(rows) // len(groups), axis=0)).sum(1)
    return shift


class _Writer:
    """Collects the nodes and constants of the quantised graph. Each method returns a new name."""

    def __init__(self, scales: Mapping[str, float]) -> None:
        self.nodes: list[NodeProto] = []
        self.constants: list[onnx.TensorProto] = []
        self._scales = scales
        self._done: dict[str, str] = {}

    def constant(self, name: str, value: np.ndarray) -> str:
        self.constants.append(numpy_helper.from_array(value, name))
        return name

    def activation(self, name: str) -> str:
        if name not in self._done:
            grid = self._grid(name, np.array(self._scales[name], np.float32))
            quantized = self._node(Q, [name, *grid], f"{name}/q")
            self._done[name] = self._node(DQ, [quantized, *grid], f"{name}/dq")
        return self._done[name]

    def weight(self, node: NodeProto, weight: Floats) -> tuple[str, Floats]:
        """Also returns the values that the stored integers stand for."""
        name, axis = f"{node.name}/weight", output_axis(node)
        scales = weight_scales(np.moveaxis(weight, axis, 0))
        steps = np.expand_dims(scales, [i for i in range(weight.ndim) if i != axis])
        integers = np.round(weight / steps).astype(np.int8)
        inputs = [self.constant(name, integers), *self._grid(name, scales)]
        return self._node(DQ, inputs, f"{name}/dq", axis=axis), integers * steps

    def _grid(self, name: str, scales: Floats) -> list[str]:
        zeros = np.zeros(scales.shape, np.int8)
        return [self.constant(f"{name}/scale", scales), self.constant(f"{name}/zero", zeros)]

    def _node(self, op_type: str, inputs: list[str], name: str, axis: int | None = None) -> str:
        self.nodes.append(helper.make_node(op_type, inputs, [name], name, axis=axis))
        return name
