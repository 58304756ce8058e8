"""Accuracy on real photos. FOODEDGE_PHOTOS names a folder that holds the samples.

Without the variable these tests are skipped. With it, as in .ci/run, a missing photo fails them.
"""

import csv
import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from foodedge import Menu, Recognizer
from foodedge.files.folders import find_images
from foodedge.foods.nutrition import from_cells
from foodedge.foods.usda import usda_foods
from foodedge_exporters.export import export
from foodedge_trainer.data.class_names import read_class_table
from foodedge_trainer.evaluation.evaluate import evaluate, photos_to_score
from foodedge_trainer.evaluation.predictor import open_predictor
from foodedge_trainer.evaluation.robustness import FLAWS, measure_robustness
from foodedge_trainer.reports.metrics import measure
from foodedge_trainer.reports.predictions import COLUMNS, read_predictions
from foodedge_trainer.settings import DistillSettings
from foodedge_trainer.training import train

PHOTOS = Path(os.environ.get("FOODEDGE_PHOTOS", ""))
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif("FOODEDGE_PHOTOS" not in os.environ, reason="FOODEDGE_PHOTOS is not set"),
]


@pytest.mark.parametrize("backend", ["openvino", "onnxruntime"])
def test_nano_on_food101(tmp_path, backend):
    assert evaluate("nano", PHOTOS / "food101", tmp_path, backend=backend)["top1"] >= 0.75


def scored(recognizer, folder, step):
    """For each photo: whether its answer is right, and its status."""
    paths = list(find_images(PHOTOS / folder))[::step]
    answers, label_for = (
        list(recognizer.predict_many(paths)),
        recognizer.classifier.catalogue.label_for,
    )
    right = [
        a.top[0].label == label_for(p.parent.name) for a, p in zip(answers, paths, strict=True)
    ]
    return np.array(right), np.array([answer.status for answer in answers])


@pytest.mark.parametrize(
    ("folder", "top1", "share", "precision"),
    [("food101/test", 0.82, 0.62, 0.91), ("world/test", 0.42, 0.22, 0.72)],
)
def test_base_is_accurate_and_honest(folder, top1, share, precision):
    right, statuses = scored(Recognizer(), folder, 2)
    assert right.mean() >= top1
    assert (statuses == "recognized").mean() >= share
    assert right[statuses == "recognized"].mean() >= precision
    assert (statuses == "not_food").mean() <= 0.02


def test_base_knows_scenes_without_food():
    _, statuses = scored(Recognizer(), "nonfood", 2)
    assert (statuses == "not_food").mean() >= 0.90
    assert (statuses == "recognized").mean() <= 0.03


def test_a_menu_of_unseen_dishes():
    menu = Menu(Recognizer())
    for dish in sorted((PHOTOS / "chinese20/train").iterdir()):
        menu.add(dish.name, list(find_images(dish))[:5], label="")
    paths = list(find_images(PHOTOS / "chinese20/val"))[::2]
    answers = Recognizer(menu=menu).predict_many(paths)
    assert np.mean([a.label == p.parent.name for a, p in zip(answers, paths, strict=True)]) >= 0.82
    for dish in list(menu)[::2]:
        menu.remove(dish)
    others = Recognizer(menu=menu).predict_many(p for p in paths if p.parent.name not in menu)
    assert np.mean([answer.status == "recognized" for answer in others]) <= 0.4


def test_large_from_chinese_names(tmp_path):
    table = read_class_table(PHOTOS / "chinese20/classes.csv", os.listdir(PHOTOS / "chinese20/val"))
    (tmp_path / "names.txt").write_text("\n".join(table["zh"].values()), "utf-8")
    bundle = export("openvino", "large", None, tmp_path / "large", names=tmp_path / "names.txt")
    paths = list(find_images(PHOTOS / "chinese20/val"))[::3]
    answers = Recognizer(bundle.folder).predict_many(paths)
    right = [a.label == table["zh"][p.parent.name] for a, p in zip(answers, paths, strict=True)]
    assert np.mean(right) >= 0.6


