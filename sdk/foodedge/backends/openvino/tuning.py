"""Fits a graph to one shape of input, and spares it work, with the same outputs."""

from typing import Any

import numpy as np

from foodedge.bundles.graph import Shapes
from foodedge.runtimes import import_runtime

# How OpenVINO reads the start of an INT8 CNN: the normalisation, then a Q/DQ pair.
_NORMALISING = ("Convert", "Transpose", "Subtract", "Multiply")
_Q_DQ = ("FakeQuantize", "Convert", "Convert", "Subtract", "Multiply")


def tuned(model: Any, shapes: Shapes, has_bf16: bool) -> Any:
    """A copy that takes one item of these shapes. A fixed shape compiles to faster code."""
    model = model.clone()
    model.reshape({name: [1, *shape] for name, shape in shapes.items()})
    if nodes := _followers(model.get_parameters()[0], *_NORMALISING, *_Q_DQ):
        _normalise_by_rows(nodes, *next(iter(shapes.values())))
    if "FakeQuantize" not in {node.get_type_name() for node in model.get_ops()}:
        _decompress_kernels(model)
    elif not has_bf16:
        for node in model.get_ops():
            if node.get_type_name() == "FakeQuantize" and len(node.get_output_shape(0)) == 3:
                _linear_as_convolution(node)
    return model


def _decompress_kernels(model: Any) -> None:
    """Else each stream does so in one shared buffer, and now and then they corrupt it."""
    openvino, ops = import_runtime("openvino"), import_runtime("openvino.opset13")
    for node in model.get_ops():
        if node.get_type_name().endswith("Convolution"):
            kernel = node.input_value(1)
            if len(_constants(kernel)) > 1:
                values = openvino.Tensor(kernel.get_element_type(), kernel.get_shape())
                openvino.Model([kernel], []).evaluate([values], [])
                node.input(1).replace_source_output(ops.constant(values.data.copy()).output(0))


def _linear_as_convolution(quantize: Any) -> None:
    """A Q/DQ linear layer on tokens. Without VNNI, a 1 x 1 convolution takes half the time.

    Its input is shifted to be unsigned here: OpenVINO's own zero points give wrong sums on AVX2.
    """
    nodes = _followers(quantize, *_Q_DQ[1:], "MatMul", "Add")
    if not nodes or quantize.get_output_shape(0)[1] == 1:
        return
    *_, subtract, multiply, product, add = nodes
    (zero,), (step,), weight = (_constants(n.input_value(1)) for n in (subtract, multiply, product))
    biases = [constant for source in add.input_values() for constant in _constants(source)]
    if len(weight) != 3 or len(biases) != 1 or zero.dtype != np.int8 or zero or weight[1].any():
        return
    ops, (integers, _, scales) = import_runtime("openvino.opset13"), weight
    bounds, shift = (np.float32(0), np.float32(255 * step)), np.float32(128 * step)
    tokens = ops.fake_quantize(ops.add(quantize.input_value(0), shift), *bounds, *bounds, 256)
    kernel = ops.convert(ops.constant(integers.T[..., None].copy()), np.float32)
    kernel = ops.multiply(kernel, scales.reshape(-1, 1, 1))
    sums = ops.convolution(ops.transpose(tokens, [0, 2, 1]), kernel, [1], [0], [0], [1])
    bias = (biases[0] - shift * scales * integers.sum(0)).astype(np.float32).reshape(1, -1, 1)
    add.output(0).replace(ops.transpose(ops.add(sums, bias), [0, 2, 1]).output(0))


def _constants(output: Any) -> list[Any]:
    """Those that it is dequantised from, in order; none if it is computed otherwise."""
    node = output.get_node()
    kind = node.get_type_name()
    if kind not in ("Convert", "Subtract", "Multiply", "Reshape"):
        return [node.get_data()] if kind == "Constant" else []
    parts = list(map(_constants, node.input_values()[: 1 if kind == "Reshape" else None]))
    return [constant for part in parts for constant in part] if all(parts) else []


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
