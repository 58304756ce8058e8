"""What can be exported. Nothing heavy is imported, so that `--help` is quick."""

from typing import NamedTuple

from foodedge.bundles.manifest import GraphFormat, Precision

MAX_DROP = 1.0
QAT_STEPS = 300


class Target(NamedTuple):
    summary: str
    graph_format: GraphFormat
    default_precision: Precision


TARGETS = {
    "openvino": Target("An OpenVINO bundle: the fastest on a CPU.", "openvino", "int8"),
    "onnx": Target("An ONNX bundle, which every backend runs.", "onnx", "fp32"),
    "trt": Target("A bundle for TensorRT, whose engine is built on the device.", "onnx", "fp16"),
}
