"""Training, scoring and exporting a detector, on an encoder whose features are patches' pixels."""

import json

import numpy as np
import onnx
import pytest
import torch
from msgspec.structs import replace

import toy_detector
from foodedge import Recognizer
from foodedge.bundles.bundle import Bundle
from foodedge.bundles.graph import Graph
from foodedge.inference.detector import PREFIX, Boxes, iou
from foodedge_exporters import cli as exporters
from foodedge_exporters.convert.graph import Graph as Converted
from foodedge_exporters.packing.writer import add_files
from foodedge_exporters.verify import tensorrt_rules
from foodedge_trainer import cli as trainer
from foodedge_trainer.data.boxes import read_boxes
from foodedge_trainer.data.scenes import Scenes
from foodedge_trainer.engine.loop import Loop
from foodedge_trainer.methods.detector import assign, overlaps
from foodedge_trainer.networks.detector import cell_centres
from foodedge_trainer.reports.box_metrics import box_metrics
from foodedge_trainer.runs.run import Run
from foodedge_trainer.settings import DetectorSettings
from foodedge_trainer.training import train
from samples import one_error_line

PATCHES = """
patches (float[B, 64, 64, 3] tinted) => (float[B, 4, 4, 48] features) {
    planes = Transpose<perm = [0, 3, 1, 2]>(tinted)
    pooled = AveragePool<kernel_shape = [4, 4], strides = [4, 4]>(planes)
    stacked = SpaceToDepth<blocksize = 4>(pooled)
    features = Transpose<perm = [0, 2, 3, 1]>(stacked)
}"""
PLAIN = {"table_share": 0, "collage_share": 0, "degraded_share": 0}


@pytest.fixture(scope="module")
def trays(tmp_path_factory):
    """A red food on the left and a green one on the right, or neither."""
    root, rng = tmp_path_factory.mktemp("trays"), np.random.default_rng(0)
    for number in range(40):
        folder = root / ("train" if number < 30 else "val")
        folder.mkdir(exist_ok=True)
        foods, lines = {}, []
        for food, offset in (("tomato", 0), ("cucumber", 0.5)) if number % 5 else ():
            size = rng.uniform((0.3, 0.3), (0.45, 0.6))
            start = rng.uniform(0, (0.5, 1) - size) + np.array([offset, 0])
            foods[tuple(np.r_[start, start + size] * 128)] = food
            lines.append(" ".join(map(str, [0, *(start + size / 2), *size])))
        toy_detector.tray(foods, (128, 128)).save(folder / f"{number}.png")
        (folder / f"{number}.txt").write_text("\n".join(lines))
    return root


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    toy = Bundle.open(toy_detector.write_bundle(tmp_path_factory.mktemp("encoder")))
    files = {role: file for role, file in toy.manifest.files.items() if PREFIX not in role}
    texts = toy_detector.ENCODER.replace("features", "tinted"), PATCHES
    parts = (onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["" : 17]>{t}') for t in texts)
    graph = onnx.compose.merge_models(*parts, [("tinted", "tinted")]).SerializeToString()
    return str(
        add_files(Bundle(toy.folder, replace(toy.manifest, files=files)), {"graph": graph}).folder
    )


@pytest.fixture(scope="module")
def trained(trays, encoder, tmp_path_factory):
    """A folder with the run and its bundle."""
    root = tmp_path_factory.mktemp("detector")
    settings = DetectorSettings(backbone=encoder, scenes=160, epochs=8, head_lr=3e-3, **PLAIN)
    train(trays, root / "run", settings)
    assert not exporters.main(["detector", str(root / "run"), "--out", str(root / "bundle")])
    return root


def score(model, data, out, *flags):
    words = ["evaluate", str(model), "--boxes", "--data", str(data), "--out", str(out), *flags]
    return trainer.main(words) or json.loads((out / "metrics.json").read_text())


def test_overlaps_by_hand():
    found = overlaps(torch.tensor([0.0, 0, 2, 2]), torch.tensor([[1.0, 1, 3, 3], [3, 0, 4, 2]]))
    np.testing.assert_allclose(found, [[1 / 7, 0], [1 / 7 - 2 / 9, -2 / 8]], atol=1e-6)


def test_a_box_goes_to_the_cells_in_it_and_the_best_is_to_score_its_iou():
    truth = torch.tensor([[[0, 0, 0.5, 0.25], [0, 0, 0, 0]], [[0.0] * 4] * 2])
    boxes = torch.tensor([0, 0, 0.5, 0.5]).repeat(2, 16, 1)
    boxes[:, 1, 3] = 1
    quality, wanted = assign(torch.full((2, 16), 0.3), boxes, cell_centres(4), truth)
    np.testing.assert_allclose(quality[0], [0.5, 0.5 / 2**4, *[0] * 14], atol=1e-6)
    assert wanted[0, :2].equal(truth[0, [0, 0]])
    assert not quality[1].any()


def test_metrics_by_hand():
    a, b, elsewhere = np.float32([[0, 0, 0.4, 0.4], [0.5, 0.5, 1, 1], [0, 0.6, 0.2, 1]])
    found = [
        Boxes(np.stack([a, elsewhere, b]), np.float32([0.9, 0.8, 0.1])),
        Boxes(a[None], np.float32([0.7])),
        Boxes(np.empty((0, 4)), np.empty(0)),
    ]
    metrics = box_metrics(found, [np.stack([a, b]), *np.empty((2, 0, 4))], 0.4)
    wanted = {"precision": 1 / 3, "recall": 0.5, "f1": 0.4, "false_alarms": 0.5}
    assert metrics == pytest.approx(wanted | {"map50": 0.75, "map": 0.75}, abs=0.01)


@pytest.mark.parametrize("kind", [{}, {"collage_share": 1}, {"table_share": 1}])
def test_a_scenes_boxes_stay_on_its_foods(trays, kind):
    scenes = Scenes(read_boxes(trays), DetectorSettings(image_size=128, **PLAIN | kind))
    shares = []
    for pixels, boxes in map(scenes, range(20)):
        is_food = (np.sort(pixels) < (60, 60, 256)).all(2) & (pixels.max(2) > 180)
        corners = (boxes * 128).round().astype(int)
        shares += [is_food[top:bottom, left:right].mean() for left, top, right, bottom in corners]
    assert len(shares) > 20
    assert np.percentile(shares, 10) > 0.55  # an ellipse fills 0.79 of its box
    assert np.array_equal(scenes(3)[0], scenes(3)[0])


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["openvino", "onnxruntime"])
def test_it_learns_and_its_bundle_scores_as_its_run_does(trained, trays, tmp_path, backend):
    of_run = score(trained / "run", trays, tmp_path)
    assert (of_run["split"], of_run["f1"] > 0.85) == ("val", True)
    of_bundle = score(trained / "bundle", trays, tmp_path, "--backend", backend)
    assert of_bundle == pytest.approx(of_run, abs=0.04)
    photo = next(photo for photo in read_boxes(trays / "val") if len(photo.boxes))
    foods = Recognizer(trained / "bundle", backend=backend).detect(photo.path)
    assert (iou(photo.boxes * 128, np.float32([food.box for food in foods])).max(1) > 0.5).all()


