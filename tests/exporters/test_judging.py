import shutil

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from msgspec.structs import replace
from PIL import Image

from foodedge import Menu, Recognizer, SettingsError
from foodedge.backends import BACKENDS
from foodedge.bundles.bundle import INPUT, Bundle
from foodedge.imaging.images import Preprocessing
from foodedge.scoring.open_set import OpenSetHead
from foodedge.vectors import softmax
from foodedge_exporters.cli import main
from foodedge_exporters.convert.graph import to_onnx
from foodedge_exporters.data import synthetic
from foodedge_exporters.export import export
from foodedge_exporters.open_set.encodings import Encodings
from foodedge_exporters.open_set.thresholds import PRECISION, _lowest_confidence, _temperature
from foodedge_exporters.quantize.smoothquant import smooth
from foodedge_trainer.data.loading import as_images
from foodedge_trainer.runs.run import Run
from samples import DISHES, one_error_line, plate, texture, write_dishes


def drawn_from(logits, rng):
    return (softmax(logits).cumsum(1) > rng.random((len(logits), 1))).argmax(1)


@pytest.mark.parametrize("wrong_labels", [0, 0.04])
@pytest.mark.parametrize("factor", [0.5, 2])
def test_the_temperature_undoes_too_much_or_too_little_confidence(factor, wrong_labels):
    rng = np.random.default_rng(0)
    logits = rng.normal(0, 6, (4000, 50))
    classes = np.where(
        rng.random(4000) < wrong_labels, rng.integers(50, size=4000), drawn_from(logits, rng)
    )
    found = _temperature(Encodings(logits * factor, logits, classes, True))
    assert found == pytest.approx(factor, rel=0.06)


def test_confident_answers_are_as_often_right_as_promised():
    rng = np.random.default_rng(0)
    logits = rng.normal(0, 9, (9000, 50))
    confidences, right = softmax(logits).max(1), logits.argmax(1) == drawn_from(logits, rng)
    kept = confidences >= _lowest_confidence(confidences)
    assert right[kept].mean() == pytest.approx(PRECISION, abs=0.01)


def test_another_size_and_a_second_look(vit_run, dishes, tmp_path):
    bundle = export("onnx", vit_run, dishes, tmp_path, image_size=80, second_look=True)
    assert bundle.manifest.preprocessing.size == 80
    encoder = Recognizer(tmp_path).classifier.encoder
    assert encoder.thresholds.second_look > 0
    frames = [encoder.frame(path) for path in sorted(dishes.glob("val/*/*"))]
    once = encoder.encode_once(frames)
    leads = np.array([np.ptp(np.sort(softmax(reading.logits))[-2:]) for reading in once])
    encoder.thresholds = replace(encoder.thresholds, second_look=float(np.median(leads)))
    for first, both, lead in zip(once, encoder.encode(frames), leads, strict=True):
        assert np.array_equal(first.logits, both.logits) == (lead >= np.median(leads))


@pytest.mark.parametrize(("target", "precision"), [("onnx", "fp32"), ("trt", "int8")])
@pytest.mark.parametrize("kind", ["vit_run", "cnn_run"])
def test_a_graph_takes_its_glance_size_too(
    request, dishes, tmp_path, nvidia, kind, target, precision
):
    run = request.getfixturevalue(kind)
    export(target, run, dishes, tmp_path, precision=precision, glance_size=48)
    nvidia()
    for size in (48, 64):
        images = np.stack([Preprocessing(size)(path) for path in dishes.glob("val/*/0.jpg")])
        wanted = Run.open(run).resized(size).model(as_images(list(images)))[1].detach().numpy()
        for name in BACKENDS:
            with Recognizer(tmp_path, backend=name) as recognizer:
                found = recognizer.classifier.encoder.backend.run({INPUT: images})["embedding"]
            error = np.linalg.norm(found - wanted) / np.linalg.norm(wanted)
            assert error < (1e-3 if precision == "fp32" else 0.15)


def test_only_a_close_call_is_read_at_the_full_size(vit_run, dishes, tmp_path, monkeypatch):
    export("openvino", vit_run, dishes, tmp_path, precision="fp32", glance_size=32)
    encoder, sizes = Recognizer(tmp_path, correct=False).classifier.encoder, []
    frames = [encoder.frame(path) for path in sorted(dishes.glob("val/*/*"))]
    encoder.thresholds = replace(encoder.thresholds, glance=0)
    glances = [reading.logits for reading in encoder.encode(frames)]
    leads = np.array([np.ptp(np.sort(softmax(logits))[-2:]) for logits in glances])
    encoder.thresholds = replace(encoder.thresholds, glance=float(np.median(leads)))
    in_full, run = encoder.encode_once(frames), encoder.backend.run
    monkeypatch.setattr(encoder.backend, "run", lambda x, bulk: sizes.append(x.shape[:2]) or run(x))
    for found, glance, full, lead in zip(
        encoder.encode(frames), glances, in_full, leads, strict=True
    ):
        wanted = (glance + 2 * full.logits) / 3 if lead < np.median(leads) else glance
        np.testing.assert_array_equal(found.logits, wanted)
    assert sizes == [(30, 32), (15, 64)]


