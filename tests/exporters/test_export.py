import shutil

import pytest
import torch

from foodedge import BackendError, Recognizer
from foodedge.bundles.bundle import Bundle
from foodedge_exporters.cli import main
from foodedge_exporters.data.splits import divide
from foodedge_exporters.export import export
from foodedge_exporters.packing import writer
from foodedge_exporters.packing.writer import add_files
from foodedge_trainer.evaluation.evaluate import evaluate
from foodedge_trainer.networks.inference import logits_of
from foodedge_trainer.runs.run import Run
from samples import EXAMPLE, one_error_line


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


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
    photos = [photo.path for photo in divide(dishes, run).test]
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
        ("11.4.0", "fp16", {"STRONGLY_TYPED"}),
    ],
)
def test_the_engine_is_measured_where_tensorrt_is(
    cnn_run, dishes, tmp_path, nvidia, version, precision, flags
):
    fake = nvidia(version)
    accuracy = export("trt", cnn_run, dishes, tmp_path, precision=precision).manifest.accuracy
    assert {part.backend for part in accuracy} == {"openvino", "tensorrt"}
    assert Recognizer(tmp_path).backend == "tensorrt"
    assert fake.builds == [flags]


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


@pytest.mark.parametrize(("name", "target"), [("cnn_run", "trt"), ("vit_run", "openvino")])
def test_quantisation_aware_fine_tuning_is_one_flag(name, target, dishes, tmp_path, request):
    run = request.getfixturevalue(name)
    assert (
        main([target, str(run), "--data", str(dishes), "--out", str(tmp_path), "--qat", "5"]) == 0
    )
    manifest = Bundle.open(tmp_path).manifest
    assert (manifest.precision, manifest.accuracy[-1].agreement) == ("int8", 1)
    assert "5 steps of quantisation-aware" in manifest.method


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


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("openvino large --qat", "not trained"),
        ("trt large --precision int8", "needs photos"),
        ("openvino large --names missing.txt", "cannot read missing.txt"),
        ("openvino nano", "give --data"),
        ("openvino nano --names x", "go with `large`"),
        ("openvino nano --share-weights", "INT8 graph in ONNX"),
        ("openvino nano --not-food missing", "not a folder"),
    ],
)
def test_options_that_do_not_go_together(tmp_path, capsys, arguments, words):
    assert main([*arguments.split(), "--out", str(tmp_path)]) == 1
    assert words in one_error_line(capsys)


def test_edited_names_survive_each_export(cnn_run, dishes, tmp_path):
    labels = export("onnx", cnn_run, dishes, tmp_path / "a").manifest.labels
    manifest = tmp_path / "a/bundle.json"
    manifest.write_text(manifest.read_text().replace("Pea soup", "Soupe aux pois"))
    export("onnx", cnn_run, dishes, tmp_path / "a", with_weights=True)
    export("trt", tmp_path / "a", dishes, tmp_path / "b")
    for folder in "ab":
        names = dict(zip(labels, Bundle.open(tmp_path / folder).manifest.names, strict=True))
        assert (names["pea_soup"], names["tomato_soup"]) == ("Soupe aux pois", "Tomato soup")


def test_only_edited_names_outlast_a_change_of_labels(tmp_path):
    bundle = Bundle.open(shutil.copytree(Bundle.open("nano").folder, tmp_path / "new"))
    old = add_files(
        bundle,
        {},
        labels=("A b", "c"),
        names=("Mine", "Table"),
        categories=(),
        translations={"en": ("Ab", "Table")},
    )
    writer.publish(old, tmp_path / "out")
    new = add_files(old, {}, labels=("c", "a_b"), names=("New", "A b"), translations={})
    assert writer.publish(new, tmp_path / "out").manifest.names == ("New", "Mine")


def test_a_manifest_with_a_slip_in_it_is_kept_aside(tmp_path):
    (tmp_path / "bundle.json").write_text(
        text := '{"format": "foodedge-bundle", "names": ["Mine",]}'
    )
    writer.publish(Bundle.open("nano"), tmp_path)
    assert (tmp_path / "bundle.json.old").read_text() == text
    assert Recognizer(tmp_path).predict(EXAMPLE).label == "pancakes"
