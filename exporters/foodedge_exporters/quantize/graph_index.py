"""Finds the weighted layers and residual blocks of an ONNX graph, float or quantised."""

from collections import defaultdict
from collections.abc import Collection, Iterator

import onnx
from onnx import NodeProto, TensorProto

Q, DQ = "QuantizeLinear", "DequantizeLinear"


class GraphIndex:
    def __init__(self, model: onnx.ModelProto) -> None:
        self.nodes = list(model.graph.node)
        self.constants: dict[str, TensorProto] = {
            tensor.name: tensor for tensor in model.graph.initializer
        }
        self.producers = {name: node for node in self.nodes for name in node.output}
        self.consumers: defaultdict[str, list[NodeProto]] = defaultdict(list)
        for node in self.nodes:
            for name in node.input:
                self.consumers[name].append(node)
        self.weighted = [
            node
            for node in self.nodes
            if node.op_type in ("Conv", "Gemm", "MatMul")
            and self.source(node.input[1]) in self.constants
            and self.source(node.input[0]) not in self.constants
            and (node.op_type == "Conv" or len(self.weight(node).dims) == 2)
        ]
        self.has_attention = any(node.op_type == "Softmax" for node in self.nodes)
        self.multiplies_activations = any(  # as attention and covariance pooling do
            node.op_type == "MatMul"
            and self.constants.keys().isdisjoint(map(self.source, node.input))
            for node in self.nodes
        )
        self._depths: dict[str, int] = {}
        for node in self.nodes:
            depth = max((self._depths.get(name, 0) for name in node.input), default=0)
            self._depths |= dict.fromkeys(node.output, depth + (node.op_type == "Conv"))

    def made_by(self, name: str, *op_types: str) -> NodeProto | None:
        node = self.producers.get(name)
        return node if node is not None and node.op_type in op_types else None

    def source(self, name: str) -> str:
        """The tensor as it was before any Q/DQ."""
        while node := self.made_by(name, Q, DQ):
            name = node.input[0]
        return name

    def weight(self, node: NodeProto) -> TensorProto:
        return self.constants[self.source(node.input[1])]

    def bias(self, layer: NodeProto) -> tuple[NodeProto, int] | None:
        """The node that takes a layer's bias, and at which input. A MatMul's is the next node."""
        if layer.op_type != "MatMul":
            return (layer, 2) if len(layer.input) > 2 and layer.input[2] in self.constants else None
        after = self.consumers[layer.output[0]]
        if len(after) == 1 and after[0].op_type == "Add":
            for slot, name in enumerate(after[0].input):
                if (
                    name in self.constants
                    and self.constants[name].dims == self.weight(layer).dims[1:]
                ):
                    return after[0], slot
        return None

    def is_depthwise(self, node: NodeProto) -> bool:
        return node.op_type == "Conv" and self.weight(node).dims[1] == 1

    def float_stems(self, in_float: Collection[str] = ()) -> set[str]:
        """The Convs of the image whose result stays in float: TensorRT may have no INT8 kernel."""
        int8 = {node.name for node in self.weighted} - set(in_float)

        def feeds_float(name: str) -> bool:
            return any(
                feeds_float(user.output[0])
                if user.op_type in ("Relu", Q, DQ)
                else user.name not in int8
                for user in self.consumers[name]
            )

        stems = [n for n in self.weighted if n.op_type == "Conv" and self.weight(n).dims[1] == 3]
        return {stem.name for stem in stems if feeds_float(stem.output[0])}

    def residuals(self) -> Iterator[tuple[NodeProto, NodeProto, int]]:
        """Each Add that ends a block, the Conv that can fuse with it, and its skip's input."""
        for add in self.nodes:
            if add.op_type == "Add" and all(name in self.producers for name in add.input):
                first, second = (self._depths[name] for name in add.input)
                skip = int(first >= second)  # the path with fewer convolutions
                if branch := self.made_by(self.source(add.input[1 - skip]), "Conv"):
                    yield add, branch, skip


def output_axis(node: NodeProto) -> int:
    """The axis of a layer's weight that runs over its output channels."""
    transposed = any(attribute.name == "transB" and attribute.i for attribute in node.attribute)
    return 0 if node.op_type == "Conv" or transposed else 1
