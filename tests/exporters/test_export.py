import shutil

import numpy as np
import pytest
import torch

from foodedge import BackendError, Recognizer
from foodedge.bundles.bundle import Bundle
from foodedge_exporters import export as exporting
from foodedge_exporters.cli import main
from foodedge_exporters.convert.graph import Conversion, Graph, to_onnx
from foodedge_exporters.data.splits import divide
from foodedge_exporters.errors import AccuracyError
from foodedge_exporters.export import export
from foodedge_exporters.packing import writer
from foodedge_exporters.verify.gate import Comparison
from foodedge_trainer.evaluation.evaluate import evaluate
from foodedge_trainer.networks.inference import logits_of
from foodedge_trainer.runs.run import Run
from samples import DISHES, one_error_line, write_dishes


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def with_labels_swapped(run):
    model = Run.open(run).model
    model.head.weight.data = model.head.weight.data.roll(1, 0)
    return Conversion("broken", lambda: Graph.of(to_onnx(model, 64)))


@pytest.mark.parametrize("precision", ["int8", "fp16", "fp32"])
@pytest.mark.parametrize("target", ["openvino", "trt"])
@pytest.mark.parametrize("name", ["cnn_run", "vit_run"])
def test_a_bundle_answers_as_its_source_does(name, target, precision, dishes, tmp_path, request):
    run = request.getfixturevalue(name)
    manifest = export(target, run, dishes, tmp_path / "bundle", precision=precision).manifest
    assert (manifest.precision, manifest.names[0]) == (precision, "Pea soup")
    on_test = manifest.accuracy[-1]
    assert (on_test.split, on_test.photos, on_test.agreement) == ("test", 15, 1)
    assert evaluate(tmp_path / "bundle", dishes, tmp_path / "scores")["top1"] == on_test.top1


@pytest.mark.parametrize("backend", ["openvino", "onnxruntime"])
def test_float_bundles_match_torch_from_the_image_file(cnn_run, dishes, tmp_path, backend):
    assert main(["onnx", str(cnn_run), "--data", str(dishes), "--out", str(tmp_path)]) == 0
    run = Run.open(cnn_run)
    photos = [photo.path for photo in divide(dishes, run.record).test]
    logits = torch.tensor(logits_of(run.model, photos, run.record.preprocessing))
    wanted = (logits / Bundle.open(tmp_path).manifest.thresholds.temperature).softmax(1).amax(1)
    answers = Recognizer(tmp_path, backend=backend).predict_many(photos)
    assert [answer.confidence for answer in answers] == pytest.approx(wanted.tolist(), abs=1e-4)


def test_only_openvino_runs_an_openvino_graph(cnn_run, dishes, tmp_path, nvidia):
    assert export("openvino", cnn_run, dishes, tmp_path).manifest.precision == "int8"
    nvidia()
    assert Recognizer(tmp_path).backend == "openvino"
    with pytest.raises(BackendError, match="exporters onnx"):
        Recognizer(tmp_path, backend="onnxruntime")


@pytest.mark.parametrize(
    ("version", "precision", "flags"),
    [
        ("8.6.2", "fp16", {"FP16"}),
        ("10.3.0", "int8", {"INT8", "FP16"}),
        ("10.3.0", "fp32", set()),
        ("11.4.0", "fp16", set()),
    ],
)
def test_the_engine_is_measured_where_tensorrt_is(
    cnn_run, dishes, tmp_path, nvidia, version, precision, flags
):
    fake = nvidia(version)
    accuracy = export("trt", cnn_run, dishes, tmp_path, precision=precision).manifest.accuracy
    assert {part.backend for part in accuracy} == {"openvino", "tensorrt"}
    assert Recognizer(tmp_path).backend == "tensorrt"
    assert (fake.built_with, fake.calls["build_serialized_network"]) == (flags, 1)


def test_no_photo_is_both_calibrated_and_compared_on(cnn_run, dishes, tmp_path):
    data = shutil.copytree(dishes, tmp_path / "data")
    shutil.copytree(data / "val" / "pea_soup", data / "train" / "pea_soup" / "copies")
    shutil.copytree(data / "test", data / "unlabelled")
    photos = divide(data, Run.open(cnn_run).record)
    compared = {p.path.read_bytes() for part in photos.comparison.values() for p in part}
    fitted = photos.calibration + photos.training
    assert compared.isdisjoint(photo.path.read_bytes() for photo in fitted)
    used = [*fitted, *photos.comparison["val"], *photos.comparison["train"]]
    assert {p.path.read_bytes() for p in used}.isdisjoint(p.path.read_bytes() for p in photos.test)


def test_a_remedy_follows_a_failed_attempt(cnn_run, dishes, tmp_path, monkeypatch):
    usual = exporting.conversions
    monkeypatch.setattr(
        exporting, "conversions", lambda *a: [with_labels_swapped(cnn_run), *usual(*a)]
    )
    assert export("onnx", cnn_run, dishes, tmp_path).manifest.method == "float"


