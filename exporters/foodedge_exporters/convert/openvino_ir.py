"""From ONNX to OpenVINO's own graph format."""

import tempfile
from pathlib import Path
from typing import Any

import onnx
import openvino as ov
from openvino.passes import ConstantFolding

from foodedge_exporters.convert.graph import Graph


def read(model: onnx.ModelProto) -> Any:
    converted = ov.Core().read_model(model.SerializeToString(), b"")
    # Depthwise weights arrive behind a Reshape. Left there, NNCF's result runs them in float.
    # Folding a Q/DQ graph would turn its 8-bit weights back into floats.
    if all(node.op_type != "DequantizeLinear" for node in model.graph.node):
        ConstantFolding().run_on_model(converted)
    return converted


def serialize(model: Any, half: bool = False) -> Graph:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model.xml")
        ov.save_model(model, path, compress_to_fp16=half)
        return Graph("openvino", path.read_bytes(), path.with_suffix(".bin").read_bytes())
