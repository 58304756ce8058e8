import shutil

import numpy as np
import pytest
from PIL import Image

from foodedge import Recognizer
from foodedge.scoring.open_set import OpenSetHead
from foodedge.vectors import softmax
from foodedge_exporters.cli import main
from foodedge_exporters.data import synthetic
from foodedge_exporters.data.encodings import Encodings
from foodedge_exporters.export import export
from foodedge_exporters.open_set.thresholds import (
    PRECISION,
    _lowest_confidence,
    _shares_given_up,
    _temperature,
)
from samples import DISHES, plate, texture, write_dishes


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
    assert own.count("recognized") >= 10  # so few photos give up about half
    assert "not_food" not in own
    assert statuses(plate(np.array(other["lemon_tart"]), rng) for _ in range(9)) == ["unsure"] * 9
    assert statuses([texture("strands", 99)]) == ["not_food"]
    assert statuses(synthetic.without_food(200)[150:]).count("not_food") >= 45


def test_a_bundle_keeps_its_open_set_head_when_exported_again(cnn_run, dishes, tmp_path):
    first = export("onnx", cnn_run, dishes, tmp_path / "a", with_weights=True).manifest
    few = write_dishes(tmp_path / "few", 3, seed=7)
    second = export("openvino", tmp_path / "a", few, tmp_path / "b", precision="fp32").manifest
    assert (second.files["open_set"], second.thresholds) == (
        first.files["open_set"],
        first.thresholds,
    )


def test_further_photos_add_to_a_bundles_open_set_head(cnn_run, dishes, tmp_path):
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


def test_a_dish_without_photos_at_export_is_still_named(cnn_run, dishes, tmp_path):
    data = shutil.copytree(dishes, tmp_path / "data", ignore=shutil.ignore_patterns("pea_soup"))
    recognizer = Recognizer(export("onnx", cnn_run, data, tmp_path / "bundle").folder)
    answers = recognizer.predict_many((dishes / "test/pea_soup").iterdir())
    assert [answer.label for answer in answers].count("pea_soup") >= 4


def test_test_photos_do_not_move_the_thresholds(cnn_run, dishes, tmp_path):
    data = shutil.copytree(dishes, tmp_path / "data", ignore=shutil.ignore_patterns("test"))
    a, b = (export("onnx", cnn_run, d, tmp_path / "out").manifest for d in (dishes, data))
    assert (a.files["open_set"], a.thresholds) == (b.files["open_set"], b.thresholds)


@pytest.mark.parametrize(
    ("held_out", "photos", "shares"),
    [
        (1, 4, (0.5, 0.5)),
        (16, 100, (0.18, 0.33)),
        (400, 20, (0.33, 0.5)),
        (900, 4500, (0.05, 0.07)),
    ],
)
def test_few_photos_give_up_more_answers(held_out, photos, shares):
    assert _shares_given_up(held_out, photos) == pytest.approx(shares)


@pytest.mark.parametrize(("each", "left_out"), [(2, "nothing"), (5, "nothing"), (5, "pea_soup")])
def test_few_photos_err_towards_unsure(cnn_run, dishes, tmp_path, each, left_out):
    """These scenes have the dishes' own colours, so the model is sure of many."""
    shown = {label: colour for label, colour in DISHES.items() if label != left_out}
    data = write_dishes(tmp_path / "data", each, seed=9, dishes=shown)
    recognizer = Recognizer(export("onnx", cnn_run, data, tmp_path / "bundle").folder)
    rng = np.random.default_rng(0)
    scenes = [
        (colour * rng.uniform(0.3, 1, (6, 1, 1))).repeat(11, 0).repeat(66, 1).astype(np.uint8)
        for colour in [*DISHES.values()] * 20
    ]
    answers = list(recognizer.predict_many(scenes))
    assert (
        sum(a.top[0].confidence >= recognizer.manifest.thresholds.recognized for a in answers) > 9
    )
    assert [answer.status for answer in answers].count("recognized") <= 3
