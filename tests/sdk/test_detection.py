import csv
import io
import json
import pickle

import numpy as np
import pytest
from PIL import Image

from foodedge import BackendError, BundleError, ImageError, Menu, Nutrients, Nutrition, Recognizer
from foodedge.cli import main
from foodedge.imaging import fonts, images
from foodedge.inference.detector import iou, non_max_suppression
from samples import EXAMPLE, encoded, one_error_line, write_video
from toy_detector import MIXED, tray, write_bundle

A, B, C, D = (40, 30, 200, 180), (400, 60, 600, 180), (80, 300, 240, 450), (360, 300, 560, 420)
LUNCH = {A: "tomato", B: "cucumber", C: "tomato"}


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return write_bundle(tmp_path_factory.mktemp("toy"))


@pytest.fixture
def recognizer(model):
    return Recognizer(model, backend="openvino")


@pytest.fixture
def menu(recognizer):
    menu = Menu(recognizer)
    salad = Nutrition(Nutrients(20, 1, 0.5), 150)
    menu.add("番茄", label="tomato", fields={"price": 1.1, "code": "07"}, nutrition=salad)
    menu.add("=pickle", label="cucumber", fields={"price": 2.2}, nutrition=salad)
    menu.add("blueberries", fields={"price": "ask"}, nutrition=Nutrition(Nutrients(50)))
    return menu


@pytest.fixture
def runs(recognizer, monkeypatch):
    """For each image that reaches the encoder, whether its features were asked for."""
    seen, backend = [], recognizer.classifier.encoder.backend
    run = backend.run

    def counted(batch, **options):
        seen.extend(["features" in options["outputs"]] * len(batch["image"]))
        return run(batch, **options)

    monkeypatch.setattr(backend, "run", counted)
    return seen


def at(foods, box, scale=1):
    """The one food that was found there."""
    (food,) = [f for f in foods if np.abs(np.divide(f.box, scale) - box).max() <= 11]
    return food


def test_suppression_is_greedy():
    """The second box goes, so it cannot take the third with it."""
    boxes = np.array([[2, 0, 12, 10], [0, 0, 10, 10], [5, 0, 15, 10], [20, 0, 30, 10]], "f4")
    assert iou(boxes[:1], boxes)[0].tolist() == np.float32([1, 8 / 12, 7 / 13, 0]).tolist()
    assert non_max_suppression(boxes, np.float32([0.8, 0.9, 0.5, 0.7]), 0.4).tolist() == [1, 3, 2]
    assert non_max_suppression(boxes[:0], np.float32([])).tolist() == []


@pytest.mark.parametrize("backend", ["openvino", "onnxruntime"])
def test_each_food_has_an_answer_and_equal_ones_count_twice(model, backend):
    foods = Recognizer(model, backend=backend).detect(tray(LUNCH | {D: MIXED[::-1]}))
    assert [at(foods, box).label for box in LUNCH] == list(LUNCH.values())
    assert foods.unsure == [at(foods, D)] == foods[3:]
    assert [food.confidence for food in foods] == sorted(f.confidence for f in foods)[::-1]
    assert pickle.loads(pickle.dumps(foods)).unsure == foods.unsure


@pytest.mark.parametrize("form", ["bgr", "png", "jpeg", "jpeg on its side", "stream", "pil"])
def test_boxes_are_in_pixels_of_the_upright_full_size_image(recognizer, form):
    picture, exif = tray(LUNCH).resize((1920, 1440), Image.Resampling.NEAREST), Image.Exif()
    exif[0x0112] = 6
    turned = encoded(picture.rotate(90, expand=True), "JPEG", exif=exif)
    image = {
        "bgr": np.asarray(picture)[..., ::-1],
        "png": encoded(picture, "PNG"),
        "jpeg": encoded(picture, "JPEG"),
        "jpeg on its side": turned,
        "stream": io.BytesIO(turned),
        "pil": Image.open(io.BytesIO(turned)),
    }[form]
    foods = recognizer.detect(image, bgr=form == "bgr")
    assert [at(foods, box, 3).label for box in LUNCH] == list(LUNCH.values())


def test_a_photo_is_decoded_once_and_no_larger_than_its_crops_need(recognizer, monkeypatch):
    decoded, decode = [], images.decode
    monkeypatch.setattr(images, "decode", lambda *a: decoded.append(decode(*a)) or decoded[-1])
    recognizer.detect(encoded(tray(LUNCH).resize((1280, 960)), "JPEG"))
    assert [pixels.shape for pixels in decoded] == [(240, 320, 3)]


