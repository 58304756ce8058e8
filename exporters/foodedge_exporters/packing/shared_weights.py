"""Stores a run's large matrices as references to their 8-bit copies in the bundle's graph."""

import numpy as np
import onnx
import safetensors.torch
import torch
from onnx import numpy_helper

from foodedge.vectors import Floats
from foodedge_exporters.quantize.graph_index import GraphIndex

MOST_ERROR = 0.05


def shared_weights(weights: bytes, graph: bytes) -> bytes:
    """From safetensors to safetensors. A matrix that has no such copy stays as it is."""
    tensors = safetensors.torch.load(weights)
    index = GraphIndex(onnx.load_from_string(graph))
    stored = [
        numpy_helper.to_array(index.weight(n)) for n in index.weighted if n.op_type == "MatMul"
    ]
    for name, weight in list(tensors.items()):
        for integers in stored:
            alike = integers.dtype == np.int8 and integers.T.shape == weight.shape
            if alike and (scales := _scales(weight.float().numpy(), integers.T)):
                del tensors[name]
                tensors[f"{name}/offset"] = torch.tensor(graph.index(integers.tobytes()))
                tensors[f"{name}/rows"], tensors[f"{name}/columns"] = map(torch.tensor, scales)
                break
    return safetensors.torch.save(tensors)


def _scales(weight: Floats, integers: np.ndarray) -> tuple[Floats, Floats] | None:
    """A factor for each row and each column that turn these integers into this weight, if any."""
    if (weight * integers < 0).any():
        return None
    products, squares = weight * integers, integers.astype(np.float32) ** 2
    columns = np.ones(weight.shape[1], np.float32)
    for _ in range(10):  # least squares for each in turn
        rows = products @ columns / (squares @ columns**2 + 1e-30)
        columns = rows @ products / (rows**2 @ squares + 1e-30)
    error = np.linalg.norm(np.outer(rows, columns) * integers - weight) / np.linalg.norm(weight)
    return (rows, columns) if error < MOST_ERROR else None
