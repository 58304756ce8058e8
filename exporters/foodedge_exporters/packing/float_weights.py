"""The float weights that let a bundle be fine-tuned from, and exported again."""

import numpy as np
import onnx
import safetensors.torch
import torch
from onnx import numpy_helper

from foodedge.vectors import Floats
from foodedge_exporters.quantize.graph_index import GraphIndex
from foodedge_trainer.runs.run import Run

MOST_ERROR = 0.3  # SmoothQuant rounds coarsely those columns that only small activations reach


def float_weights(run: Run, shared_with: bytes | None) -> bytes:
    """As safetensors. A head that is data has a file of its own."""
    tensors = safetensors.torch.load(run.weights(compact=True))
    if run.model.scores_by_embedding:
        del tensors["head.weight"], tensors["head.bias"]
    if shared_with:
        _share(tensors, shared_with)
    return safetensors.torch.save(tensors)


def _share(tensors: dict[str, torch.Tensor], graph: bytes) -> None:
    """Replace each matrix that has an 8-bit copy in the graph by a reference to that."""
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