@pytest.mark.slow
def test_the_graph_suits_tensorrt(trained):
    graph = Graph(Bundle.open(trained / "bundle"), PREFIX)
    tensorrt_rules.check(Converted("onnx", graph.content()))
    assert graph.shapes() == [{"features": (4, 4, 48)}]


@pytest.mark.slow
def test_adapting_starts_from_the_bundles_detector(trained, trays, tmp_path):
    settings = DetectorSettings(backbone=str(trained / "bundle"), scenes=16, epochs=1, lr=1e-9)
    adapted, first = train(trays, tmp_path, settings), Run.open(trained / "run", detector=True)
    weights = (run.model.state_dict() for run in (adapted, first))
    torch.testing.assert_close(*weights, atol=1e-3, rtol=1e-3)


@pytest.mark.slow
def test_an_interrupted_run_ends_as_an_unbroken_one(trays, encoder, tmp_path, monkeypatch):
    settings, step = DetectorSettings(backbone=encoder, scenes=32, epochs=3), Loop._train

    def interrupted(loop, parts):
        if loop.step == 3:
            raise KeyboardInterrupt
        step(loop, parts)

    monkeypatch.setattr(Loop, "_train", interrupted)
    with pytest.raises(KeyboardInterrupt):
        train(trays, tmp_path / "broken", settings)
    monkeypatch.undo()
    resumed = train(trays, tmp_path / "broken", replace(settings, cache_gb=0))
    assert resumed.weights() == train(trays, tmp_path / "whole", settings).weights()


@pytest.mark.slow
def test_mistakes_are_named(trained, trays, encoder, tmp_path, capsys):
    run, out = str(trained / "run"), ["--out", str(tmp_path / "out")]
    data = ["--data", str(trays), *out]
    for main, words, message in [
        (
            trainer.main,
            ["train", "--recipe", "detector", "--backbone", "nano", *data],
            "use `base`",
        ),
        (trainer.main, ["train", "--recipe", "detector", "--mixup", "1", *data], "does not apply"),
        (trainer.main, ["evaluate", run, *data], "--boxes"),
        (trainer.main, ["evaluate", encoder, "--boxes", *data], "has no detector"),
        (trainer.main, ["evaluate", run, "--boxes", "--split", "test", *data], "no readable"),
        (exporters.main, ["onnx", run, *data], "`exporters detector`"),
        (exporters.main, ["detector", "nano", *out], "not a detector's"),
        (exporters.main, ["detector", run, "--threshold", "40", *out], "between 0 and 1"),
    ]:
        assert main(words) == 1
        assert message in one_error_line(capsys)
        assert not (tmp_path / "out").exists()
