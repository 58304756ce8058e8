import json
import math
import re
from pathlib import Path

import pytest

from foodedge_trainer.cli import main
from foodedge_trainer.reports.comparison import compare
from foodedge_trainer.reports.metrics import measure
from foodedge_trainer.reports.predictions import Prediction, read_predictions, write_predictions
from samples import EXAMPLE, one_error_line

HEADER = "path,label,prediction,confidence,top5\n"
FILE = HEADER + (
    "1.jpg,a,a,0.9,a;b;面\n2.jpg,a,a,0.9,a;b;面\n3.jpg,a,b,0.9,b;面;a\n"
    "4.jpg,b,b,0.5,b;a;面\n5.jpg,面,b,0.5,b;面;a\n"
)


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(text, name="p.csv"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return Path(name)


def answers(right, name, prefix=""):
    """A file in which photo i, of class i % 8, is right where `right` has a 1."""
    labels = [(i % 8, (i + (mark == "0")) % 8) for i, mark in enumerate(right)]
    rows = [f"{prefix}{a}/{i}.jpg,{a},{b},0.9,{b}\n" for i, (a, b) in enumerate(labels)]
    return saved(HEADER + "".join(rows[::-1] if prefix else rows), name)


def test_the_figures_by_hand():
    metrics = measure(read_predictions(saved(FILE)))
    assert (metrics.cmc, metrics.top5, metrics.top10) == ([0.6, 0.8, 1], 1, 1)
    assert [(s.label, s.support) for s in metrics.per_class] == [("a", 3), ("b", 1), ("面", 1)]
    assert [s.f1 for s in metrics.per_class] == pytest.approx([0.8, 0.5, 0])
    assert (metrics.macro_precision, metrics.macro_recall) == pytest.approx((4 / 9, 5 / 9))
    assert (metrics.macro_f1, metrics.weighted_f1) == pytest.approx((1.3 / 3, 2.9 / 5))
    assert metrics.calibration_error == pytest.approx(3 / 5 * (0.9 - 2 / 3))
    assert [score.label for score in metrics.worst_classes] == ["面", "b", "a"]


def test_confused_pairs_sum_both_directions_and_short_rankings_give_no_top5():
    mistakes = ["ab", "ba", "ba", "cd", "cd", "ef", "fe"]
    rows = [f"{i},{truth},{found},1,{found}\n" for i, (truth, found) in enumerate(mistakes)]
    metrics = measure(read_predictions(saved(HEADER + "".join(rows))))
    pairs = [tuple(vars(pair).values()) for pair in metrics.confused_pairs]
    assert pairs == [("b", "a", 2, 1), ("c", "d", 2, 0), ("e", "f", 1, 1)]
    assert metrics.top5 is None


def test_a_file_from_a_spreadsheet_reads_the_same():
    european = re.sub(r"(\w;\w;\w)", r'"\1"', FILE).replace(",", ";").replace("0.", "0,")
    wanted = read_predictions(saved(FILE)).rows
    for text in (
        european,
        "\ufeff" + FILE.replace("\n", "\r\n"),
        FILE.replace("0.9", "90%"),
        FILE.replace("2.jpg,a,a,0.9,a", "2.jpg,A,A,0.9,A"),
    ):
        assert read_predictions(saved(text)).rows == wanted


def test_a_label_that_looks_like_a_formula_comes_back_whole():
    rows = [Prediction("-1.jpg", "=a", 0.5, ["=a", "+b"])]
    write_predictions(Path("p.csv"), rows)
    assert read_predictions(Path("p.csv")).rows == rows


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (FILE.encode("gbk"), "not UTF-8"),
        (FILE.replace("prediction", "guess"), "needs a header row"),
        (HEADER, "holds no predictions"),
        (FILE.replace("0.5", "50"), "line 5 of p.csv has the confidence '50'"),
        (FILE.replace("2.jpg", "1.jpg"), "repeats the photo 1.jpg"),
        (FILE + "6.jpg,a", "line 7 of p.csv has no prediction"),
        (HEADER + "1.jpg,7,7,0.9,007;001\n", "turned labels into numbers"),
    ],
)
def test_a_bad_file(text, words, capsys):
    assert main(["report", str(saved(text))]) == 1
    assert words in one_error_line(capsys)


