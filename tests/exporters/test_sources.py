import shutil
from dataclasses import replace as changed

import numpy as np
import onnx
import pytest
import safetensors.torch
import torch
from msgspec.structs import replace
from PIL import Image

from foodedge import Menu, Recognizer
from foodedge.bundles.bundle import Bundle
from foodedge.bundles.graph import Reference
from foodedge.bundles.head import Head
from foodedge.inference.detector import Detector
from foodedge.scoring.open_set import OpenSetHead
from foodedge_exporters.cli import main
from foodedge_exporters.convert import openvino_ir
from foodedge_exporters.export import export
from foodedge_exporters.packing.writer import add_files
from foodedge_trainer.methods.adapt import AdaptSettings
from foodedge_trainer.networks.zero_shot import ZeroShot
from foodedge_trainer.runs.run import Run
from samples import DISHES, EXAMPLE, plate, texture, write_dishes


@pytest.fixture(scope="module")
def zero_shot(vit_run, dishes, tmp_path_factory):
    """A bundle made as `base` is: shared weights, a head as data, and no prototypes of dishes."""
    run, folder = Run.open(vit_run), tmp_path_factory.mktemp("zero_shot")
    model = ZeroShot("test_vit", 3, 64, False, AdaptSettings(taps=(0,)))
    model.load_state_dict(run.model.state_dict())
    model.head.weight.data *= 30
    model.head.bias.data = torch.tensor([0.1, 0, -0.1])
    record = replace(run.record, settings={"method": "adapt", "taps": [0]}, weights_sha256="")
    shutil.copytree(vit_run, folder / "run")
    (folder / "run/run.json").write_bytes(record.to_json())
    (folder / "run/weights.safetensors").write_bytes(Run(record, model).weights())
    options = {"precision": "int8", "share_weights": True}
    bundle = export("onnx", folder / "run", dishes, folder / "bundle", **options)
    fitted = OpenSetHead.of(bundle)
    rows = np.zeros((3, fitted.food.shape[1]), np.float32)
    rows[:, -1] = 1, 5, 3  # everything is food, by the second row
    open_set = changed(fitted, dishes=fitted.dishes[:0], food=rows, not_food=rows - rows.max(0) / 2)
    return add_files(
        bundle,
        {"open_set": open_set.to_bytes()},
        thresholds=replace(
            bundle.manifest.thresholds, recognized=0, familiar=-1, food=1, food_margin=1
        ),
        names=("One", "Two", "Three"),
        translations={"zh": ("一", "二", "三")},
        aliases={"pea_soup": ("green soup",)},
        categories=("soup", "pie", "soup"),
        terms=("For tests.",),
        trained_on_noise=False,
    )


@pytest.mark.slow
def test_weights_stay_in_eight_bits_in_openvinos_format():
    content = Bundle.open("nano").read("graph")
    graph = openvino_ir.serialize(openvino_ir.read(onnx.load_from_string(content)))
    assert len(graph.weights) < 1.1 * len(content)


@pytest.mark.slow
def test_a_head_of_embeddings_is_data(zero_shot):
    graph = onnx.load_from_string(zero_shot.read("graph")).graph
    assert [output.name for output in graph.output] == ["embedding", "features"]
    assert Head.of(zero_shot).bias == pytest.approx([0.1, 0, -0.1])
    assert "head.weight" not in safetensors.torch.load(zero_shot.read("float_weights"))


@pytest.mark.slow
@pytest.mark.parametrize(("target", "qat_steps"), [("openvino", 0), ("trt", 0), ("trt", 2)])
def test_a_bundle_passes_on_all_that_holds(zero_shot, dishes, tmp_path, target, qat_steps):
    old = zero_shot.manifest
    new = export(target, zero_shot.folder, dishes, tmp_path, qat_steps=qat_steps).manifest
    of_the_graph = ("graph_format", "precision", "method", "files", "accuracy")
    assert replace(new, **{key: getattr(old, key) for key in of_the_graph}) == old
    for role in ("head", "open_set", "trained_on"):
        assert new.files[role].sha256 == old.files[role].sha256
    assert new.accuracy[-1].top1 >= 0.9


@pytest.mark.slow
def test_further_photos_teach_a_bundle_that_has_no_prototypes(zero_shot, dishes, tmp_path):
    other = write_dishes(tmp_path / "other", 36, dishes={"lemon_tart": (235, 215, 60)})
    (none := tmp_path / "none").mkdir()
    for seed in range(20):
        Image.fromarray(texture("strands", seed)).save(none / f"{seed}.png")
    options = {"not_food": [none], "other_food": [other]}
    bundle = export("onnx", zero_shot.folder, dishes, tmp_path / "bundle", **options)

    def count(model, images, status):
        return [a.status for a in Recognizer(model.folder).predict_many(images)].count(status)

    rng, strands = np.random.default_rng(5), [texture("strands", 99)]
    tarts = [plate(np.array((235, 215, 60)), rng) for _ in range(10)]
    assert (count(zero_shot, strands, "not_food"), count(bundle, strands, "not_food")) == (0, 1)
    assert count(zero_shot, tarts, "unsure") <= 2
    assert count(bundle, tarts, "unsure") >= 8
    assert count(bundle, dishes.glob("test/*/*"), "recognized") >= 13


def test_a_run_gets_categories_and_keeps_its_photos_hashes(cnn_run, dishes, tmp_path):
    bundle = export("onnx", cnn_run, dishes, tmp_path)
    categories = dict(zip(bundle.manifest.labels, bundle.manifest.categories, strict=True))
    assert "soup" in categories["tomato_soup"]
    assert bundle.read("trained_on") == (cnn_run / "trained-on.bin").read_bytes()


