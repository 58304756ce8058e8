"""Cross-layer equalisation of a CNN's channels (Nagel et al., 2019, arXiv:1906.04721).

A tensor has one 8-bit range, in which a small channel gets few levels. ReLU and sums let a
channel's scale pass through, so the layers that write it shrink it, and its consumers undo that.
The outputs stay the same. Unlike the paper's, the scales weigh the activations' ranges too.
"""

import copy
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
import onnx
from onnx import NodeProto, numpy_helper

from foodedge.imaging.resizing import Pixels
from foodedge_exporters.quantize.calibration import Floats, activations
from foodedge_exporters.quantize.graph_index import GraphIndex

STRENGTH = 0.5  # the share of the unevenness that moves into weights which mix channels
WEAKEST = 0.05  # of the mean channel, so that a nearly dead one is not blown up


class Group(NamedTuple):
    """Tensors that share their channels' scales."""

    producers: list[NodeProto]
    consumers: list[NodeProto]


def channel_scales(model: onnx.ModelProto, photos: Pixels) -> dict[str, Floats]:
    """For each input of a layer that can be equalised, what its channels are to be divided by."""
    index = GraphIndex(model)
    found: dict[str, Floats] = {}
    groups = list(_groups(index))
    names = list({node.input[0]: None for group in groups for node in group.consumers})
    peaks: dict[str, Floats] = {}
    for name, values in activations(model, names, photos) if names else ():
        peaks[name] = np.maximum(np.abs(values).max((0, 2, 3)), peaks.get(name, 0))
    for _, consumers in groups:
        scales = _floored(np.max([peaks[node.input[0]] for node in consumers], 0))
        if mixing := [index.weight(r) for r in consumers if not index.is_depthwise(r)]:
            heaviest = np.max([np.abs(numpy_helper.to_array(w)).max((0, 2, 3)) for w in mixing], 0)
            scales = scales**STRENGTH / _floored(heaviest) ** (1 - STRENGTH)
        found |= {node.input[0]: scales / np.median(scales) for node in consumers}
    return found


def equalise(model: onnx.ModelProto, scales: Mapping[str, Floats]) -> onnx.ModelProto:
    model = copy.deepcopy(model)
    index = GraphIndex(model)

    def multiply(node: NodeProto, slot: int, factors: Floats, axis: int) -> None:
        value = numpy_helper.to_array(index.constants[node.input[slot]])
        value = (value.swapaxes(axis, -1) * factors).swapaxes(axis, -1).astype(np.float32)
        node.input[slot] += f"/{node.name}"  # another layer may share the old one
        index.constants[node.input[slot]] = numpy_helper.from_array(value, node.input[slot])
        model.graph.initializer.append(index.constants[node.input[slot]])

    for producers, consumers in list(_groups(index)):
        own = scales[consumers[0].input[0]]
        for node in producers:
            for slot in range(1, len(node.input)):
                multiply(node, slot, np.reciprocal(own), 0)
        for node in consumers:
            multiply(node, 1, own, 0 if index.is_depthwise(node) else 1)
    return model


def _floored(sizes: Floats) -> Floats:
    floored: Floats = np.maximum(sizes, WEAKEST * sizes.mean() + 1e-6)
    return floored


def _groups(index: GraphIndex) -> Iterator[Group]:
    """Those that only plain or depthwise convolutions write and read."""
    groups = {name: [name] for name in index.producers}
    passing = [
        node
        for node in index.nodes
        if node.op_type in ("Relu", "Add") and all(name in groups for name in node.input)
    ]
    for node in passing:
        merged = list(dict.fromkeys(n for t in (*node.input, *node.output) for n in groups[t]))
        groups |= dict.fromkeys(merged, merged)
    passes = {node.name for node in passing}
    convs = {node.name for node in index.weighted if node.op_type == "Conv"}
    for group in {group[0]: group for group in groups.values()}.values():
        producers = [index.producers[t] for t in group if index.producers[t].name not in passes]
        consumers = [node for t in group for node in index.consumers[t] if node.name not in passes]
        if consumers and all(node.name in convs for node in (*producers, *consumers)):
            channels = index.weight(producers[0]).dims[0]
            if all(
                index.weight(r).dims[int(not index.is_depthwise(r))] == channels for r in consumers
            ):
                yield Group(producers, consumers)
