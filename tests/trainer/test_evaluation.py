import csv
import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace
from PIL import Image

from foodedge import DataError
from foodedge_exporters.export import export
from foodedge_trainer.cli import main
from foodedge_trainer.data.dataset import read_dataset
from foodedge_trainer.evaluation.evaluate import evaluate
from foodedge_trainer.settings import Settings
from foodedge_trainer.training import train
from samples import DISHES, EXAMPLE, TINY, one_error_line, write_dishes


def test_a_run_is_scored_on_the_test_split(cnn_run, dishes, tmp_path, capsys):
    assert main(["evaluate", str(cnn_run), "--data", str(dishes), "--out", str(tmp_path)]) == 0
    with (tmp_path / "predictions.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert list(rows[0]) == ["path", "label", "prediction", "confidence", "top5", "top10"]
    assert {row["path"] for row in rows} == set(map(str, dishes.glob("test/*/*")))
    assert all(row["top5"].split(";")[0] == row["prediction"] for row in rows)
    top1 = sum(row["label"] == row["prediction"] for row in rows) / len(rows)
    assert json.loads((tmp_path / "metrics.json").read_text())["top1"] == top1
    assert f"top-1 {top1:.1%}" in capsys.readouterr().out


@pytest.mark.parametrize("model", ["run", "bundle"])
def test_robustness_gives_a_table_and_a_plot(model, cnn_run, dishes, tmp_path, capsys):
    source, out = cnn_run, tmp_path / "out"
    if model == "bundle":
        source, dishes = "nano", tmp_path / "data"
        (dishes / "pancakes").mkdir(parents=True)
        shutil.copy(EXAMPLE, dishes / "pancakes")
    flags = ["--data", str(dishes), "--out", str(out), "--robustness"]
    assert main(["evaluate", str(source), *flags]) == 0
    with (out / "robustness.csv").open() as file:
        rows = {(r["degradation"], r["severity"]): float(r["top1"]) for r in csv.DictReader(file)}
    assert len(rows) == 26
    noise = [severity for name, severity in rows if name == "gaussian_noise"]
    assert noise == ["0.01", "0.05", "0.1", "0.15", "0.2"]
    assert rows["none", ""] >= 0.9
    assert "Colour cast" in capsys.readouterr().out
    assert Image.open(out / "robustness.png").width > 1000


def test_robustness_shows_what_correction_wins_back(cnn_run, dishes, tmp_path):
    def darkest(correct):
        rows = evaluate(cnn_run, dishes, tmp_path, robustness=True, correct=correct)["robustness"]
        return [row["top1"] for row in rows if row["degradation"] == "low_light"][-1]

    assert darkest(correct=True) > darkest(correct=False)


@pytest.mark.slow
def test_a_shipped_model_is_matched_by_label_name(tmp_path):
    for label in ("pancakes", "waffles"):
        (tmp_path / "data" / label).mkdir(parents=True)
        shutil.copy(EXAMPLE, tmp_path / "data" / label)
    (tmp_path / "data" / "pancakes" / "bad.jpg").touch()
    metrics = evaluate("nano", tmp_path / "data", tmp_path / "out")
    assert (metrics["split"], metrics["photos"], metrics["skipped"]) == ("all", 2, 1)
    assert metrics["top1"] == 0.5


@pytest.mark.slow
def test_the_folder_that_a_model_was_trained_on_is_scored_on_its_held_out_part(dishes, tmp_path):
    train(dishes / "train", tmp_path / "run", Settings(**TINY))
    assert evaluate(tmp_path / "run", dishes / "train", tmp_path)["photos"] == 6
    assert evaluate(tmp_path / "run", dishes / "train", tmp_path, split="all")["photos"] == 72
    assert evaluate(tmp_path / "run", dishes / "val", tmp_path)["photos"] == 30
    grown = shutil.copytree(dishes / "train", tmp_path / "grown")
    shutil.copy(EXAMPLE, grown / "pea_soup")
    assert evaluate(tmp_path / "run", grown, tmp_path)["split"] == "val"


def test_classes_that_the_model_lacks_are_refused(dishes, tmp_path, capsys):
    assert main(["evaluate", "nano", "--data", str(dishes), "--out", str(tmp_path)]) == 1
    assert "no class 'pea_soup'" in one_error_line(capsys)


def test_an_unknown_model(dishes, tmp_path, capsys):
    assert main(["evaluate", "runs/typo", "--data", str(dishes), "--out", str(tmp_path)]) == 1
    assert "runs/typo is not a run" in one_error_line(capsys)


@pytest.mark.parametrize("name", ["run.json", "weights.safetensors"])
def test_a_damaged_run(cnn_run, dishes, tmp_path, capsys, name):
    run = shutil.copytree(cnn_run, tmp_path / "run")
    (run / name).write_bytes((run / name).read_bytes()[:200])
    assert main(["evaluate", str(run), "--data", str(dishes), "--out", str(tmp_path)]) == 1
    assert f"cannot read the run {run}" in one_error_line(capsys)


def scored(out):
    with (out / "predictions.csv").open(encoding="utf-8") as file:
        return {Path(row["path"]) for row in csv.DictReader(file)}


@pytest.mark.slow
def test_photos_added_after_training_do_not_bring_trained_ones_into_the_score(tmp_path):
    data = write_dishes(tmp_path / "data", 10)
    settings = Settings(**TINY | {"epochs": 1}, val_fraction=0.3)
    holdout = train(data, tmp_path / "run", settings).record.holdout
    trained = {photo.path for photo in read_dataset(data, holdout).train}
    for label in DISHES:
        shutil.copytree(write_dishes(tmp_path / "new", 12, seed=4) / label, data / label / "new")
    drawn = {photo.path for photo in read_dataset(data, holdout).val}
    metrics = evaluate(tmp_path / "run", data, tmp_path / "out")
    assert metrics["trained_on"] == len(drawn & trained) > 0
    assert scored(tmp_path / "out") == drawn - trained

    # A run that starts from it has seen them too, though it does not train on them itself.
    train(data, tmp_path / "next", replace(settings, backbone=str(tmp_path / "run")))
    evaluate(tmp_path / "next", data, tmp_path / "out")
    assert scored(tmp_path / "out") == drawn - trained


@pytest.mark.parametrize("model", ["run", "bundle"])
def test_copies_in_a_test_split_are_left_out_and_counted(model, cnn_run, dishes, tmp_path, capsys):
    source, data, out = cnn_run, shutil.copytree(dishes, tmp_path / "data"), tmp_path / "out"
    if model == "bundle":
        source = export("onnx", cnn_run, dishes, tmp_path / "bundle", precision="fp32").folder
    wanted = set(data.glob("test/*/*"))
    shutil.copy(data / "train/pea_soup/0.jpg", data / "test/pea_soup/same.jpg")
    Image.open(data / "train/pea_soup/1.jpg").resize((192, 144)).save(
        data / "test/pea_soup/big.png"
    )
    shutil.rmtree(data / "train")
    assert main(["evaluate", str(source), "--data", str(data), "--out", str(out)]) == 0
    assert main(["report", str(out)]) == 0
    assert scored(out) == wanted
    line = "Left out 2 photo(s) that the model was trained on"
    assert capsys.readouterr().out.count(line) == 2
    assert line in (out / "predictions.html").read_text("utf-8")


def test_a_folder_of_nothing_but_trained_photos_has_no_score(cnn_run, dishes, tmp_path):
    with pytest.raises(DataError, match="trained on all 72 photos"):
        evaluate(cnn_run, dishes / "train", tmp_path)
    assert evaluate(cnn_run, dishes / "train", tmp_path, split="all")["photos"] == 72
