"""One contract for every backend. Real TensorRT is included wherever it is installed."""

import hashlib
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest
from msgspec.structs import replace

from foodedge import BackendError, Recognizer
from foodedge.backends import open_backend
from foodedge.backends.tensorrt.library import installed_module
from foodedge.bundles.bundle import SHIPPED, Bundle
from foodedge.bundles.graph import Graph, Reference
from foodedge.bundles.manifest import File
from foodedge.runtimes import import_runtime
from samples import EXAMPLE, frames

REAL_TENSORRT = pytest.param(
    "tensorrt", marks=pytest.mark.skipif(not installed_module(), reason="needs TensorRT")
)


FAKES = ["8.6.2", "10.3.0", "11.4.0"]


@pytest.fixture(params=["openvino", "onnxruntime", *FAKES, REAL_TENSORRT])
def backend(request):
    if request.param[0].isalpha():
        return request.param
    request.getfixturevalue("nvidia")(request.param)
    return "tensorrt"


def close_enough(first, second):
    return np.linalg.norm(first - second) < 0.2 * np.linalg.norm(second)


@pytest.mark.parametrize("model", ["nano", "base"])
def test_it_agrees_with_the_default_backend(backend, model):
    with Recognizer(model, backend=backend) as recognizer:
        assert recognizer.backend == backend
        assert recognizer.predict(EXAMPLE).label == "pancakes"
        assert close_enough(
            recognizer.embed(EXAMPLE), Recognizer(model, backend="openvino").embed(EXAMPLE)
        )


def test_batches_of_any_size_and_results_that_the_caller_owns(backend):
    bundle = Bundle.open("nano")
    images = np.stack([bundle.manifest.preprocessing(frame) for frame in frames(11)])
    with closing(open_backend(Graph(bundle), backend)[1]) as loaded:
        singles = [loaded.run({"image": image[None]}) for image in images]
        batches = [loaded.run({"image": images[:count]}) for count in (3, 8, 9, 11)]
        assert list(loaded.run({"image": images[:2]}, outputs=["logits"])) == ["logits"]
    wanted = np.concatenate([single["logits"] for single in singles])
    for batch in batches:
        assert (batch["logits"].dtype, batch["embedding"].dtype) == (np.float32, np.float32)
        nearest = np.linalg.norm(batch["logits"][:, None] - wanted, axis=2).argmin(1)
        assert nearest.tolist() == list(range(len(batch["logits"])))
        assert close_enough(batch["logits"], wanted[: len(batch["logits"])])


def test_threads_get_their_own_answers(backend):
    images = frames(12)
    with Recognizer("nano", backend=backend) as recognizer, ThreadPoolExecutor(6) as pool:
        wanted = [recognizer.predict(image) for image in images]
        assert len(set(wanted)) == len(images)
        assert list(pool.map(recognizer.predict, images * 4)) == wanted * 4


def test_predict_many_keeps_the_order(backend):
    images = [EXAMPLE, "missing.jpg", *frames(8), EXAMPLE]
    with Recognizer("nano", backend=backend) as recognizer:
        answers = list(recognizer.predict_many(images, return_errors=True))
    places = [i for i, a in enumerate(answers) if getattr(a, "label", "") == "pancakes"]
    assert (places[0], places[-1], len(answers)) == (0, 10, 11)
    assert "missing.jpg" in str(answers[1])


def test_closing(backend):
    recognizer = Recognizer("nano", backend=backend)
    recognizer.close()
    recognizer.close()
    with pytest.raises(BackendError, match="closed"):
        recognizer.predict(EXAMPLE)


@pytest.mark.parametrize(
    ("name", "module"), [("onnxruntime", "onnxruntime"), ("tensorrt", "cuda.bindings.driver")]
)
def test_a_missing_runtime_names_its_extra(name, module, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(BackendError, match=f"`{name}` extra"):
        Recognizer("nano", backend=name)


def test_onnx_runtime_runs_a_transformer_in_eight_bits(tmp_path, monkeypatch):
    ort = import_runtime("onnxruntime")
    options = ort.SessionOptions()
    options.optimized_model_filepath = str(tmp_path / "as-run.onnx")
    monkeypatch.setattr(ort, "SessionOptions", lambda: options)
    Recognizer("base", backend="onnxruntime")
    assert (tmp_path / "as-run.onnx").read_bytes().count(b"\x22\x14MatMulIntegerToFloat") > 40


def test_a_further_graph_with_other_inputs_and_outputs(backend, tmp_path):
    onnx = pytest.importorskip("onnx")
    model = onnx.parser.parse_model("""<ir_version: 8, opset_import: ["": 17]>
        g (float[N, 2, 3] a, float[N, 2, 3] b) => (float[N, 2, 3] sum, float[N, 2, 3] product)
        { sum = Add(a, b)  product = Mul(a, b) }""")
    a, b = np.arange(120, dtype=np.float32).reshape(2, 10, 2, 3)
    reference = Reference({"a": a[:2], "b": b[:2]}, {"sum": (a + b)[:2]})  # not of every output
    folder, manifest = (
        shutil.copytree(SHIPPED["nano"], tmp_path / "b"),
        Bundle.open("nano").manifest,
    )
    files = dict(manifest.files)
    for role, content in [
        ("x_graph", model.SerializeToString()),
        ("x_reference", reference.to_bytes()),
    ]:
        (folder / role).write_bytes(content)
        files[role] = File(role, hashlib.sha256(content).hexdigest())
    graph = Graph(Bundle(folder, replace(manifest, files=files)), "x_")
    with closing(open_backend(graph, backend)[1]) as loaded:
        found = loaded.run({"a": a, "b": b})
    np.testing.assert_array_equal([found["sum"], found["product"]], [a + b, a * b])
