"""YOLO and COCO boxes, as tools save them."""

import json

import numpy as np
import pytest
from PIL import ExifTags, Image

from foodedge.errors import DataError
from foodedge.imaging.images import load_image
from foodedge_trainer.data.boxes import read_boxes

BOX = [0.1, 0.2, 0.5, 0.8]
LINE = "0 0.3 0.5 0.4 0.6"


def write(root, files):
    for name, content in files.items():
        (path := root / name).parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            Image.new("RGB", (200, 100)).save(path)
        else:
            path.write_bytes(content.encode())
    return root


def coco(name="a.jpg", bbox=(20, 20, 80, 60), **image):
    images = [{"id": 7, "file_name": name, "width": 200, "height": 100} | image]
    boxes = [{"id": 1, "image_id": 7, "category_id": 3, "bbox": bbox}]
    categories = [{"id": 3, "name": "Rice"}]
    return json.dumps({"images": images, "annotations": boxes, "categories": categories})


@pytest.mark.parametrize(
    ("photo", "labels", "content", "split"),
    [
        ("images/val/a.jpg", "labels/val/a.txt", LINE, "val"),
        ("valid/images/a.b.JPG", "valid/labels/a.b.txt", LINE, "val"),
        ("obj_train_data/a.png", "obj_train_data/a.txt", f"\ufeff{LINE}\r\n\r\n{LINE}", "train"),
        ("a.jpg", "a.txt", "0\t0,3\t0,5\t0,4\t0,6", "train"),
        ("a.jpg", "a.txt", "0.0, 0.3, 0.5, 4e-1, 0.6, 0.93", "train"),
        ("a.jpg", "a.txt", "0 0.1 0.2 0.5 0.3 0.4 0.8", "train"),
        ("test/a.jpg", "test/_annotations.coco.json", coco(), "test"),
        ("val2017/a.jpg", "annotations/instances_val2017.json", coco(), "val"),
        ("images/a.jpg", "result.json", coco("C:\\Users\\me\\A.JPG", id="7"), "train"),
        ("a.jpg", "all.json", "\ufeff" + coco(width=None, height=None), "train"),
        ("a.jpg", "all.json", coco(bbox=("40", 40, 160, 120), width=400, height=200), "train"),
        ("a.jpg", "all.json", coco(bbox=(0.1, 0.2, 0.4, 0.6)), "train"),
    ],
)
def test_each_layout_gives_the_same_box(tmp_path, photo, labels, content, split):
    write(tmp_path, {photo: None, labels: content, "notes.json": "[1]", "._a.json": "\0"})
    [found] = read_boxes(tmp_path)
    assert (found.path, found.split) == (tmp_path / photo, split)
    np.testing.assert_allclose(found.boxes, [BOX], atol=1e-6)


def test_photos_of_one_name_go_with_their_own_file(tmp_path):
    files = {"annotations/train.json": coco(), "annotations/val.json": coco(bbox=(0, 0, 100, 100))}
    write(tmp_path, files | {"images/train/a.jpg": None, "images/val/a.jpg": None})
    assert [(p.split, p.boxes[0, 3]) for p in read_boxes(tmp_path)] == [("train", 0.8), ("val", 1)]
    assert [p.path.parent.name for p in read_boxes(tmp_path / "annotations/val.json")] == ["val"]


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
def test_boxes_from_a_tool_that_ignores_exif_are_turned_upright(tmp_path, orientation):
    image, exif = Image.new("RGB", (200, 100)), Image.Exif()
    image.paste("white", (20, 10, 100, 60))
    exif[ExifTags.Base.Orientation] = orientation
    image.save(tmp_path / "a.jpg", exif=exif)
    [found] = read_boxes(write(tmp_path, {"all.json": coco(bbox=(20, 10, 80, 50))}))
    shown = Image.fromarray(load_image(found.path)[..., 0] > 128).getbbox()
    np.testing.assert_allclose(found.boxes[0] * (100, 200, 100, 200), shown, atol=1)


@pytest.mark.parametrize(
    "names",
    [
        {"data.yaml": "names: [rice, Empty Plate]"},
        {"data.yaml": "names:\n  0: rice\n  1: empty_plate"},
        {"classes.txt": "rice\r\nempty plate\r\n"},
    ],
)
def test_classes_can_be_skipped_by_name(tmp_path, names):
    write(tmp_path, {"a.jpg": None, "a.txt": f"{LINE}\n1 0.5 0.5 1 1"} | names)
    assert len(read_boxes(tmp_path)[0].boxes) == 2
    np.testing.assert_allclose(read_boxes(tmp_path, "empty plate")[0].boxes, [BOX], atol=1e-6)
    with pytest.raises(DataError, match=r"no box has the class 'tray'.*rice"):
        read_boxes(tmp_path, "tray")


def test_a_photo_without_a_label_file_shows_no_food_and_is_named(tmp_path, caplog):
    write(tmp_path, {"a.jpg": None, "a.txt": LINE, "b.jpg": None, "c.jpg": None, "c.txt": ""})
    assert [len(photo.boxes) for photo in read_boxes(tmp_path)] == [1, 0, 0]
    assert "1 photo(s) have no label file" in caplog.text
    assert "b.jpg" in caplog.text


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({}, "found no boxes"),
        ({"a.txt": f"{LINE}\n0 60 50 80 60"}, "line 2 of .* not in its photo.*from 0 to 1"),
        ({"a.txt": "0 0.3 0.5 0.4"}, "cannot read line 1"),
        ({"a.txt": "rice 0.3 0.5 0.4 0.6"}, "cannot read line 1"),
        ({"a.txt": "0 nan 0.5 0.4 0.6"}, "line 1"),
        ({"all.json": coco()[:-9]}, "cannot read .* as COCO"),
        ({"all.json": coco(bbox=(1, 2))}, r"annotations\[0\].bbox"),
        ({"all.json": coco(bbox=(900, 20, 80, 60))}, "a.jpg in .* not in its photo"),
        ({"all.json": coco("other.jpg")}, "no photo of .* such as other.jpg"),
    ],
)
def test_bad_boxes_are_refused_with_their_place(tmp_path, files, words):
    with pytest.raises(DataError, match=words):
        read_boxes(write(tmp_path, {"a.jpg": None} | files))