def test_json_is_all_that_is_printed(capsys):
    assert main(["report", str(saved(FILE)), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["top1"], printed["top5"], printed["model"]) == (0.6, 1, None)


def test_the_page_stands_alone_and_keeps_text_as_text(capsys):
    label = "<script>[bold]面"
    saved(f"{HEADER}{EXAMPLE},{label},a,0.9,a\nmissing.jpg,a,b,1,b\n")
    saved("label,zh\na,宫保鸡丁\n", "names.csv")
    assert main(["report", "p.csv", "--names", "names.csv"]) == 0
    assert label in capsys.readouterr().out
    page = Path("p.html").read_text("utf-8")
    assert "<script" not in page
    assert "&lt;script&gt;[bold]面" in page
    assert "a · 宫保鸡丁" in page
    sources = re.findall(r'(?:src|href)="([^;"]*)', page)
    assert sources == ["data:image/svg+xml"] * 3 + ["data:image/jpeg"]


def test_another_page_is_not_overwritten(capsys):
    saved("mine", "p.html")
    assert main(["report", str(saved(FILE))]) == 1
    assert "choose another --out" in one_error_line(capsys)
    assert Path("p.html").read_text() == "mine"


def test_the_model_is_known_only_for_the_predictions_that_it_made(cnn_run, dishes, capsys):
    def model():
        capsys.readouterr()
        assert main(["report", "scores", "--json"]) == 0
        return json.loads(capsys.readouterr().out)["model"]

    assert main(["evaluate", str(cnn_run), "--data", str(dishes), "--out", "scores"]) == 0
    known = model()
    assert known["cost"]["parameters"] == 372_688 + 97 * 3
    assert known["cost"]["macs"] == pytest.approx(16.4e6, rel=0.01)
    assert known["latency_ms"] > 0
    saved(FILE, "scores/predictions.csv")
    assert model() is None


def test_two_files_are_paired_by_photo_whatever_their_order_and_folder():
    a = answers("1" * 20 + "0" * 8 + "1" * 2 + "0" * 10, "a.csv")
    b = answers("1" * 20 + "1" * 8 + "0" * 2 + "0" * 10, "b.csv", prefix="C:\\photos\\")
    result = compare(a, b)
    [test] = result.mcnemar
    assert (test.only_a, test.only_b, result.difference) == (2, 8, 0.15)
    assert test.p == pytest.approx(2 * (1 + 10 + 45) / 2**10)
    error = math.sqrt((10 / 40 - 0.15**2) / 40)
    assert result.interval == pytest.approx((0.15 - 1.96 * error, 0.15 + 1.96 * error), abs=0.02)


def test_wilcoxon_when_every_class_gains():
    result = compare(answers("1" * 8 + "0" * 8, "a.csv"), answers("1" * 16, "b.csv"))
    assert (result.wilcoxon_p_b_better, result.wilcoxon_p) == pytest.approx((2**-8, 2**-7))


def test_a_file_against_itself(capsys):
    file = str(saved(FILE))
    assert main(["compare", file, file, "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["interval"], result["wilcoxon_p"], result["mcnemar"][0]["p"]) == ([0, 0], 1, 1)


@pytest.mark.parametrize(
    ("other", "words"),
    [
        (FILE.replace("5.jpg", "6.jpg"), "not of the same photos"),
        (FILE.replace("4.jpg,b", "4.jpg,a"), "label 4.jpg 'b' and 'a'"),
    ],
)
def test_sets_that_differ_are_refused(other, words, capsys):
    assert main(["compare", str(saved(FILE)), str(saved(other, "q.csv"))]) == 1
    assert words in one_error_line(capsys)


def test_numbered_photos_of_two_splits_are_not_paired(capsys):
    files = (answers("1" * 8, f"{split}.csv", f"d/{split}/") for split in ("val", "test"))
    assert main(["compare", *map(str, files)]) == 1
    assert "splits val and test" in one_error_line(capsys)


def test_macro_f1_is_compared_over_the_same_classes():
    a, b = (saved(FILE + f"6.jpg,a,x,1,x\n7.jpg,a,{y},1,{y}\n", f"{y}.csv") for y in "xy")
    assert compare(a, b).a.figures["macro_f1"] == compare(a, b).b.figures["macro_f1"]


@pytest.mark.slow
def test_groups_of_seeds(dishes, capsys):
    def train(out, epochs, *seeds):
        flags = f"--backbone test_resnet --no-pretrained --image-size 32 --epochs {epochs}"
        flags += f" --data {dishes} --out {out} --seeds"
        assert main(["train", *flags.split(), *seeds]) == 0

    train("short", 1, "1")
    before = Path("short/seed-1/weights.safetensors").stat().st_mtime_ns
    train("short", 1, "1", "25")
    assert Path("short/seed-1/weights.safetensors").stat().st_mtime_ns == before
    train("long", 4, "1", "25")
    result = compare(Path("short"), Path("long"))
    assert [(test.a, test.b) for test in result.mcnemar] == [("seed-1",) * 2, ("seed-25",) * 2]
    first, second = (measure(read_predictions(Path(file))).top1 for file in result.b.files)
    spread = result.b.figures["top1"]
    assert (spread.mean, spread.sd) == pytest.approx(
        ((first + second) / 2, abs(first - second) / 2**0.5)
    )
    assert main(["compare", "short/seed-1", "long"]) == 0
    assert "B: long (2 runs)" in capsys.readouterr().out
    assert "gained and lost" in Path("long-against-seed-1.html").read_text("utf-8")
