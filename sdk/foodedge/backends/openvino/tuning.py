"""Fits a graph to one shape of input, and spares it work, with the same outputs."""

from typing import Any

import numpy as np

from foodedge.bundles.graph import Shapes
from foodedge.runtimes import import_runtime

# How OpenVINO reads the start of an INT8 CNN: the normalisation, then a Q/DQ pair.
_NORMALISING = ("Convert", "Transpose", "Subtract", "Multiply")
_Q_DQ = ("FakeQuantize", "Convert", "Convert", "Subtract", "Multiply")


def tuned(model: Any, shapes: Shapes) -> Any:
    """A copy that takes one item of these shapes. A fixed shape compiles to faster code."""
    model = model.clone()
    model.reshape({name: [1, *shape] for name, shape in shapes.items()})
    if nodes := _followers(model.get_parameters()[0], *_NORMALISING, *_Q_DQ):
        _normalise_by_rows(nodes, *next(iter(shapes.values())))
    return model


def _normalise_by_rows(nodes: list[Any], height: int, width: int, depth: int) -> None:
    """Convolutions want channels last, so the pixels need not be moved there and back."""
    ops = import_runtime("openvino.opset13")
    cast, transpose, subtract, multiply, quantize, *_, last = nodes
    mean, gain = (
        np.resize(node.input_value(1).get_node().get_data(), depth * width)
        for node in (subtract, multiply)
    )
    rows = ops.multiply(ops.subtract(ops.reshape(cast, [height, -1], False), mean), gain)
    bounds = quantize.input_values()[1:3]
    rounded = ops.fake_quantize(rows, *bounds, *bounds, 256)
    pixels = ops.reshape(rounded, [1, height, width, depth], False)
    last.output(0).replace(ops.transpose(pixels, transpose.input_value(1)).output(0))


def _followers(node: Any, *kinds: str) -> list[Any]:
    """The nodes after it, if they are of these kinds and each is the only user of the last."""
    nodes = []
    for kind in kinds:
        users = [target.get_node() for target in node.output(0).get_target_inputs()]
        if [user.get_type_name() for user in users] != [kind]:
            return []
        nodes.append(node := users[0])
    return nodes
