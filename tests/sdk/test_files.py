import os

import pillow_heif
import pytest
from PIL import Image

from foodedge import DataError, ImageError
from foodedge.files.folders import IMAGE_FORMATS, IMAGE_SUFFIXES, find_images
from foodedge.files.text_files import read_table
from foodedge.imaging.images import load_image


@pytest.fixture
def read(tmp_path):
    def rows(text):
        (tmp_path / "table.csv").write_bytes(text.encode())
        return [list(row.values()) for _, row in read_table(tmp_path / "table.csv", ["label"])]

    return rows


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("delimiter", [",", ", ", ";", "\t"])
@pytest.mark.parametrize(
    "rest",
    [
        'pizza,266,"12 inch',
        'pizza,266,"12 inch\n',
        'pizza,266,"12 inch\nsalad,20,bowl\n',
        'pizza,266,"12 inch\nsalad,20,"a bowl"\npie,300,slice\n',
        'pizza,266,"12 inch\nsalad,20,bowl\npie,300,"9 inch\n',
        'pizza,266,"12 inch\nsalad,20\npie,300,9"\nsoup,40,cup\n',
        'pizza,266,"12 inch\npie,,9 inch"\n',
        'pizza,266,"12 inch\npie,300,9" deep\n',
        '"pizza,266,large\npie 9",300,slice\n',
        'pizza,"266,large\npie,300,9"\n',
        'pizza,"266,"large"\n',
        pytest.param('pizza,266,"12 inch\n' + "salad,20,bowl\n" * 10_000, id="long"),
    ],
)
def test_a_quote_left_open_is_refused_with_its_line(read, rest, delimiter, newline):
    text = f'Our dishes\nlabel,kcal,note\nrice,130,"two\nlines"\n{rest}'
    with pytest.raises(DataError, match=r"^line 5 of .*table.csv has a quote that is left open"):
        read(text.replace(",", delimiter).replace("\n", newline))


def test_so_is_one_in_the_header(read):
    with pytest.raises(DataError, match=r"^line 1 of .* left open"):
        read('label,kcal,"note\npizza,266,large\n')


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ('pizza,266,12" deep', ["pizza", "266", '12" deep']),
        ('pizza,266,12"', ["pizza", "266", '12"']),
        ('pizza,266,"12"" deep"', ["pizza", "266", '12" deep']),
        ('"pizza" , 266, "large" ', ["pizza", "266", "large"]),
        ('pizza,266,"thin\n\ncrust"', ["pizza", "266", "thin\n\ncrust"]),
        ('pizza,266,"thin\nflour,egg,milk"', ["pizza", "266", "thin\nflour,egg,milk"]),
        ('pizza,,"thin\nflour, 2 eggs, milk"', ["pizza", "", "thin\nflour, 2 eggs, milk"]),
        ('pizza,"thin\nflour,egg",9', ["pizza", "thin\nflour,egg", "9"]),
    ],
)
def test_proper_quotes_and_inch_marks_are_read(read, text, cells):
    assert read(f'label,kcal,"a\nnote"\n{text}\npie,300,9"') == [cells, ["pie", "300", '9"']]


def test_every_suffix_of_a_format_that_is_read_is_found(python):
    code = """
import pillow_heif, PIL.Image
pillow_heif.register_heif_opener()
for pair in PIL.Image.registered_extensions().items(): print(*pair)
"""
    known = dict(line.split() for line in python(code).splitlines())
    wanted = {suffix for suffix, format in known.items() if format in (*IMAGE_FORMATS, "MPO")}
    assert wanted - IMAGE_SUFFIXES == {".pfm"}  # floating point, which is refused


def test_what_is_found_is_read(tmp_path):
    image = Image.new("RGB", (64, 64), "white")
    pillow_heif.from_pillow(image).save(tmp_path / "DSC1.HIF")
    names = ["a.apng", "b.MPO", "c.pnm", "d.dib", "e.avifs"]
    for name in [*names, "notes.pdf"]:
        image.save(tmp_path / name)
    found = list(find_images(tmp_path))
    assert [path.name for path in found] == ["DSC1.HIF", *names]
    assert all(load_image(path).min() > 250 for path in found)


def test_loops_of_links_do_not_stop_a_walk(tmp_path):
    root = tmp_path / "photos"
    for name in ("photos/a.jpg", "photos/in/b.jpg", "photos/z.jpg", "other/c.jpg", "beside.jpg"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    links = {"self": "self", "ping": "pong", "pong": "ping", "here": ".", "up": "..", "in/up": ".."}
    for name, target in (links | {"out": "../other", "../other/back": "../photos"}).items():
        os.symlink(target, root / name)
    found = [path.relative_to(root).as_posix() for path in find_images(root)]
    assert found == ["a.jpg", "in/b.jpg", "out/c.jpg", "z.jpg"]
    with pytest.raises(ImageError, match="cannot read the folder"):
        list(find_images(root / "self"))


def test_folders_that_all_link_to_each_other_are_not_walked_in_every_order(tmp_path):
    for folder in range(12):
        (tmp_path / str(folder)).mkdir()
        (tmp_path / f"{folder}/a.jpg").touch()
        for other in range(12):
            os.symlink(f"../{other}", tmp_path / f"{folder}/to {other}")
    found = [path.resolve() for path in find_images(tmp_path)]
    assert len(set(found)) == 12 <= len(found) <= 24