@pytest.mark.parametrize("image", [tray({}), Image.new("RGB", (99, 99), "red")])
def test_an_empty_or_blank_photo_has_no_food(recognizer, image):
    foods = recognizer.detect(image)
    assert (foods, foods.total("price").value) == ([], 0)
    assert foods.nutrition.value == Nutrients(0, 0, 0, 0)


def test_only_a_small_dish_is_encoded_again(recognizer, runs):
    assert [food.label for food in recognizer.detect(tray({(0, 0, 640, 230): "tomato"}))] == [
        "tomato"
    ]
    assert runs == [True]
    recognizer.detect(tray({A: "tomato"}))
    assert runs == [True, True, False]


def test_predict_pays_nothing_for_the_detector(recognizer, runs):
    recognizer.predict(tray(LUNCH))
    assert (runs, recognizer.classifier.localizer.detector._backend) == ([False], None)


def test_a_dish_without_a_box_gets_the_whole_photo(recognizer):
    (food,) = recognizer.detect(tray({(0, 0, 640, 200): (250, 190, 190), C: (250, 190, 190)}))
    assert (food.label, food.box, food.box_score) == ("tomato", (0, 0, 640, 480), 0)


def test_totals_say_what_they_leave_out(recognizer, menu):
    recognizer.use_menu(menu)
    foods = recognizer.detect(tray({A: "tomato", B: "cucumber", C: MIXED, D: "blueberries"}))
    price, nutrition = foods.total("price"), foods.nutrition
    assert (price.value, nutrition.value) == (3.3, Nutrients(60, 3, 1.5, None))
    assert foods.unsure == [at(foods, C)]
    assert price.left_out == nutrition.left_out == (at(foods, D), at(foods, C))
    assert foods.total("code").left_out == tuple(foods)


def test_errors(recognizer, capsys):
    with pytest.raises(BundleError, match="nano has no detector"):
        Recognizer("nano").detect(EXAMPLE)
    assert main(["detect", str(EXAMPLE), "--model", "nano", "--json"]) == 1
    assert "nano has no detector" in one_error_line(capsys)
    with pytest.raises(ImageError, match=r"missing\.jpg"):
        recognizer.detect("missing.jpg")
    recognizer.close()
    with pytest.raises(BackendError, match="closed"):
        recognizer.detect(EXAMPLE)


def test_a_menu_learns_the_food_and_not_the_table(recognizer):
    """The foods are so small that the whole photos are nearly the same."""
    small, elsewhere = (40, 30, 80, 60), (400, 330, 440, 360)
    menu = Menu(recognizer)
    menu.add("mine", tray({small: "tomato"}))
    recognizer.use_menu(menu)
    photos = [tray({elsewhere: "tomato"}), tray({small: "cucumber"}), tray({})]
    wanted = ["recognized", "unsure", "unsure"]
    assert [answer.status for answer in recognizer.predict_many(photos)] == wanted
    assert [next(recognizer.stream([photo])).status for photo in photos] == wanted
    foods = recognizer.detect(tray(LUNCH))
    assert [at(foods, box).status for box in LUNCH] == ["recognized", "unsure", "recognized"]


def test_a_dish_can_be_taught_while_the_camera_shows_it(recognizer):
    photo = tray({(40, 30, 80, 60): "tomato"})
    stream, menu = recognizer.stream([photo] * 30), Menu(recognizer)
    next(stream)
    menu.add("mine", photo)
    recognizer.use_menu(menu)
    assert [(answer.label, answer.status) for answer in stream][-1] == ("mine", "recognized")


def moved(foods, step):
    return {(a + step, b, c + step, d): food for (a, b, c, d), food in foods.items()}


def test_foods_keep_their_identity_and_are_classified_once(recognizer, runs):
    scenes = [moved(LUNCH, step) for step in (0, 0, 0, 10, 20, 30)]
    frames = list(recognizer.track(map(tray, scenes)))
    ids = {tuple(at(f, box).track_id for box in s) for f, s in zip(frames, scenes, strict=True)}
    assert [sorted(own) for own in ids] == [[1, 2, 3]]
    assert runs == [True, False, False, False, True, True, True]  # and none for a still frame


