"""Evens out a convolutional network's channels, without changing what it computes.

A tensor has one 8-bit range, in which a small channel gets few levels. ReLU and sums let a
channel's scale pass through, so the layers that write it can shrink it, and its readers undo that.
"""

import copy
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
import onnx
from onnx import NodeProto, numpy_helper

from foodedge.imaging.resizing import Pixels
from foodedge_exporters.quantize.calibration import Floats, activations
from foodedge_exporters.quantize.onnx_layers import Wiring

STRENGTH = 0.5  # the share of the unevenness that moves into weights which mix channels
WEAKEST = 0.05  # of the mean channel, so that a nearly dead one is not blown up


class Stream(NamedTuple):
    """Tensors that share their channels' scales."""

    writers: list[NodeProto]
    readers: list[NodeProto]


def channel_scales(model: onnx.ModelProto, photos: Pixels) -> dict[str, Floats]:
    """For each input of a layer that can be evened out, what its channels are to be divided by."""
    wiring = Wiring(model)
    found: dict[str, Floats] = {}
    streams = list(_streams(wiring))
    names = list({encoder.input[0]: None for stream in streams for encoder in stream.readers})
    peaks: dict[str, Floats] = {}
    for name, values in activations(model, names, photos) if names else ():
        peaks[name] = np.maximum(np.abs(values).max((0, 2, 3)), peaks.get(name, 0))
    for _, readers in streams:
        scales = _floored(np.max([peaks[encoder.input[0]] for encoder in readers], 0))
        if mixing := [wiring.weight(r) for r in readers if not wiring.is_depthwise(r)]:
            heaviest = np.max([np.abs(numpy_helper.to_array(w)).max((0, 2, 3)) for w in mixing], 0)
            scales = scales**STRENGTH / _floored(heaviest) ** (1 - STRENGTH)
        found |= {encoder.input[0]: scales / np.median(scales) for encoder in readers}
    return found


def balance(model: onnx.ModelProto, scales: Mapping[str, Floats]) -> onnx.ModelProto:
    model = copy.deepcopy(model)
    wiring = Wiring(model)

    def multiply(node: NodeProto, place: int, factors: Floats, axis: int) -> None:
        value = numpy_helper.to_array(wiring.constants[node.input[place]])
        value = (value.swapaxes(axis, -1) * factors).swapaxes(axis, -1).astype(np.float32)
        node.input[place] += f"/{node.name}"  # another layer may share the old one
        wiring.constants[node.input[place]] = numpy_helper.from_array(value, node.input[place])
        model.graph.initializer.append(wiring.constants[node.input[place]])

    for writers, readers in list(_streams(wiring)):
        own = scales[readers[0].input[0]]
        for node in writers:
            for place in range(1, len(node.input)):
                multiply(node, place, np.reciprocal(own), 0)
        for node in readers:
            multiply(node, 1, own, 0 if wiring.is_depthwise(node) else 1)
    return model


def _floored(sizes: Floats) -> Floats:
    floored: Floats = np.maximum(sizes, WEAKEST * sizes.mean() + 1e-6)
    return floored


def _streams(wiring: Wiring) -> Iterator[Stream]:
    """Those that only plain or depthwise convolutions write and read."""
    groups = {name: [name] for name in wiring.producers}
    passing = [
        node
        for node in wiring.nodes
        if node.op_type in ("Relu", "Add") and all(name in groups for name in node.input)
    ]
    for node in passing:
        merged = list(dict.fromkeys(n for t in (*node.input, *node.output) for n in groups[t]))
        groups |= dict.fromkeys(merged, merged)
    passes = {node.name for node in passing}
    convs = {node.name for node in wiring.weighted if node.op_type == "Conv"}
    for group in {group[0]: group for group in groups.values()}.values():
        writers = [wiring.producers[t] for t in group if wiring.producers[t].name not in passes]
        readers = [node for t in group for node in wiring.readers[t] if node.name not in passes]
        if readers and all(node.name in convs for node in (*writers, *readers)):
            channels = wiring.weight(writers[0]).dims[0]
            if all(
                wiring.weight(r).dims[int(not wiring.is_depthwise(r))] == channels for r in readers
            ):
                yield Stream(writers, readers)