@pytest.mark.parametrize("target", ["openvino", "trt"])
def test_every_remedy_is_a_working_graph(cnn_run, dishes, tmp_path, monkeypatch, target):
    compared = {}
    monkeypatch.setattr(
        Comparison, "passes", lambda self, _: not compared.setdefault(id(self), self)
    )
    with pytest.raises(AccuracyError, match="--qat"):
        export(target, cnn_run, dishes, tmp_path / "bundle", precision="int8")
    assert [comparison.bundle.mean() >= 0.9 for comparison in compared.values()] == [True] * 4
    assert not (tmp_path / "bundle").exists()


@pytest.mark.parametrize("labelled", [True, False])
def test_a_refusal_gives_both_figures_and_keeps_the_old_bundle(
    cnn_run, dishes, tmp_path, monkeypatch, labelled
):
    data = (
        dishes
        if labelled
        else write_dishes(tmp_path / "data", 9, dishes={f"{k}?": v for k, v in DISHES.items()})
    )
    out = tmp_path / "bundle"
    export("onnx", cnn_run, data, out)
    before = contents(out)
    monkeypatch.setattr(exporting, "conversions", lambda *a: [with_labels_swapped(cnn_run)])
    with pytest.raises(AccuracyError, match=r"top-1 [\d.]+% against the source's [\d.]+%"):
        export("onnx", cnn_run, data, out)
    assert contents(out) == before
    assert export("onnx", cnn_run, data, out, max_drop=100).manifest.method == "broken"


def test_a_bundle_is_replaced_in_one_step(cnn_run, dishes, tmp_path, monkeypatch):
    export("onnx", cnn_run, dishes, tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    write = writer.write_atomically

    def fill_disk(path, content):
        if path.name == "bundle.json":
            raise OSError("No space left on device")
        write(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(writer, "write_atomically", fill_disk)
        with pytest.raises(OSError, match="No space"):
            export("openvino", cnn_run, dishes, tmp_path)
    assert Recognizer(tmp_path).manifest.precision == "fp32"
    files = export("openvino", cnn_run, dishes, tmp_path).manifest.files.values()
    wanted = {"bundle.json", "notes.txt", *(file.name for file in files)}
    assert set(contents(tmp_path)) - {".lock"} == wanted


@pytest.mark.parametrize(
    ("lost", "gained", "photos", "passes"),
    [
        (4, 0, 50, True),
        (6, 0, 50, False),
        (30, 24, 400, True),
        (30, 10, 400, False),
        (10, 0, 1000, True),
    ],
)
def test_a_loss_must_be_both_large_and_beyond_chance(lost, gained, photos, passes):
    source, bundle = np.ones((2, photos))
    bundle[:lost] = source[lost : lost + gained] = 0
    assert Comparison(source, bundle, ()).passes(max_drop=1) == passes


@pytest.mark.parametrize(("name", "target"), [("cnn_run", "trt"), ("vit_run", "openvino")])
def test_quantisation_aware_fine_tuning_is_one_flag(name, target, dishes, tmp_path, request):
    run = request.getfixturevalue(name)
    assert (
        main([target, str(run), "--data", str(dishes), "--out", str(tmp_path), "--qat", "5"]) == 0
    )
    manifest = Bundle.open(tmp_path).manifest
    assert (manifest.precision, manifest.accuracy[-1].agreement) == ("int8", 1)
    assert "5 steps of quantisation-aware" in manifest.method


def test_a_bundle_with_weights_is_a_source_again(cnn_run, dishes, tmp_path):
    export("onnx", cnn_run, dishes, tmp_path / "a", with_weights=True)
    assert "float_weights" in export("trt", tmp_path / "a", dishes, tmp_path / "a").manifest.files
    assert Run.open(tmp_path / "a").record == Run.open(cnn_run).record
    assert (
        export("openvino", tmp_path / "a", dishes, tmp_path / "b").manifest.accuracy[0].top1 >= 0.9
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("missing --data {data} --out {new}", "cannot read the run missing"),
        ("{run} --data {new} --out {new}", "is not a folder"),
        ("{run} --data {data} --out {run}", "has other files"),
        ("{run} --data {data} --out {run}/run.json/x", "not a writable folder"),
        ("{run} --data {data} --out {new} --max-drop -1", "max_drop"),
        ("{run} --data {data} --out {new} --qat --precision fp16", "goes with INT8"),
    ],
)
def test_bad_input_gets_one_line(cnn_run, dishes, tmp_path, capsys, arguments, words):
    arguments = arguments.format(run=cnn_run, data=dishes, new=tmp_path / "new")
    assert main(["openvino", *arguments.split()]) == 1
    assert words in one_error_line(capsys)


def test_an_export_reports_to_nobody(cnn_run, dishes, tmp_path, python):
    printed = python(f"""
import sys, samples
attempts = samples.refuse_connections()
from foodedge_exporters.cli import main
status = main(["openvino", "{cnn_run}", "--data", "{dishes}", "--out", "{tmp_path}/bundle"])
wrapper = sys.modules["nncf.telemetry.wrapper"]
print(status, attempts, isinstance(wrapper.telemetry, wrapper.NNCFTelemetryStub))
""")
    assert printed.splitlines()[-1] == "0 [] True"
    assert [path for path in (tmp_path / "home").rglob("*") if path.is_file()] == []