@pytest.mark.parametrize(("seconds", "same"), [(1, True), (4, False)])
def test_a_hidden_food_is_remembered_for_a_while(recognizer, seconds, same):
    scenes = [{A: "tomato"}, *[{}] * seconds, {B: "tomato"}]
    first, *hidden, last = recognizer.track(map(tray, scenes), fps=1)
    assert hidden == [[]] * seconds
    assert (at(first, A).track_id == at(last, B).track_id) == same


def test_a_dish_that_takes_anothers_place_is_new(recognizer):
    scenes = [LUNCH, *[LUNCH | {A: "blueberries"}] * 5]
    first, *_, last = recognizer.track(map(tray, scenes), fps=10)
    assert (at(last, A).label, at(last, A).track_id) == ("blueberries", 4)
    assert all(at(last, box).track_id == at(first, box).track_id for box in (B, C))


def test_a_weak_box_continues_a_track_but_starts_none(recognizer):
    weak = {A: (240, 170, 170), D: "cucumber"}
    frames = recognizer.track(map(tray, [weak, weak | {A: "tomato"}, weak]))
    assert list(map(len, frames)) == [1, 2, 2]


def test_the_stream_command(model, tmp_path, capsys):
    scenes = [LUNCH, LUNCH, moved(LUNCH, 10), {B: "cucumber"}]
    video = write_video(tmp_path / "tray.avi", [np.asarray(tray(scene)) for scene in scenes])
    assert main(["stream", str(video), "--model", str(model), "--detect", "--changes"]) == 0
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [(line["time"], len(line["foods"])) for line in lines] == [(0, 3), (0.1, 1)]


@pytest.fixture
def command(model, menu, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    menu.save("menu.json")
    (tmp_path / "photos").mkdir()
    tray({A: "tomato", B: "cucumber", C: MIXED}).save("photos/a.jpg", quality=95)
    tray({}).save("photos/a.png")
    return ["detect", "photos", "--model", str(model), "--menu", "menu.json"]


def test_the_commands_forms(command, capsys):
    assert main(command) == 0
    lines = capsys.readouterr().out.splitlines()
    assert (lines[0], lines[-1]) == ("photos/a.jpg: 3 foods", "photos/a.png: no food")
    assert lines[-2].strip() == "total price: 3.3, without 3 (unsure)"
    assert main([*command, "--json"]) == 0
    full, empty = json.loads(capsys.readouterr().out)
    assert (full["totals"], empty["foods"]) == ({"price": {"value": 3.3, "left_out": [2]}}, [])
    assert full["nutrition"]["value"]["energy_kcal"] == 60
    assert main([*command, "missing.jpg", "--csv"]) == 1
    *rows, last = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert (last["path"], last["status"], last["left"]) == ("photos/a.png", "not_food", "")
    assert {row["label"] for row in rows} == {"番茄", "'=pickle"}
    corners = [[int(row[side]) for side in ("left", "top", "right", "bottom")] for row in rows]
    assert corners == [food["box"] for food in full["foods"]]


def test_drawing_replaces_nothing(command, tmp_path):
    before = {path: path.read_bytes() for path in (tmp_path / "photos").iterdir()}
    assert main([*command, "--draw", "photos"]) == 0
    assert {path: path.read_bytes() for path in before} == before
    drawn = sorted({*(tmp_path / "photos").iterdir()} - {*before})
    assert [path.name for path in drawn] == ["a-2.jpg", "a-3.jpg"]
    pair = (np.asarray(Image.open(path), int) for path in (drawn[0], "photos/a.jpg"))
    rows, _ = np.nonzero(np.ptp(list(pair), axis=0).max(2) > 80)
    assert (rows.min(), rows.max()) == pytest.approx((A[1], C[3]), abs=11)


def test_a_name_is_drawn_only_in_a_font_that_has_it(command, menu, monkeypatch, capsys):
    monkeypatch.setattr(fonts, "_FOLDERS", ())
    fonts.font_for.cache_clear()
    assert {fonts.font_for(name) for name in ("Crème 番茄", "비빔밥", "Борщ")} == {
        fonts.SHIPPED_FONT
    }
    menu.remove("番茄")
    menu.add("มะเขือเทศ", label="tomato")
    menu.save("menu.json")
    assert main([*command, "--draw", "new/folder"]) == 0
    assert "cannot draw 'มะเขือเทศ'" in capsys.readouterr().err
