"""What is particular to OpenVINO: its 8-bit kernels, its tuned graphs and its cache."""

import os

import numpy as np
import pytest

from foodedge import Recognizer
from foodedge.backends.cache import CachedModel
from foodedge.backends.openvino import compiler
from foodedge.backends.openvino.tuning import tuned
from foodedge.bundles.bundle import Bundle
from foodedge.runtimes import import_runtime
from samples import EXAMPLE, ROOT


@pytest.mark.parametrize(("model", "stems"), [("nano", 0), ("base", 1)])
def test_int8_runs_in_eight_bits(model, stems):
    if os.uname().machine != "x86_64":
        pytest.skip("OpenVINO's kernels differ on other CPUs")
    (compiled,) = Recognizer(
        model, backend="openvino"
    ).classifier.encoder.backend._compiled.values()
    layers = [op.get_rt_info() for op in compiled.get_runtime_model().get_ordered_ops()]
    kinds = ("Convolution", "FullyConnected")
    weighted = [info for info in layers if info["layerType"].astype(str).startswith(kinds)]
    precisions = [info["runtimePrecision"].astype(str) for info in weighted]
    assert sum(precision not in ("u8", "i8") for precision in precisions) <= stems
    assert len(weighted) > 40


@pytest.mark.parametrize("model", ["nano", "base"])
def test_int8_does_not_saturate_without_vnni(python, model):
    code = f"""
import os; os.environ["ONEDNN_MAX_CPU_ISA"] = "AVX2"
import foodedge, samples
print(*foodedge.Recognizer("{model}", backend="openvino").embed(samples.EXAMPLE))
"""
    limited = np.array(python(code).split(), float)
    assert limited @ Recognizer(model, backend="openvino").embed(EXAMPLE) > 0.99


def test_tuning_spares_the_reordering_of_pixels_and_keeps_the_outputs():
    bundle, core = Bundle.open("nano"), import_runtime("openvino").Core()
    plain = core.read_model(bundle.read("graph"), b"")
    plain.reshape([1, 192, 192, 3])
    image = bundle.manifest.preprocessing(EXAMPLE)[None]
    logits, moves = [], []
    for model in (plain, tuned(plain, {"image": (192, 192, 3)}, False)):
        compiled = core.compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
        logits.append(compiled(image)["logits"])
        layers = (op.get_rt_info() for op in compiled.get_runtime_model().get_ops())
        moves.append([info["layerType"].astype(str) for info in layers].count("Transpose"))
    assert moves[1] < moves[0]
    assert np.linalg.norm(logits[1] - logits[0]) < 0.1 * np.linalg.norm(logits[0])


@pytest.mark.slow
def test_linear_layers_as_convolutions_keep_the_embedding():
    bundle, core = Bundle.open("base"), import_runtime("openvino").Core()
    model = tuned(core.read_model(bundle.read("graph"), b""), {"image": (224, 224, 3)}, False)
    assert [op.get_type_name() for op in model.get_ops()].count("Convolution") > 48
    compiled = core.compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    [found] = compiled(bundle.manifest.preprocessing(EXAMPLE)[None])["embedding"]
    encoder = Recognizer(backend="onnxruntime").classifier.encoder
    assert found @ encoder.encode([encoder.frame(EXAMPLE)])[0].embedding > 0.985


def test_no_kernel_is_left_for_the_streams_to_decompress(empty_cache):
    recognizer = Recognizer(ROOT / "tests/formats/bundle-4", backend="openvino")
    assert recognizer.manifest.method == "NNCF, weights only"
    (compiled,) = recognizer.classifier.encoder.backend._compiled.values()
    layers = [op.get_rt_info() for op in compiled.get_runtime_model().get_ops()]
    assert [info["layerType"].astype(str) for info in layers].count("Convert") <= 1


@pytest.fixture
def compiled(empty_cache, monkeypatch):
    """The sizes at which a graph was compiled, and not taken from the cache."""
    sizes = []
    monkeypatch.setattr(
        compiler,
        "tuned",
        lambda m, shapes, *more: sizes.append(shapes["image"][0]) or tuned(m, shapes, *more),
    )
    return sizes


def answers(model="nano"):
    with Recognizer(model, backend="openvino") as recognizer:
        photos = [EXAMPLE] * 9
        return (
            recognizer.predict(EXAMPLE),
            *recognizer.predict_many(photos),
            *recognizer.embed(EXAMPLE),
        )


@pytest.mark.parametrize(("model", "sizes"), [("nano", [192]), ("base", [224])])
def test_each_size_is_compiled_once_and_answers_the_same_from_the_cache(compiled, model, sizes):
    assert answers(model) == answers(model)
    assert compiled == sizes


@pytest.mark.parametrize("damage", [lambda old: old[:-99], lambda old: old[:-9] + b"x" * 9])
def test_a_damaged_file_is_compiled_again(compiled, empty_cache, damage):
    wanted = answers()
    (path,) = empty_cache.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert answers() == wanted
    assert compiled == [192, 192]


def test_a_file_that_openvino_refuses_is_compiled_again(compiled, monkeypatch):
    monkeypatch.setattr(CachedModel, "load", lambda self: b"from another runtime")
    assert answers()[0].label == "pancakes"


def test_another_instruction_set_has_its_own_file(python, empty_cache):
    for isa in ("AVX2", "ALL"):
        limit = f"import os; os.environ['ONEDNN_MAX_CPU_ISA'] = '{isa}'"
        python(f"{limit}; import foodedge; foodedge.Recognizer('nano', backend='openvino')")
    assert len(list(empty_cache.iterdir())) == 2


def test_the_oldest_files_give_way_and_others_are_left_alone(empty_cache):
    others = [empty_cache / name for name in ("mine.openvino", f"{'a' * 24}.engine")]
    for path in others:
        path.write_bytes(bytes(9000))
    kept = [CachedModel("openvino", number) for number in range(5)]
    for number, each in enumerate(kept[:4]):
        each.store_within(bytes(1000), 3500)
        os.utime(each.path(), (number, number))
    kept[4].store_within(bytes(4000), 3500)
    assert [bool(each.load()) for each in kept] == [False, True, True, True, False]
    assert all(path.exists() for path in others)
