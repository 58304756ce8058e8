import csv
import io
import json
import shutil
import sys
from pathlib import Path

import pytest
from PIL import Image

from foodedge.cli import doctor, main
from samples import EXAMPLE, one_error_line


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in (
        "a.jpg",
        "sub/松饼.JPG",
        "._a.jpg",
        "__MACOSX/a.jpg",
        ".hidden/a.jpg",
        "notes.txt",
    ):
        path = Path("photos", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(EXAMPLE, path)
    Path("photos/sub/loop").symlink_to(tmp_path / "photos")
    return "photos"


def test_table(folder, capsys):
    assert main(["predict", folder]) == 0
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert rows[0] == ["label", "confidence", "status", "path"]
    assert [(row[0], row[3]) for row in rows[1:]] == [
        ("pancakes", "photos/a.jpg"),
        ("pancakes", "photos/sub/松饼.JPG"),
    ]


def test_json_keeps_the_good_results_beside_a_bad_file(folder, capsys):
    Path(folder, "b.jpg").write_text("not a photo")
    assert main(["predict", folder, "--json"]) == 1
    printed = capsys.readouterr()
    results = json.loads(printed.out)
    assert [(r["label"], r["status"], len(r["top"])) for r in results] == [
        ("pancakes", "recognized", 5)
    ] * 2
    [error] = printed.err.splitlines()
    assert "photos/b.jpg" in error


@pytest.mark.parametrize(
    ("flags", "words"),
    [([], "(too dark)"), (["--csv"], ",,,0.0000,not_food,"), (["--json"], '"label": null')],
)
def test_a_black_frame_names_no_dish(folder, capsys, flags, words):
    Image.new("RGB", (64, 48)).save("black.png")
    assert main(["predict", "black.png", *flags]) == 0
    printed = capsys.readouterr().out
    assert words in printed
    assert "too dark" in printed.replace("_", " ")


def test_csv_holds_no_formula(folder, capsys):
    shutil.copy(EXAMPLE, "=1+1.jpg")
    assert main(["predict", "=1+1.jpg", "--csv"]) == 0
    [row] = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert (row["path"], row["label"], row["top5"].count(";")) == ("'=1+1.jpg", "pancakes", 4)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["gone.jpg"], "gone.jpg"),
        (["new\nline.jpg"], r"new\nline.jpg"),
        (["photos/sub/empty"], "no photos in photos/sub/empty"),
        (["photos", "--model", "photos"], "bundle.json"),
    ],
)
def test_bad_input_gets_one_line(folder, capsys, arguments, words):
    Path("photos/sub/empty").mkdir()
    assert main(["predict", *arguments]) == 1
    assert words in one_error_line(capsys)


def test_an_unknown_option_gets_one_line(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["predict", "a.jpg", "--fast"])
    assert "--fast" in one_error_line(capsys)


def test_doctor_on_a_jetson(nvidia, tmp_path, monkeypatch, capsys):
    nvidia()
    release = tmp_path / "nv_tegra_release"
    release.write_text("# R36 (release), REVISION: 4.3, GCID: 1, BOARD: generic, EABI: aarch64\n")
    monkeypatch.setattr(doctor, "TEGRA_RELEASE", release)
    assert main(["doctor"]) == 0
    lines = dict(line.split(maxsplit=1) for line in capsys.readouterr().out.splitlines() if line)
    assert lines["Jetson"] == "JetPack 6 (Jetson Linux 36.4.3)"
    assert lines["tensorrt"].startswith("ok on Orin (compute capability 8.7), TensorRT 10.3.0")
    assert lines["default"] == "tensorrt"


def test_doctor_says_what_is_wrong(nvidia, capsys):
    nvidia(has_gpu=False)
    assert main(["doctor"]) == 0
    printed = capsys.readouterr().out
    assert "no NVIDIA GPU" in printed
    assert printed.split()[-2:] == ["default", "openvino"]


def test_doctor_names_no_default_that_auto_would_not_choose(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "openvino", None)
    assert main(["predict", str(EXAMPLE), "--model", "nano"]) == 1
    assert main(["doctor", "--model", "nano"]) == 0
    assert capsys.readouterr().out.endswith("none: give --backend onnxruntime\n")


def test_bench(capsys):
    assert main(["bench", "--seconds", "0", "--json", "--backend", "openvino"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert list(report["inputs"]) == ["512 px JPEG", "500 px JPEG", "12 MP JPEG", "720p array"]
    assert all(0 < row["median_ms"] <= row["p95_ms"] for row in report["inputs"].values())