def test_the_nutrition_table_holds_the_usdas_figures():
    text = (PHOTOS / "usda/fndds_2021_2023_foods.csv").read_text("utf-8-sig")
    foods = {row["food_code"]: row for row in csv.DictReader(text.splitlines())}
    assert usda_foods().keys() == foods.keys()
    for nutrition in map(from_cells, usda_foods().values()):
        usda = from_cells(foods[nutrition.food_code])
        assert (nutrition.per_100g, nutrition.description) == (usda.per_100g, usda.description)


def test_nano_holds_up():
    predictor = open_predictor("nano")
    cases = {"gaussian_noise": 0.1, "low_light": 0.2, "jpeg": 20, "blur": 1.2}
    flaws = {name: FLAWS[name]._replace(severities=(level,)) for name, level in cases.items()}
    result = measure_robustness(
        predictor, photos_to_score(predictor, PHOTOS / "food101")[1], 224, flaws
    )
    assert all(result.top1[name][level] > result.clean - 0.07 for name, level in cases.items())


@pytest.mark.parametrize("target", ["openvino", "trt"])
def test_nano_exports_again(tmp_path, target):
    bundle = export(target, "nano", PHOTOS / "food101", tmp_path, precision="int8")
    assert bundle.manifest.accuracy[-1].top1 >= 0.72


def test_the_main_job(tmp_path):
    """With default settings, but a third of the length."""
    data, run = PHOTOS / "chinese20", tmp_path / "run"
    train(data, run, DistillSettings(epochs=14))
    for target, precision in [("openvino", None), *(("trt", p) for p in ("int8", "fp16", "fp32"))]:
        export(target, run, data, tmp_path / "bundle", precision=precision)
        assert evaluate(tmp_path / "bundle", data, tmp_path / "scores")["top1"] >= 0.70


def test_names_and_unlabelled_photos_alone(tmp_path):
    dishes = ["pizza", "sushi", "ice_cream", "french_fries"]
    for dish in dishes:
        shutil.copytree(PHOTOS / "food101/train" / dish, tmp_path / "loose", dirs_exist_ok=True)
    (tmp_path / "names.txt").write_text("\n".join(dishes))
    settings = DistillSettings(epochs=30)
    train(tmp_path / "loose", tmp_path / "run", settings, names=tmp_path / "names.txt")
    export("openvino", tmp_path / "run", tmp_path / "loose", tmp_path / "bundle")
    paths = [path for dish in dishes for path in (PHOTOS / "food101/test" / dish).iterdir()]
    answers = Recognizer(tmp_path / "bundle").predict_many(paths)
    right = [answer.label == path.parent.name for answer, path in zip(answers, paths, strict=True)]
    assert sum(right) / len(right) >= 0.7


def test_the_published_cnfood241_figures(tmp_path):
    def rows(name):
        return list(csv.reader((PHOTOS / "cnfood241" / name).read_text("utf-8-sig").splitlines()))[
            1:
        ]

    ours = [COLUMNS] + [[row[i] for i in (0, 2, 4, 5, 7)] for row in rows("predictions.csv")]
    (tmp_path / "predictions.csv").write_text("\n".join(map(",".join, ours)))
    metrics = measure(read_predictions(tmp_path))
    found = (metrics.top1, metrics.top5, metrics.macro_f1, metrics.weighted_f1)
    assert found == pytest.approx((0.848398, 0.978083, 0.843584, 0.847602), abs=1e-6)
    assert metrics.calibration_error == pytest.approx(0.107156, abs=1e-6)
    for score, row in zip(metrics.per_class, rows("classification_report.csv")[:-3], strict=True):
        assert tuple(vars(score).values()) == pytest.approx((row[0], *map(float, row[1:])))
