"""Miniatures of the public data sets, and the user's own lists."""

import json
import shutil

import numpy as np
import pytest
import xlwt
from PIL import Image

from foodedge import Recognizer, SettingsError
from foodedge.bundles.manifest import Holdout
from foodedge.cli import main as foodedge
from foodedge.errors import DataError
from foodedge_exporters.export import export
from foodedge_trainer.cli import main
from foodedge_trainer.data.dataset import read_dataset, read_unlabelled
from foodedge_trainer.settings import Settings
from foodedge_trainer.training import train
from samples import EXAMPLE, TINY, plate


def lay_out(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, list):
            book = xlwt.Workbook()
            sheet = book.add_sheet("names")
            for row, cells in enumerate(content):
                for column, cell in enumerate(cells):
                    sheet.write(row, column, cell)
            book.save(str(root / name))
        else:
            (root / name).write_bytes(content.encode())
    return root


def empty(*names):
    return dict.fromkeys(names, "")


def read(root):
    dataset = read_dataset(root, Holdout(0.1, 0))
    splits = (dataset.train, dataset.val, dataset.test)
    return [sorted(f"{p.label}:{p.path.stem}" for p in part) for part in splits], dataset.names


def test_food101_with_its_test_list_kept_apart(tmp_path):
    files = empty(*(f"images/{name}.jpg" for name in ("pho/1", "pho/2", "hot_dog/3", "hot_dog/4")))
    files |= {"meta/train.txt": "pho/1\nhot_dog/3\n", "meta/test.txt": "pho/2\nhot_dog/4\n"}
    files |= {"meta/classes.txt": "hot_dog\npho\n", "meta/labels.txt": "Hot dog\nPho\n"}
    lay_out(tmp_path / "food-101", files)
    for root in (tmp_path, tmp_path / "food-101"):
        splits, names = read(root)
        assert splits == [["hot_dog:3", "pho:1"], [], ["hot_dog:4", "pho:2"]]
        assert names == {"en": {"hot_dog": "Hot dog", "pho": "Pho"}}
        assert sorted(photo.path.stem for photo in read_unlabelled(root)) == ["1", "3"]


def test_vireo172_names_its_classes_from_one(tmp_path):
    files = empty(*(f"ready_chinese_food/{name}.jpg" for name in ("2/a", "10/b", "2/c", "10/d")))
    lists = {"TR": "/2/a.jpg\r\n/10/b.jpg\r\n", "VAL": "/2/c.jpg", "TE": "/10/d.jpg"}
    lists["FoodList"] = "\r\n".join(f"Dish {number}" for number in range(1, 11))
    files |= {f"SplitAndIngreLabel/{name}.txt": text for name, text in lists.items()}
    splits, names = read(lay_out(tmp_path, files))
    assert splits == [["10:b", "2:a"], ["2:c"], ["10:d"]]
    assert (names["en"]["2"], names["en"]["10"]) == ("Dish 2", "Dish 10")


WORKBOOK = [[0, "麻婆豆腐", "Mapo Tofu"], [7, "土豆泥", "Potato"], [6, "土豆丝", "Potato"]]
NAMES = {"zh": {"000": "麻婆豆腐", "007": "土豆泥"}, "en": {"000": "Mapo Tofu", "007": "Potato"}}


@pytest.mark.parametrize("lists_in", ["", "release_data/"])
def test_chinesefoodnet_labels_its_flat_test_folder(tmp_path, lists_in):
    photos = ("train/000/a", "train/007/b", "val/000/c", "test/d")
    lists = {
        "train_list.txt": "000/a.jpg 0\n007/b.jpg 7\n",
        "val_list.txt": "000/c.jpg 0\n",
        "test_truth_list.txt": "d.jpg 7\n",
        "class_names.xls": [["num", "chname", "enname"], *WORKBOOK],
    }
    files = empty(*(f"release_data/{name}.jpg" for name in photos))
    lay_out(tmp_path, files | {lists_in + name: content for name, content in lists.items()})
    assert read(tmp_path) == ([["000:a", "007:b"], ["000:c"], ["007:d"]], NAMES)


def test_cnfood241(tmp_path):
    files = empty("train600x600/000/a.jpg", "train600x600/007/b.jpg", "val600x600/007/c.jpg")
    lay_out(tmp_path / "CNFOOD-241", files | {"class_name.xls": WORKBOOK})
    assert read(tmp_path) == ([["000:a", "007:b"], ["007:c"], []], NAMES)


