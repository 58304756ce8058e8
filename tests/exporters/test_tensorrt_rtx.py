"""NVIDIA's real parser and builder, which in TensorRT for RTX need no GPU."""

import logging

import onnx
import pytest

from foodedge.backends.tensorrt.building import build_plan, precisions
from foodedge.backends.tensorrt.library import RTX, Library
from foodedge.backends.tensorrt.precision import FloatPrecision, Retyper
from foodedge.bundles.bundle import SHIPPED, Bundle
from foodedge.bundles.graph import Graph
from foodedge.errors import BackendError
from foodedge_exporters.convert.graph import to_float16
from foodedge_exporters.export import export
from foodedge_exporters.packing.writer import add_files
from foodedge_exporters.verify import tensorrt_build

trt = pytest.importorskip(RTX, reason="needs the `tensorrt-rtx` extra")
pytestmark = pytest.mark.slow

BLOCK = """<ir_version: 8, opset_import: ["": 17]>
    g (float[N, 2] x) => (float[N, 2] y)
    <float[2, 2] w = {1, 2, 3, 4}, float[2] gain = {1, 2}, float step = {0.1}, int8 zero = {0},
     int8[2, 2] integers = {1, 2, 3, 4}> {
        [norm] normed = LayerNormalization(x, gain, gain)
        %s
        [softmax] shares = Softmax(product)
        shape = Shape(x)
        sides = Cast<to = 1>(shape)
        [on_shape] roots = Sqrt(sides)
        [residual] y = Add(shares, x)
    }"""
FLOAT = "[product] product = MatMul(normed, w)"
INT8 = """q = QuantizeLinear(normed, step, zero)  dq = DequantizeLinear(q, step, zero)
    weight = DequantizeLinear(integers, step, zero)  [product] product = MatMul(dq, weight)"""


@pytest.mark.parametrize("model", SHIPPED)
def test_every_shipped_graph_builds(model, caplog):
    caplog.set_level(logging.INFO)
    tensorrt_build.check(Bundle.open(model))
    assert "builds it" in caplog.text


@pytest.mark.parametrize("precision", ["fp16", "int8"])
@pytest.mark.parametrize("run", ["cnn_run", "vit_run"])
def test_each_kind_of_export_builds_in_each_precision(
    run, precision, dishes, tmp_path, request, caplog
):
    caplog.set_level(logging.INFO)
    bundle = export("trt", request.getfixturevalue(run), dishes, tmp_path, precision=precision)
    assert "builds it" in caplog.text or bundle.manifest.accuracy[1].backend == "tensorrt"
    library, graph = Library(RTX), Graph(bundle)
    plans = {build_plan(library, graph, each, "SM86") for each in precisions(library, graph)}
    assert len(plans) == 3


def test_a_graph_that_it_does_not_take_is_refused_with_the_cause(tmp_path):
    model = onnx.parser.parse_model(BLOCK % "product = Det(normed)")
    empty = Bundle(tmp_path, Bundle.open("nano").manifest)
    with pytest.raises(BackendError, match="could not parse"):
        tensorrt_build.check(add_files(empty, {"graph": model.SerializeToString()}))


@pytest.mark.parametrize(
    ("kind", "precision", "in_half"),
    [
        ("int8", FloatPrecision.FP16, {"norm", "product", "softmax", "residual"}),
        ("int8", FloatPrecision.MIXED, {"product"}),
        ("fp16", FloatPrecision.MIXED, {"product"}),
        ("fp16", FloatPrecision.FP32, set()),
    ],
)
def test_the_layers_that_run_in_fp16(kind, precision, in_half):
    model = onnx.parser.parse_model(BLOCK % (INT8 if kind == "int8" else FLOAT))
    model = to_float16(model) if kind == "fp16" else model
    logger = Library(RTX).logger
    builder = trt.Builder(logger)
    network = builder.create_network(0)
    parser = trt.OnnxParser(network, logger)
    assert parser.parse(model.SerializeToString())
    layers = {layer.name: layer for layer in map(network.get_layer, range(network.num_layers))}
    on_shape = layers["on_shape"].get_output(0).dtype
    Retyper(trt, network).apply(precision)
    types = {
        name: layers[name].get_output(0).dtype
        for name in ("norm", "product", "softmax", "residual")
    }
    assert {name for name in types if types[name] == trt.float16} == in_half
    assert layers["on_shape"].get_output(0).dtype == on_shape
    assert (network.get_output(0).name, network.get_output(0).dtype) == ("y", trt.float32)
    if kind == "int8":  # a cast between them would keep the product from an INT8 kernel
        assert [layers["product"].get_input(i).name for i in (0, 1)] == ["dq", "weight"]