def test_a_bundle_with_weights_is_a_source_again(cnn_run, dishes, tmp_path):
    export("onnx", cnn_run, dishes, tmp_path / "a", with_weights=True)
    assert "float_weights" in export("trt", tmp_path / "a", dishes, tmp_path / "a").manifest.files
    assert Run.open(tmp_path / "a").record == Run.open(cnn_run).record
    assert (
        export("openvino", tmp_path / "a", dishes, tmp_path / "b").manifest.accuracy[0].top1 >= 0.9
    )


def test_a_bundle_passes_on_its_detector(cnn_run, dishes, tmp_path, caplog):
    model = onnx.parser.parse_model("""<ir_version: 8, opset_import: ["": 17]>
        g (float[N, 3] features) => (float[N, 3] scores) { scores = Neg(features) }""")
    features = np.arange(6, dtype=np.float32).reshape(2, 3)
    files = {
        "detector_graph": model.SerializeToString(),
        "detector_reference": Reference({"features": features}, {"scores": -features}).to_bytes(),
    }
    source = add_files(export("onnx", cnn_run, dishes, tmp_path / "a", with_weights=True), files)
    for target in ("trt", "openvino"):
        bundle = export(target, source.folder, dishes, tmp_path / "b", precision="fp16")
        found = Detector(bundle, "openvino").backend.run({"features": features + 1})
        assert found["scores"].tolist() == (-features - 1).tolist()
        assert bundle.read("detector_graph") == files["detector_graph"]
    assert not Detector.of(export("onnx", source.folder, dishes, tmp_path / "b", image_size=80))
    assert "detector is left out" in caplog.text
    assert not list(tmp_path.glob("b/detector*"))


def test_shared_weights_are_smaller_and_nearly_the_same(vit_run, dishes, tmp_path):
    sizes = {}
    for option in ("with_weights", "share_weights"):
        bundle = export("onnx", vit_run, dishes, tmp_path, precision="int8", **{option: True})
        sizes[option] = len(bundle.read("float_weights"))
    assert sizes["share_weights"] < 0.5 * sizes["with_weights"]
    found, wanted = (Run.open(source).model.state_dict() for source in (tmp_path, vit_run))
    for name, weight in wanted.items():
        assert torch.dist(found[name], weight) <= 0.05 * weight.norm()


def test_large_needs_names_alone_and_then_no_torch(siglip, tmp_path, python):
    (tmp_path / "names.txt").write_text("apple pie\n宫保鸡丁\nsoup\n", "utf-8-sig")
    out, names = tmp_path / "large", ["--names", str(tmp_path / "names.txt")]
    assert main(["openvino", "large", *names, "--encoder", siglip, "--out", str(out)]) == 0
    manifest = Bundle.open(out).manifest
    assert (manifest.precision, manifest.labels) == ("int8", ("apple pie", "宫保鸡丁", "soup"))
    assert Head.of(Bundle.open(out)).weight.shape == (3, 32)
    printed = python(f"""
import sys, foodedge, samples
print(len(foodedge.Recognizer("{out}").predict(samples.EXAMPLE).top), "torch" in sys.modules)
""")
    assert printed == "3 False\n"
    menu = Menu(Recognizer(out))
    menu.add("beans", texture("beans", 0))
    assert Recognizer(out, menu=menu).predict(texture("beans", 0)).label == "beans"


def test_a_head_is_rebuilt_from_a_vocabulary_or_names_on_the_same_graph(siglip, tmp_path, capsys):
    out, table = tmp_path / "large", tmp_path / "table.csv"
    graph = export("onnx", "large", None, out, encoder=siglip).manifest.files["graph"]
    command = ["head", str(out), "--encoder", siglip, "--out", str(out)]
    for name in ("Pho", "Phở"):
        rows = f"pho,{name},noodle soup,5,pho bo;fuh,河粉\nudon,,noodle soup,2,,\n"
        table.write_text("label,name,category,prior,aliases,zh\n" + rows, "utf-8")
        assert main([*command, "--vocabulary", str(table)]) == 0
    recognizer = Recognizer(out, language="zh")
    manifest, head = recognizer.manifest, Head.of(Bundle.open(out))
    assert (manifest.names, manifest.files["graph"]) == (("Phở", "Udon"), graph)
    assert head.bias[0] > head.bias[1]
    assert {candidate.name for candidate in recognizer.predict(EXAMPLE).top} == {"河粉", "Udon"}
    assert recognizer.classifier.catalogue.label_for("Pho Bo") == "pho"
    table.write_text("pizza\ngruel\nramen\n")
    assert main([*command, "--names", str(table)]) == 0
    assert Bundle.open(out).manifest.categories == ("pizza", "", "noodle soup")
    assert len(list(out.glob("head*"))) == 1
    assert main(["head", "nano", "--out", str(out)]) == 1
    assert "part of its graph" in capsys.readouterr().err


def test_large_takes_its_dishes_and_thresholds_from_photos(siglip, dishes, tmp_path):
    manifest = export("trt", "large", dishes, tmp_path, encoder=siglip, precision="fp32").manifest
    assert set(manifest.labels) == set(DISHES)
    assert manifest.accuracy[-1].agreement == 1
    unfitted = export("trt", "large", None, tmp_path, encoder=siglip).manifest.thresholds
    assert manifest.thresholds.temperature != unfitted.temperature
