import itertools
import shutil
import unicodedata
from collections import Counter

import pytest

from foodedge.bundles.manifest import Holdout
from foodedge.errors import DataError
from foodedge_trainer.data.dataset import choose_labels, match_labels, read_dataset, read_unlabelled
from foodedge_trainer.data.name_lists import read_names
from samples import DISHES, write_dishes

HOLDOUT = Holdout(0.2, 0)


def touch(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    return root


def names_of(photos, root):
    return [photo.path.relative_to(root).as_posix() for photo in photos]


def test_the_drawn_split_is_seeded_stratified_and_survives_a_move(tmp_path):
    first = write_dishes(tmp_path / "first", 10)
    moved = shutil.copytree(first, tmp_path / "moved")
    dataset = read_dataset(first, HOLDOUT)
    assert Counter(photo.label for photo in dataset.val) == dict.fromkeys(DISHES, 2)
    assert len(dataset.train) == 24
    assert not set(dataset.train) & set(dataset.val)
    assert names_of(read_dataset(moved, HOLDOUT).val, moved) == names_of(dataset.val, first)
    assert read_dataset(first, Holdout(0.2, 1)).val != dataset.val


def test_split_folders_clutter_and_nesting(tmp_path):
    good = ["Train/10/a.jpg", "Train/2/june/b.JPG", "validation/2/c.png", "test/10/d.jpg"]
    clutter = [
        "Train/.ipynb_checkpoints/e.jpg",
        "Train/2/._b.jpg",
        "__MACOSX/2/f.jpg",
        "Train/2/Thumbs.db",
    ]
    dataset = read_dataset(touch(tmp_path, *good, *clutter, "unlabeled/x/g.jpg"), HOLDOUT)
    assert [photo.label for photo in dataset.train] == ["10", "2", None]
    assert names_of(dataset.val + dataset.test, tmp_path) == good[2:]


def test_validation_is_never_drawn_from_test_or_from_a_class_of_one(tmp_path):
    root = touch(tmp_path, "train/a/1.jpg", "train/b/1.jpg", "train/b/2.jpg", "test/a/9.jpg")
    (root / "val").mkdir()
    assert [photo.label for photo in read_dataset(root, HOLDOUT).val] == ["b"]


def test_labels_are_matched_by_name(tmp_path):
    decomposed = unicodedata.normalize("NFD", "crème")
    root = touch(
        tmp_path, f"train/{decomposed}/1.jpg", "train/a_b/1.jpg", "val/A b/1.jpg", "test/c/1.jpg"
    )
    dataset = read_dataset(root, HOLDOUT)
    labels = choose_labels(dataset, None)
    assert labels == ("a_b", "crème")
    assert match_labels(dataset.val, labels)[0].label == "a_b"
    with pytest.raises(DataError, match="no class 'c'"):
        match_labels(dataset.test, labels)


@pytest.mark.parametrize("twin", ["Apple_pie", "apple pie", " Apple  Pie ", "\uff41pple_pie"])
def test_spellings_of_one_dish_are_one_class(tmp_path, twin, caplog):
    root = touch(tmp_path, "train/apple_pie/1.jpg", f"train/{twin}/2.jpg", "train/soup/3.jpg")
    touch(root, "val/APPLE PIE/4.jpg")
    (root / "list.csv").write_text(
        f"path,label\ntrain/soup/3.jpg,apple_pie\ntrain/apple_pie/1.jpg,{twin}", "utf-8"
    )
    dataset = read_dataset(root, HOLDOUT)
    [pie] = set(choose_labels(dataset, None)) - {"soup"}
    assert Counter(photo.label for photo in dataset.photos) == {pie: 3, "soup": 1}
    assert pie == pie.strip()
    assert {photo.label for photo in read_dataset(root / "list.csv", HOLDOUT).photos} == {
        "apple_pie"
    }
    assert not caplog.text


def test_names_add_classes_and_must_cover_the_folders(tmp_path):
    dataset = read_dataset(touch(tmp_path, "apple_pie/1.jpg", "2.jpg"), HOLDOUT)
    assert choose_labels(dataset, ["Apple pie", "Soup"]) == ("apple_pie", "Soup")
    with pytest.raises(DataError, match="'apple_pie' is not in the list"):
        choose_labels(dataset, ["Soup", "Rice"])
    with pytest.raises(DataError, match="at least 2"):
        choose_labels(dataset, None)
    with pytest.raises(DataError, match="';'"):
        choose_labels(dataset, ["apple pie", "a;b"])


def test_an_unlabelled_folder_keeps_its_test_photos_out(tmp_path):
    root = touch(tmp_path, "a.jpg", "june/b.jpg", "train/soup/c.jpg", "test/soup/d.jpg")
    assert {(photo.path.stem, photo.label) for photo in read_unlabelled(root)} == {
        (s, None) for s in "abc"
    }


def test_an_empty_class_folder_is_named(tmp_path, caplog):
    read_dataset(touch(tmp_path, "a/1.jpg", "b/1.jpg", "stew/notes.txt"), HOLDOUT)
    assert "stew holds no photos" in caplog.text


def test_no_photos(tmp_path):
    with pytest.raises(DataError, match="holds no photos"):
        read_dataset(tmp_path, HOLDOUT)
    with pytest.raises(DataError, match="is not a folder"):
        read_dataset(tmp_path / "gone", HOLDOUT)


def test_names_as_editors_save_them(tmp_path):
    path = tmp_path / "names.txt"
    path.write_bytes("\ufeff# menu\r\nApple\u00a0pie \r\n\r\n麻婆豆腐\u200b\r\napple_pie".encode())
    assert read_names(path) == ["Apple pie", "麻婆豆腐"]
    path.write_text("麻婆豆腐", "utf-16")
    with pytest.raises(DataError, match="save it as UTF-8"):
        read_names(path)
    path.write_text("soup\n1\tpie")
    with pytest.raises(DataError, match="line 2"):
        read_names(path)


@pytest.mark.parametrize(
    "pattern", ["{s}/{c}", "archive/{s}/{c}", "{s}/{s}/{c}", "{c}/{s}", "{s}/{c}/2024/may"]
)
def test_splits_as_archives_and_people_nest_them(tmp_path, pattern):
    for split, label in itertools.product(("Train", "validation", "test"), ("10", "2")):
        (folder := tmp_path / pattern.format(s=split, c=label)).mkdir(parents=True)
        (folder / f"{split}.jpg").touch()
    found = read_dataset(tmp_path, Holdout(0.1, 0))
    for split, photos in (("Train", found.train), ("validation", found.val), ("test", found.test)):
        assert [(p.path.stem, p.label) for p in photos] == [(split, "10"), (split, "2")]


@pytest.mark.parametrize(
    ("folders", "tested"),
    [(("a/train", "a/test", "b"), ["a"]), (("train/a", "train/b", "old/test"), [])],
)
def test_a_nested_split_changes_nothing_around_it(tmp_path, folders, tested):
    for folder in folders:
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "0.jpg").touch()
    found = read_dataset(tmp_path, Holdout(0.1, 0))
    assert ([p.label for p in found.train], [p.label for p in found.test]) == (["a", "b"], tested)
