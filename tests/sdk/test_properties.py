"""What holds for any seed: of the image loader, bundles and menus."""

import io
import json
import random
import shutil

import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageOps

from foodedge import FoodEdgeError, Menu, MenuError, Recognizer
from foodedge.imaging.images import Preprocessing
from samples import EXAMPLE, ROOT, damaged, encoded, mutated, texture

pytestmark = pytest.mark.slow
prepare = Preprocessing(48).resized
STORED = ROOT / "tests/formats"
JPEG = [{}, {"progressive": True}, {"subsampling": 0}, {"keep_rgb": True}]
JPEG += [{"restart_marker_rows": 1}, {"optimize": True, "subsampling": 1}]
TIFF = [{"compression": name} for name in (None, "tiff_lzw", "tiff_adobe_deflate", "packbits")]
FORMS = {  # the modes that a format holds, and ways to save it
    "JPEG": ("RGB L CMYK YCbCr", JPEG),
    "MPO": ("RGB", [{"save_all": True}]),
    "PNG": ("RGB RGBA L LA P I;16", [{}, {"save_all": True}]),
    "WEBP": ("RGB RGBA", [{}, {"lossless": True}, {"save_all": True}]),
    "AVIF": ("RGB RGBA L", [{"speed": 10}]),
    "HEIC": ("RGB RGBA L I;16", [{}, {"chroma": 444}]),
    "TIFF": ("RGB RGBA L LA P CMYK LAB I;16 I;16B", [*TIFF, {"save_all": True}]),
    "BMP": ("RGB RGBA L P", [{}]),
    "GIF": ("P L", [{"interlace": False}, {"save_all": True}]),
}


def in_mode(image, mode):
    if mode.startswith("I;16"):
        deep = np.asarray(image.convert("L")).astype(np.uint16) * 257
        return Image.fromarray(deep.astype(">u2" if mode.endswith("B") else "<u2"))
    return image.quantize() if mode == "P" else image.convert(mode)


@pytest.mark.parametrize("format", FORMS)
def test_any_form_of_a_photo_gives_its_clean_copys_pixels(format):
    rng, (modes, ways) = random.Random(format), FORMS[format]
    for mode in modes.split() * 4:
        size, options = (rng.randint(100, 400), rng.randint(100, 400)), dict(rng.choice(ways))
        photo = Image.open(EXAMPLE).reduce(16).resize(size, Image.Resampling.BICUBIC)
        photo = photo.convert("L") if mode[0] in "LI" and mode != "LAB" else photo
        exif = Image.Exif()
        exif[0x0112] = 1 if format in ("BMP", "GIF") else rng.randint(1, 8)
        clean = ImageOps.exif_transpose(Image.open(io.BytesIO(encoded(photo, "PNG", exif=exif))))
        image = in_mode(photo, mode)
        if "save_all" in options:  # only the first picture counts
            options["append_images"] = [Image.new(image.mode, size)]
        if format == "HEIC":
            heif = pillow_heif.from_pillow(image)
            heif.save(file := io.BytesIO(), exif=exif.tobytes(), quality=80, **options)
        elif format == "JPEG" and mode != "RGB" and "keep_rgb" in options:
            continue
        else:
            file = io.BytesIO(encoded(image, format, exif=exif, **options))
        error = np.abs(prepare(file).astype(int) - prepare(clean)).mean()
        assert error < 6, (mode, options, size, exif[0x0112])


def test_any_view_of_an_array_gives_its_copys_pixels():
    rng = np.random.default_rng(0)
    for _ in range(60):
        block = rng.integers(256, size=(150, 150, rng.choice([1, 3, 4])), dtype=np.uint8)
        order = rng.permutation(3)
        view = block.transpose(order).copy().transpose(order.argsort())
        view = view[
            :: rng.choice([-2, -1, 1, 3]), :: rng.choice([-1, 1, 2]), :: rng.choice([-1, 1])
        ]
        bgr = bool(rng.integers(2))
        assert np.array_equal(prepare(view, bgr=bgr), prepare(view.copy(), bgr=bgr))


def check_ranking(recognizer):
    top = recognizer.predict(EXAMPLE).top
    labels, shares = [each.label for each in top], [each.confidence for each in top]
    assert len(set(labels) & set(recognizer.labels)) == min(len(recognizer.labels), 5)
    assert shares == sorted(shares, reverse=True)
    assert 0 <= shares[-1] <= sum(shares) <= 1.001


def test_any_edit_of_a_manifest_gives_an_answer_or_a_clear_error(tmp_path):
    bundle, rng, refused = shutil.copytree(STORED / "bundle-3", tmp_path / "b"), random.Random(0), 0
    manifest = json.loads((bundle / "bundle.json").read_bytes())
    for _ in range(60):
        (bundle / "bundle.json").write_text(json.dumps(mutated(manifest, rng)))
        try:
            check_ranking(Recognizer(bundle))
        except FoodEdgeError:
            refused += 1
    assert refused > 20


def test_any_damage_to_a_bundles_files_is_refused(tmp_path):
    bundle, rng = shutil.copytree(STORED / "bundle-3", tmp_path / "b"), random.Random(0)
    for path in sorted(bundle.glob("*-*")) * 5:
        whole = path.read_bytes()
        path.write_bytes(damaged(whole, rng))
        with pytest.raises(FoodEdgeError, match="damaged"):
            Recognizer(bundle)
        path.write_bytes(whole)


@pytest.fixture(scope="module")
def recognizer():
    return Recognizer(STORED / "bundle-3")


def test_any_series_of_changes_to_a_menu_is_saved_as_it_is(recognizer, tmp_path):
    rng, menu, wanted = random.Random(0), Menu(recognizer), {}
    names = ["宫保鸡丁", "=1+1", "a/b\\c", "Crème brûlée", "🍕", "[b]x[/b]", "0417", "شوربة"]
    for step in range(40):
        name = rng.choice(names)
        if name in wanted and rng.random() < 0.4:
            menu.remove(name)
            del wanted[name]
        else:
            fields = {rng.choice(names): rng.choice([None, 4.5, name, [1, {"a": True}]])}
            menu.add(name, texture("beans", step), fields=fields)
            count, earlier = wanted.get(name, (0, {}))
            wanted[name] = (count + 1, earlier | fields)
        menu.save(tmp_path / "menu")
        menu = Menu.load(tmp_path / "menu", recognizer)
        assert {name: (len(menu[name].photos), menu[name].fields) for name in menu} == wanted


def test_any_edit_or_damage_of_a_menu_gives_an_answer_or_a_clear_error(recognizer, tmp_path):
    rng, path, refused = random.Random(0), tmp_path / "menu.json", 0
    whole = (STORED / "menu-1.json").read_bytes()
    for _ in range(120):
        edited = json.dumps(mutated(json.loads(whole), rng)).encode()
        path.write_bytes(rng.choice([edited, edited, damaged(whole, rng)]))
        try:
            recognizer.use_menu(path)
            check_ranking(recognizer)
        except MenuError:
            refused += 1
    assert refused > 20
