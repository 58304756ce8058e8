import copy

import numpy as np
import onnx
import onnxruntime
import pytest
from onnx import TensorProto, helper, numpy_helper

from foodedge.bundles.bundle import INPUT, Bundle
from foodedge_exporters.convert.graph import Graph, to_float16, to_onnx
from foodedge_exporters.data import synthetic
from foodedge_exporters.quantize import qdq
from foodedge_exporters.quantize.calibration import Activation, activations
from foodedge_exporters.quantize.cross_layer import channel_scales, equalise
from foodedge_exporters.quantize.graph_index import DQ, GraphIndex, Q
from foodedge_exporters.quantize.smoothquant import smooth
from foodedge_exporters.verify.tensorrt_rules import broken_rules
from foodedge_trainer.runs.run import Run


def float_and_int8(folder, dishes):
    run = Run.open(folder)
    photos = np.stack([run.record.preprocessing(path) for path in dishes.glob("val/*/*")])
    model = to_onnx(run.model, 64)
    conversion = next(qdq.int8_conversions(model, photos, Graph.of))
    return model, onnx.load_from_string(conversion.build().content)


@pytest.fixture(scope="module")
def cnn(cnn_run, dishes):
    return float_and_int8(cnn_run, dishes)[1]


@pytest.mark.parametrize("name", ["cnn_run", "vit_run"])
def test_graphs_keep_tensorrts_rules(name, dishes, request):
    model, int8 = float_and_int8(request.getfixturevalue(name), dishes)
    half = to_float16(model)
    for graph in (model, half, int8):
        onnx.checker.check_model(graph, full_check=True)
        assert broken_rules(graph) == []
    for graph, dtype in ((half, TensorProto.FLOAT16), (int8, TensorProto.INT8)):
        index = GraphIndex(graph)
        assert {index.weight(node).data_type for node in index.weighted[1:]} == {dtype}
        assert [o.type.tensor_type.elem_type for o in graph.graph.output] == [TensorProto.FLOAT] * 2


def test_a_patch_embedding_stays_in_float(vit_run, dishes):
    index = GraphIndex(float_and_int8(vit_run, dishes)[1])
    assert index.weight(index.weighted[0]).data_type == TensorProto.FLOAT


def test_the_shipped_graphs_keep_them_too():
    nano, base = (onnx.load_from_string(Bundle.open(n).read("graph")) for n in ("nano", "base"))
    assert broken_rules(nano) == broken_rules(base) == []
    assert len(list(GraphIndex(nano).residuals())) == 10


def test_each_block_has_a_quantised_skip_and_a_bare_branch(cnn):
    index = GraphIndex(cnn)
    adds = [node for node in index.nodes if node.op_type == "Add"]
    kinds = [sorted(index.producers[name].op_type for name in add.input) for add in adds]
    assert kinds == [["Conv", DQ]] * 4


def replace_constant(index, name, change):
    tensor = index.constants[name]
    tensor.CopyFrom(
        numpy_helper.from_array(np.asarray(change(numpy_helper.to_array(tensor))), name)
    )


def spoil(rule, model):
    index = GraphIndex(model)
    conv, (add, _, skip) = index.weighted[1], next(index.residuals())
    activation, weight = (index.producers[name] for name in conv.input[:2])
    if rule == "int8 zero":
        replace_constant(index, activation.input[2], lambda zero: zero + 3)
    elif rule == "positive":
        replace_constant(index, weight.input[1], lambda scales: scales * 0)
    elif rule == "each output channel":
        replace_constant(index, weight.input[1], lambda scales: scales[0])
    elif rule == "activation must have one scale":
        replace_constant(index, activation.input[1], lambda scale: scale.repeat(4))
    elif rule == "bias":
        conv.input[2] = weight.output[0]
    elif rule == "quantised input":
        conv.input[0] = index.source(conv.input[0])
    elif rule == "skip connection":
        add.input[skip] = index.source(add.input[skip])
    elif rule == "fusing":
        grid, place = activation.input[1:], list(model.graph.node).index(add)
        model.graph.node.insert(place, helper.make_node(DQ, ["q", *grid], ["dq"]))
        model.graph.node.insert(place, helper.make_node(Q, [add.input[1 - skip], *grid], ["q"]))
        add.input[1 - skip] = "dq"
    elif rule == "straight after":
        next(node for node in index.nodes if node.op_type == "Relu").op_type = "Sigmoid"
    elif rule == "cast first":
        index.nodes[0].op_type = "Transpose"
    elif rule == "opset":
        model.opset_import[0].version = 19


@pytest.mark.parametrize(
    "rule",
    "int8 zero,positive,each output channel,activation must have one scale,bias,quantised input,"
    "skip connection,fusing,straight after,cast first,opset".split(","),
)
def test_the_checker_sees_each_breach(cnn, rule):
    model = copy.deepcopy(cnn)
    spoil(rule, model)
    assert any(rule in problem for problem in broken_rules(model))


def test_neighbouring_weights_cannot_saturate_and_keep_most_of_their_bits():
    weight = np.random.default_rng(0).normal(size=(50, 64, 1, 1)).astype(np.float32)
    integers = np.round(weight / qdq.weight_scales(weight)[:, None, None, None])
    assert np.abs(integers[:, ::2] + integers[:, 1::2]).max() <= 128
    assert np.abs(integers).max(1).mean() > 90


def test_a_rare_outlier_is_clipped():
    magnitudes = np.float32([*np.linspace(0, 1, 1_000_000), 8])
    activation = Activation(magnitudes, 8, np.zeros(1, np.float32), np.zeros((1, 1), np.float32))
    assert activation.scale(clip=False) == pytest.approx(8 / 127)
    assert 1 / 127 <= activation.scale(clip=True) < 2 / 127


@pytest.mark.slow
def test_equalisation_changes_no_float_output_and_lessens_the_int8_error():
    model, photos = to_onnx(Run.open("nano").model, 96), synthetic.heaps(8, 96)
    even = equalise(model, channel_scales(model, photos))

    def logits(graph, rounded=False):
        if rounded:
            ranges = qdq.calibrate(graph, photos)
            graph = qdq.quantize(graph, {k: v.scale(True) for k, v in ranges.items()}, ranges)
        return np.concatenate([values for _, values in activations(graph, ["logits"], photos)])

    wanted = logits(model)
    np.testing.assert_allclose(logits(even), wanted, atol=1e-3)
    before, after = (np.linalg.norm(logits(graph, True) - wanted) for graph in (model, even))
    assert after < 0.8 * before


def test_smoothquant_changes_no_output(vit_run):
    graph, images = to_onnx(Run.open(vit_run).model, 64), synthetic.heaps(4, 64)
    even = smooth(graph, images[:2])
    onnx.checker.check_model(even)
    before, after = (
        onnxruntime.InferenceSession(g.SerializeToString()).run(None, {INPUT: images})[1]
        for g in (graph, even)
    )
    assert len(even.graph.node) > len(graph.graph.node)
    np.testing.assert_allclose(after, before, atol=1e-3)