@pytest.mark.parametrize(
    "text",
    [
        "path,label,split\nx/a.jpg,面,train\nx/b.jpg,rice,train\nc.jpg,rice,validation\n",
        '\ufeffLabel;Path;Split\r\n面;x\\a.jpg;Train\r\n"rice";x\\b.jpg;train\r\n;;\r\nrice;c.jpg;VAL',
    ],
)
def test_a_csv_of_paths_and_labels(tmp_path, text):
    lay_out(tmp_path, empty("x/a.jpg", "x/b.jpg", "c.jpg") | {"photos.csv": text})
    assert read(tmp_path / "photos.csv")[0] == [["rice:b", "面:a"], ["rice:c"], []]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a.jpg,rice\n", "needs a header row with columns path, label"),
        ("path,label\n", "lists no photos"),
        ("path,label\nz.jpg,rice\n", "not there"),
        ("path,label\na.jpg,rice, fried\n", "line 2 of .* more cells"),
        ("path,label\na.jpg,rice\na.jpg,soup\n", "line 3 of .* an earlier line"),
        ("path,label,split\na.jpg,rice,holdout\n", "the split 'holdout'"),
    ],
)
def test_a_bad_csv(tmp_path, text, words):
    lay_out(tmp_path, empty("a.jpg") | {"photos.csv": text})
    with pytest.raises(DataError, match=words):
        read(tmp_path / "photos.csv")


def test_a_moved_csv_keeps_its_validation_photos(dishes, tmp_path):
    rows = [f"{path},{path.parent.name}" for path in dishes.glob("train/*/*")]
    lay_out(tmp_path, dict.fromkeys(("a.csv", "deeper/b.csv"), "\n".join(["path,label", *rows])))
    first, second = (read_dataset(tmp_path / n, Holdout(0.1, 0)) for n in ("a.csv", "deeper/b.csv"))
    assert first.val == second.val != []
    assert first.holdout.same_folder(second.holdout)


def test_a_class_table_in_any_order_and_with_a_class_missing(tmp_path, caplog):
    lay_out(tmp_path, empty("a/1.jpg", "b/1.jpg") | {"classes.csv": "zh,label\n面,a\n"})
    assert read(tmp_path)[1] == {"zh": {"a": "面"}}
    assert "no name for 1 class(es), such as 'b'" in caplog.text


def test_a_stray_class_table_is_passed_over(tmp_path, caplog):
    lay_out(tmp_path, empty("a/1.jpg", "b/1.jpg") | {"classes.csv": "id,price\n1,2\n"})
    assert read(tmp_path)[1] == {}
    assert "classes.csv needs a header row" in caplog.text


@pytest.mark.slow
def test_names_reach_the_bundle_from_a_csv_data_set(dishes, tmp_path, capsys):
    rows = [f"{path},{path.parent.name}" for path in sorted(dishes.glob("train/*/*"))]
    table = "id,zh,en\n1,豌豆汤,Pea Soup\n2,番茄汤,Tomato-soup\n3,蓝莓派,Blueberry pie\n"
    lay_out(tmp_path, {"photos.csv": "\n".join(["path,label", *rows]), "classes.csv": table})
    train(tmp_path / "photos.csv", tmp_path / "run", Settings(**TINY | {"epochs": 10}))
    bundle = export("onnx", tmp_path / "run", tmp_path / "photos.csv", tmp_path / "bundle").folder
    photo = dishes / "test" / "pea_soup" / "0.jpg"
    assert Recognizer(bundle).predict(photo).name == "Pea Soup"
    assert foodedge(["predict", str(photo), f"--model={bundle}", "--language=zh", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)[0]["name"] == "豌豆汤"
    with pytest.raises(SettingsError, match="no names in 'fr'; it has en, zh"):
        Recognizer(bundle, language="fr")


def test_check_passes_a_sound_folder(dishes, capsys):
    assert main(["check", str(dishes)]) == 0
    assert "3 classes; photos: 72 train, 30 val, 15 test" in capsys.readouterr().out


def test_check_names_each_fault(dishes, tmp_path, capsys):
    data = shutil.copytree(dishes, tmp_path / "data")
    lay_out(data, {"train/pea_soup/bad.jpg": "text", "test/stew/.keep": ""})
    plate(np.array([90, 60, 40]), np.random.default_rng(7)).save(data / "test/stew/0.jpg")
    shutil.copy(data / "train/pea_soup/0.jpg", data / "train/tomato_soup/same.jpg")
    shutil.copy(EXAMPLE, data / "train/pea_soup/large.jpg")
    Image.open(EXAMPLE).reduce(2).save(data / "val/pea_soup/small.webp", quality=60)
    assert main(["check", str(data)]) == 1
    printed = capsys.readouterr().out.replace(f"{data}/", "")
    for line in (
        "Training photos in a class: 0 to 25",
        "Unreadable photos: 1\n  cannot read train/pea_soup/bad.jpg",
        "no training photo: 1\n  stew",
        "splits: 1\n  val/pea_soup/small.webp (val) looks like train/pea_soup/large.jpg (train)",
        "classes: 1\n  train/tomato_soup/same.jpg (train) is the same file as train/pea_soup/0.jpg",
    ):
        assert line in printed