@pytest.mark.parametrize("size", [8, 40, 64])
def test_a_glance_size_that_the_model_cannot_take(vit_run, dishes, tmp_path, size):
    with pytest.raises(SettingsError, match="--glance-size"):
        export("onnx", vit_run, dishes, tmp_path, glance_size=size)


def test_a_users_model_tells_its_dishes_from_other_things(cnn_run, dishes, tmp_path):
    other = {"lemon_tart": (235, 215, 60)}
    write_dishes(tmp_path / "other", 36, dishes=other)
    (tmp_path / "none").mkdir()
    for seed in range(20):
        Image.fromarray(texture("strands", seed)).save(tmp_path / "none" / f"{seed}.png")
    more = ["--not-food", str(tmp_path / "none"), "--other-food", str(tmp_path / "other")]
    out = tmp_path / "bundle"
    assert main(["onnx", str(cnn_run), "--data", str(dishes), "--out", str(out), *more]) == 0
    recognizer, rng = Recognizer(out), np.random.default_rng(5)

    def statuses(images):
        return [answer.status for answer in recognizer.predict_many(images)]

    own = statuses(plate(np.array(colour), rng) for colour in [*DISHES.values()] * 10)
    assert own.count("recognized") >= 24
    assert "not_food" not in own
    assert statuses(plate(np.array(other["lemon_tart"]), rng) for _ in range(9)) == ["unsure"] * 9
    assert statuses([texture("strands", 99)]) == ["not_food"]
    assert statuses(synthetic.without_food(200)[150:]).count("not_food") >= 45


def test_a_bundle_keeps_its_judge_when_exported_again(cnn_run, dishes, tmp_path):
    first = export("onnx", cnn_run, dishes, tmp_path / "a", with_weights=True).manifest
    few = write_dishes(tmp_path / "few", 3, seed=7)
    second = export("openvino", tmp_path / "a", few, tmp_path / "b", precision="fp32").manifest
    assert (second.files["judge"], second.thresholds) == (first.files["judge"], first.thresholds)


def test_further_photos_add_to_a_bundles_judge(cnn_run, dishes, tmp_path):
    before = OpenSetHead.of(export("onnx", cnn_run, dishes, tmp_path / "a", with_weights=True))
    (tmp_path / "none").mkdir()
    for seed in range(20):
        Image.fromarray(texture("strands", seed)).save(tmp_path / "none" / f"{seed}.png")
    after = export("onnx", tmp_path / "a", dishes, tmp_path / "b", not_food=[tmp_path / "none"])
    assert np.array_equal(OpenSetHead.of(after).dishes, before.dishes)
    answers = Recognizer(after.folder).predict_many(
        [texture("strands", 99), *synthetic.without_food(1)]
    )
    assert [answer.status for answer in answers] == ["not_food"] * 2


def test_a_dish_without_photos_at_export_is_still_recognised(cnn_run, dishes, tmp_path):
    data = shutil.copytree(dishes, tmp_path / "data", ignore=shutil.ignore_patterns("pea_soup"))
    recognizer = Recognizer(export("onnx", cnn_run, data, tmp_path / "bundle").folder)
    answers = recognizer.predict_many((dishes / "test/pea_soup").iterdir())
    assert ("pea_soup", "recognized") in [(answer.label, answer.status) for answer in answers]


def test_test_photos_do_not_move_the_thresholds(cnn_run, dishes, tmp_path):
    data = shutil.copytree(dishes, tmp_path / "data", ignore=shutil.ignore_patterns("test"))
    a, b = (export("onnx", cnn_run, d, tmp_path / "out").manifest for d in (dishes, data))
    assert (a.files["judge"], a.thresholds) == (b.files["judge"], b.thresholds)


def test_equalising_changes_no_output(vit_run):
    graph, images = to_onnx(Run.open(vit_run).model, 64), synthetic.heaps(4, 64)
    even = smooth(graph, images[:2])
    onnx.checker.check_model(even)
    before, after = (
        onnxruntime.InferenceSession(g.SerializeToString()).run(None, {INPUT: images})[1]
        for g in (graph, even)
    )
    assert len(even.graph.node) > len(graph.graph.node)
    np.testing.assert_allclose(after, before, atol=1e-3)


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
    printed = python(f"""
import sys, foodedge, samples
print(len(foodedge.Recognizer("{out}").predict(samples.EXAMPLE).top), "torch" in sys.modules)
""")
    assert printed == "3 False\n"
    menu = Menu(Recognizer(out))
    menu.add("beans", texture("beans", 0))
    assert Recognizer(out, menu=menu).predict(texture("beans", 0)).label == "beans"


def test_large_takes_its_dishes_and_thresholds_from_photos(siglip, dishes, tmp_path):
    manifest = export("trt", "large", dishes, tmp_path, encoder=siglip, precision="fp32").manifest
    assert set(manifest.labels) == set(DISHES)
    assert manifest.accuracy[-1].agreement == 1
    assert manifest.thresholds.familiar != 0.119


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
