import shutil

import numpy as np
import pytest
from PIL import Image

from foodedge_exporters import export as exporting
from foodedge_exporters.convert.graph import Conversion, Graph, to_onnx
from foodedge_exporters.data.splits import divide
from foodedge_exporters.errors import AccuracyError
from foodedge_exporters.export import export
from foodedge_exporters.verify.gate import Comparison, upper_bound
from foodedge_trainer.runs.run import Run
from samples import DISHES, EXAMPLE, write_dishes


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def with_labels_swapped(run):
    model = Run.open(run).model
    model.head.weight.data = model.head.weight.data.roll(1, 0)
    return Conversion("broken", lambda: Graph.of(to_onnx(model, 64)))


def test_no_photo_is_both_calibrated_and_compared_on(cnn_run, dishes, tmp_path):
    data = shutil.copytree(dishes, tmp_path / "data")
    shutil.copytree(data / "val" / "pea_soup", data / "train" / "pea_soup" / "copies")
    shutil.copytree(data / "test", data / "unlabelled")
    photos = divide(data, Run.open(cnn_run))
    compared = {p.path.read_bytes() for part in photos.comparison.values() for p in part}
    fitted = photos.calibration + photos.training
    assert compared.isdisjoint(photo.path.read_bytes() for photo in fitted)
    used = [*fitted, *photos.comparison["val"], *photos.comparison["train"]]
    assert {p.path.read_bytes() for p in used}.isdisjoint(p.path.read_bytes() for p in photos.test)


def test_a_fallback_follows_a_failed_conversion(cnn_run, dishes, tmp_path, monkeypatch):
    usual = exporting.conversions
    monkeypatch.setattr(
        exporting, "conversions", lambda *a: [with_labels_swapped(cnn_run), *usual(*a)]
    )
    assert export("onnx", cnn_run, dishes, tmp_path).manifest.method == "float"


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


@pytest.mark.parametrize(("target", "count"), [("openvino", 5), ("trt", 4)])
def test_every_fallback_is_a_working_graph(cnn_run, dishes, tmp_path, monkeypatch, target, count):
    compared = {}
    monkeypatch.setattr(
        Comparison, "passes", lambda self, _: not compared.setdefault(id(self), self)
    )
    with pytest.raises(AccuracyError, match="--qat"):
        export(target, cnn_run, dishes, tmp_path / "bundle", precision="int8")
    assert [comparison.loss < 2 for comparison in compared.values()] == [True] * count
    assert not (tmp_path / "bundle").exists()


@pytest.mark.parametrize(
    ("losses", "one_more", "bound"),
    [
        ([[0, 0]] * 100, 0.01, 0.03),  # the rule of three
        ([[0, 0], [0, 1], [1, 1]], 0, 0.5 + 2.920 * 0.5 / 3**0.5),  # t, with 2 degrees of freedom
        ([[0] * 600], 0, 1),  # one photo shows nothing, however many its views
    ],
)
def test_the_bound_on_a_loss(losses, one_more, bound):
    assert upper_bound(np.float32(losses), one_more) == pytest.approx(bound, abs=1e-4)


@pytest.mark.slow
@pytest.mark.parametrize(("photos", "size"), [(2, 160), (12, 64), (12, 128)])
def test_a_few_easy_photos_do_not_pass_a_lossy_early_exit(tmp_path, photos, size):
    (data := tmp_path / "data" / "pancakes").mkdir(parents=True)
    for angle in range(photos):
        Image.open(EXAMPLE).rotate(3 * angle).save(data / f"{angle}.jpg")
    with pytest.raises(AccuracyError, match="--glance-size"):
        export("onnx", "nano", data.parent, tmp_path / "bundle", glance_size=size)
    assert not (tmp_path / "bundle").exists()


def test_an_exact_graph_passes_on_two_photos_with_no_loss_allowed(cnn_run, tmp_path):
    data = write_dishes(tmp_path / "data", 2, seed=9, dishes={"pea_soup": DISHES["pea_soup"]})
    assert export("onnx", cnn_run, data, tmp_path / "out", max_drop=0).manifest.method == "float"


def test_photos_that_were_trained_on_are_not_held_out(cnn_run, dishes, tmp_path):
    data = shutil.copytree(dishes, tmp_path / "data")
    for split in ("val", "test"):
        shutil.copy(dishes / "train/pea_soup/0.jpg", data / split / "pea_soup/copy.jpg")
    photos = divide(data, Run.open(cnn_run))
    assert (len(photos.held_out), len(photos.test)) == (30, 15)
