"""What TensorRT asks of an ONNX graph, checked without TensorRT."""

from collections.abc import Iterator

import onnx
from onnx import NodeProto, TensorProto, numpy_helper

from foodedge.bundles.bundle import INPUT
from foodedge_exporters.convert.graph import OPSET, Graph
from foodedge_exporters.errors import ExportError
from foodedge_exporters.quantize.graph_index import DQ, GraphIndex, Q, output_axis


def check(graph: Graph) -> None:
    if broken := broken_rules(onnx.load_from_string(graph.content)):
        raise ExportError(f"TensorRT would not take this graph: {broken[0]}")


def broken_rules(model: onnx.ModelProto) -> list[str]:
    """One line for each breach."""
    index = GraphIndex(model)
    problems = [
        f"opset {opset.domain or 'ai.onnx'} {opset.version} is beyond TensorRT 8.6"
        for opset in model.opset_import
        if opset.domain not in ("", "ai.onnx") or opset.version > OPSET
    ]
    for node in index.nodes:
        if INPUT in node.input and node.op_type != "Cast":
            problems.append(f"{node.name}: the uint8 input must be cast first")
        if node.op_type in (Q, DQ):
            problems += [f"{node.name}: {problem}" for problem in _grid(node, index)]
    for node in index.weighted:
        problems += [f"{node.name}: {problem}" for problem in _layer(node, index)]
    for add, branch, skip in index.residuals():
        if index.made_by(add.input[1 - skip], DQ):
            problems.append(f"{add.name}: Q/DQ after the block's last Conv stops it from fusing")
        if index.made_by(branch.input[1], DQ) and not index.made_by(add.input[skip], DQ):
            problems.append(f"{add.name}: the skip connection of an INT8 block is not quantised")
    return problems


def _grid(node: NodeProto, index: GraphIndex) -> Iterator[str]:
    if len(node.input) < 3 or not all(name in index.constants for name in node.input[1:]):
        yield "the scale and the zero point must be constants"
        return
    scale, zero = (index.constants[name] for name in node.input[1:])
    if zero.data_type != TensorProto.INT8 or numpy_helper.to_array(zero).any():
        yield "the zero point must be an int8 zero"
    scales = numpy_helper.to_array(scale)
    if scale.data_type != TensorProto.FLOAT or not (scales > 0).all():
        yield "the scales must be positive float32"
    if scales.size > 1 and index.source(node.input[0]) not in index.constants:
        yield "an activation must have one scale"


def _layer(node: NodeProto, index: GraphIndex) -> Iterator[str]:
    if any(index.made_by(bias, DQ) for bias in node.input[2:]):
        yield "the bias must stay in float"
    weight = index.made_by(node.input[1], DQ)
    if weight is None:
        return
    if node.name in index.float_stems():
        yield "an INT8 Conv of the image needs an INT8 layer straight after it"
    if not index.made_by(node.input[0], DQ):
        yield "a quantised weight needs a quantised input"
    axis = next((attribute.i for attribute in weight.attribute if attribute.name == "axis"), 1)
    channels = index.weight(node).dims[output_axis(node)]
    scale = index.constants.get(weight.input[1])
    if axis != output_axis(node) or scale is None or list(scale.dims) != [channels]:
        yield "the weight needs one scale for each output channel"
