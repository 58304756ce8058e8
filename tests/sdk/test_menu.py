import json
import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image

from foodedge import ImageError, Menu, MenuError, Nutrients, Nutrition, Recognizer
from foodedge.cli import main
from foodedge.menus.file import MenuFile
from samples import EXAMPLE, ROOT, encoded, one_error_line, texture

NAME = "宫保鸡丁 🌶"
FIELDS = {"price": 12.5, "code": "007", "tags": ["hot"]}
NUTRITION = Nutrition(Nutrients(130, 9), 300)


def shots(kind, count=3):
    return [texture(kind, seed) for seed in range(count)]


@pytest.fixture(scope="module")
def recognizer():
    return Recognizer("nano")


@pytest.fixture
def menu(recognizer):
    menu = Menu(recognizer)
    menu.add(NAME, shots("beans"), fields=FIELDS, nutrition=NUTRITION)
    menu.add("noodles", shots("strands"))
    return menu


@pytest.mark.parametrize("model", ["nano", "base"])
def test_a_saved_menu_answers_with_any_model(menu, tmp_path, model):
    menu.save(tmp_path / "菜单")
    assert os.listdir(tmp_path) == ["菜单"]
    recognizer = Recognizer(model, menu=tmp_path / "菜单")
    answer = recognizer.predict(texture("beans", 9))
    assert (answer.label, answer.status, answer.fields) == (NAME, "recognized", FIELDS)
    assert answer.nutrition.per_portion == Nutrients(390, 27)
    assert [candidate.label for candidate in answer.top] == [NAME, "noodles"]
    assert recognizer.predict(texture("strands", 9)).label == "noodles"
    assert recognizer.predict(EXAMPLE).status == "unsure"  # not on the menu


@pytest.mark.parametrize("model", ["nano", "base"])
@pytest.mark.parametrize("version", [1, 2])
def test_each_format_opens_whole(version, model):
    recognizer = Recognizer(model, menu=ROOT / f"tests/formats/menu-{version}.json")
    answer = recognizer.predict(texture("beans", 9))
    assert (answer.label, answer.fields, answer.nutrition) == (NAME, FIELDS, NUTRITION)
    assert recognizer.predict(EXAMPLE).label == "Stack"


def test_the_same_model_does_not_read_the_photos_again(menu, recognizer, tmp_path, monkeypatch):
    menu.save(tmp_path / "menu")
    monkeypatch.setattr(recognizer.classifier.encoder, "encode_once", None)
    assert Menu.load(tmp_path / "menu", recognizer).as_file() == menu.as_file()


def test_a_known_dish_needs_no_photos(menu):
    menu.add("sushi")
    menu.add("Stack", label="Pancakes", fields={"price": 3})
    answer = Recognizer("nano", menu=menu).predict(EXAMPLE)
    assert (answer.label, answer.status, answer.fields) == ("Stack", "recognized", {"price": 3})
    assert answer.nutrition.description.startswith("Pancakes")
    menu.add("Small stack", label="pancakes")  # the model cannot tell the two apart
    assert Recognizer("nano", menu=menu).predict(EXAMPLE).status == "unsure"
    menu.remove("Stack")
    menu.remove("Small stack")
    assert Recognizer("nano", menu=menu).predict(EXAMPLE).status == "unsure"


def test_the_models_dishes_can_stay(recognizer):
    menu = Menu(recognizer, with_model_dishes=True)
    assert Recognizer("nano", menu=menu).predict(EXAMPLE) == recognizer.predict(EXAMPLE)
    menu.add(NAME, shots("beans"))
    both = Recognizer("nano", menu=menu)
    found = [both.predict(image).label for image in (EXAMPLE, texture("beans", 9))]
    assert found == ["pancakes", NAME]
    both.use_menu(None)
    assert both.labels == recognizer.labels


def test_adding_again_keeps_what_was_there(menu):
    menu.add("cre\u0300me", EXAMPLE)
    menu.add(" crème", [EXAMPLE, texture("beans", 0)], fields={"price": 1})
    menu.add("crème", fields={"code": "x"})
    assert list(menu) == [NAME, "noodles", "crème"]
    assert (len(menu["crème"].photos), menu["crème"].fields) == (2, {"price": 1, "code": "x"})


def test_an_answers_fields_are_its_own(menu):
    recognizer = Recognizer("nano", menu=menu)
    recognizer.predict(texture("beans", 9)).fields["tags"].clear()
    assert recognizer.predict(texture("beans", 9)).fields == FIELDS


@pytest.mark.parametrize(
    ("arguments", "options", "error", "words"),
    [
        (("noodles", [EXAMPLE, "missing.jpg"]), {}, ImageError, "missing.jpg"),
        (("noodles", [np.zeros((99, 99, 3), np.uint8)]), {}, MenuError, "too dark"),
        (("gruel",), {}, MenuError, "no label 'gruel'"),
        ((" ", EXAMPLE), {}, MenuError, "name"),
        (("a\nb", EXAMPLE), {}, MenuError, "one line"),
        (("noodles", EXAMPLE), {"fields": {"x": object()}}, MenuError, "JSON"),
        (("noodles",), {"fields": {"x": float("nan")}}, MenuError, "JSON"),
        (("noodles",), {"nutrition": Nutrition(Nutrients(1), food_code=7)}, MenuError, "food_code"),
        (("noodles", EXAMPLE), {"nutrition": {"kcal": 1}}, MenuError, "Nutrition"),
    ],
)
def test_a_refused_change_changes_nothing(menu, arguments, options, error, words):
    before = menu.as_file()
    with pytest.raises(error, match=words):
        menu.add(*arguments, **options)
    assert menu.as_file() == before


def test_an_empty_menu_and_an_absent_dish(recognizer):
    menu = Menu(recognizer)
    assert len(menu) == 0
    with pytest.raises(MenuError, match="empty"):
        Recognizer("nano", menu=menu)
    with pytest.raises(MenuError, match="'soup' is not on the menu"):
        menu.remove("soup")


def test_a_failed_save_keeps_the_old_file(menu, tmp_path, monkeypatch):
    menu.save(tmp_path / "menu")
    before = (tmp_path / "menu").read_bytes()
    menu.remove(NAME)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(MenuError, match="No space"):
        menu.save(tmp_path / "menu")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda m: m.update(version=3), "upgrade"),
        (lambda m: m.update(format="foodedge-run"), "its format"),
        (lambda m: m["dishes"].append(m["dishes"][0]), "same name"),
        (lambda m: m["dishes"][0]["nutrition"].update(portion_g=-1), "portion_g"),
        (lambda m: m["dishes"][0].update(photos=["AAAA"]), NAME),
    ],
)
def test_a_bad_file(menu, tmp_path, change, words):
    content = json.loads(menu.as_file().to_json())
    change(content)
    (tmp_path / "menu").write_text(json.dumps(content))
    with pytest.raises(MenuError, match=words):
        Recognizer("nano", menu=tmp_path / "menu")


@pytest.mark.parametrize("form", ["array", "bgr", "jpeg on its side"])
def test_each_compartment_of_a_tray(menu, form):
    menu.add("pancakes")
    tray = Image.new("RGB", (2000, 900), "grey")
    boxes = [(50, 50, 850, 850), (900, 50, 1400, 550), (1450, 50, 2010, 550), (900, 600, 1200, 880)]
    foods = [Image.open(EXAMPLE), *(Image.fromarray(texture(k, 9)) for k in ("beans", "strands"))]
    for food, (left, top, right, bottom) in zip(foods, boxes, strict=False):
        tray.paste(food.resize((right - left, bottom - top)), (left, top))
    exif = Image.Exif()
    exif[0x0112] = 6
    image = {
        "array": np.asarray(tray),
        "bgr": np.asarray(tray)[..., ::-1],
        "jpeg on its side": encoded(tray.rotate(90, expand=True), "JPEG", exif=exif),
    }[form]
    answers = Recognizer("nano", menu=menu).predict_regions(image, boxes, bgr=form == "bgr")
    assert [answer.label for answer in answers] == ["pancakes", NAME, "noodles", None]


@pytest.mark.parametrize(
    ("box", "words"),
    [
        ((0.1, 0.1, 0.9, 0.9), "in pixels"),
        ((50, 50, 20, 20), "empty"),
        ((5000, 0, 5100, 100), "outside"),
        ((1, 2, 3), "left, top, right, bottom"),
    ],
)
def test_a_bad_box(recognizer, box, words):
    assert recognizer.predict_regions(EXAMPLE, []) == []
    with pytest.raises(ImageError, match=words):
        recognizer.predict_regions(EXAMPLE, [box])


def test_the_command(tmp_path, capsys):
    for kind in ("beans", "strands"):
        (tmp_path / "photos" / kind).mkdir(parents=True)
        for index, shot in enumerate(shots(kind)):
            Image.fromarray(shot).save(tmp_path / "photos" / kind / f"{index}.jpg")
    file, model = str(tmp_path / "menu.json"), ["--model", "nano"]
    assert main(["menu", "import", file, str(tmp_path / "photos"), *model]) == 0
    own = ["--field", "code=007", "--kcal-100g", "200"]
    assert main(["menu", "add", file, "=煎饼", str(EXAMPLE), *own, *model]) == 0
    assert main(["menu", "remove", file, "beans", *model]) == 0
    assert main(["menu", "remove", file, "strands", "beans", *model]) == 1
    assert "'beans' is not on the menu" in one_error_line(capsys)
    assert main(["menu", "list", file]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "strands: 3 photo(s)",
        "=煎饼: 1 photo(s), code=007, 200 kcal in 100 g",
    ]
    assert main(["predict", str(EXAMPLE), "--menu", file, "--csv", *model]) == 0
    assert ",'=煎饼," in capsys.readouterr().out


def test_the_command_does_not_write_over_another_file(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert main(["menu", "add", str(tmp_path / "notes"), "pizza"]) == 1
    assert "cannot read the menu" in one_error_line(capsys)
    assert (tmp_path / "notes").read_text() == "mine"


def test_two_programs_changes_are_both_kept(menu, recognizer, tmp_path):
    menu.save(path := tmp_path / "menu")
    first, second = Menu.load(path, recognizer), Menu.load(path, recognizer)
    first.add("pizza")
    first.remove("noodles")
    second.add("sushi")
    second.add(NAME, fields={"price": 13})
    for program in (first, second, first, menu):
        program.save(path)
    saved = Menu.load(path, recognizer)
    assert (list(saved), saved[NAME].fields["price"]) == ([NAME, "pizza", "sushi"], 13)
    assert os.listdir(tmp_path) == ["menu"]


@pytest.mark.parametrize("removes", [False, True])
def test_two_changes_to_one_dish_are_refused(menu, recognizer, tmp_path, removes):
    menu.save(path := tmp_path / "menu")
    other = Menu.load(path, recognizer)
    other.add("noodles", fields={"price": 1})
    other.save(path)
    menu.remove("noodles") if removes else menu.add("noodles", fields={"price": 2})
    with pytest.raises(MenuError, match="changed 'noodles' too"):
        menu.save(path)
    assert Menu.load(path, recognizer)["noodles"].fields == {"price": 1}


def test_saves_at_the_same_moment_lose_nothing(menu, recognizer, tmp_path):
    menu.save(path := tmp_path / "menu")
    dishes = recognizer.labels[:24]

    def add(dish):
        own = Menu.load(path, recognizer)
        own.add(dish)
        own.save(path)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(add, dishes))
    assert set(Menu.load(path, recognizer)) == {*menu, *dishes}


def test_spellings_of_a_name_are_one_dish(recognizer):
    menu = Menu(recognizer)
    menu.add("Apple pie", fields={"price": 2})
    menu.add("APPLE_PIE ", fields={"code": "1"})
    assert (list(menu), menu["apple  pie"].fields) == (["Apple pie"], {"price": 2, "code": "1"})


@pytest.mark.parametrize("name", ["pancakes", "Hotcakes", "パンケーキ"])
def test_a_dish_is_added_by_any_of_its_names(name):
    recognizer = Recognizer()
    menu = Menu(recognizer)
    for dish in (name, "waffles", "비빔밥", "jollof rice"):
        menu.add(dish)
    assert [menu[dish].label for dish in menu] == ["pancakes", "waffles", "bibimbap", "jollof_rice"]
    recognizer.use_menu(menu)
    answer = recognizer.predict(EXAMPLE)
    assert (answer.label, answer.status, answer.category) == (name, "recognized", "pancake")
    menu.remove(name)
    recognizer.use_menu(menu)
    assert recognizer.predict(EXAMPLE).status == "unsure"


def test_photos_add_to_a_name(menu):
    menu.add("Pancakes", texture("beans", 7)[::-1, :, ::-1])  # which looks like no pancake
    answer = Recognizer("nano", menu=menu).predict(EXAMPLE)
    assert (answer.label, answer.status) == ("Pancakes", "recognized")


def test_photos_can_stand_without_the_name(menu):
    menu.add("Pancakes", texture("beans", 7)[::-1, :, ::-1], label="")
    assert Recognizer("nano", menu=menu).predict(EXAMPLE).status == "unsure"


def test_a_dish_is_taught_from_the_end_of_a_long_picture(recognizer):
    picture = Image.new("RGB", (1500, 500), "white")
    picture.paste(Image.fromarray(texture("beans", 0)).resize((500, 500)))
    menu = Menu(recognizer)
    menu.add("mine", picture)
    assert Recognizer("nano", menu=menu).predict(texture("beans", 9)).status == "recognized"


def test_two_programs_cannot_add_one_dish_under_two_spellings(menu, recognizer, tmp_path):
    menu.save(path := tmp_path / "menu")
    other = Menu.load(path, recognizer)
    other.add("Pizza")
    other.save(path)
    menu.add("pizza")
    with pytest.raises(MenuError, match="changed 'pizza' too"):
        menu.save(path)


def test_a_misspelt_name_gets_suggestions(menu):
    with pytest.raises(MenuError, match="try lasagna"):
        menu.add("lasanga")


def test_import_looks_into_splits(tmp_path):
    folders = ["train/beans", "val/Beans ", "train/strands", "test/strands"]
    for seed, folder in enumerate(folders):
        (tmp_path / folder).mkdir(parents=True)
        Image.fromarray(texture("beans", seed)).save(tmp_path / folder / "1.jpg")
    assert main(["menu", "import", str(tmp_path / "m"), str(tmp_path), "--model", "nano"]) == 0
    dishes = MenuFile.read(tmp_path / "m").dishes
    assert [(dish.name, len(dish.photos)) for dish in dishes] == [("beans", 2), ("strands", 1)]


def test_fields_keep_their_types_and_are_printed(tmp_path, capsys):
    file, model = str(tmp_path / "m"), ["--model", "nano"]
    fields = [f"--field={field}" for field in ("price=4.50", "code=0417", "stock=3", "name=1e5")]
    assert main(["menu", "add", file, "pancakes", *fields, *model]) == 0
    wanted = {"price": 4.5, "code": "0417", "stock": 3, "name": "1e5"}
    assert MenuFile.read(file).dishes[0].fields == wanted
    capsys.readouterr()
    assert main(["predict", str(EXAMPLE), "--menu", file, *model]) == 0
    header, row = (line.split()[3:7] for line in capsys.readouterr().out.splitlines())
    assert (header, row) == (list(wanted), ["4.5", "0417", "3", "1e5"])
    assert main(["predict", str(EXAMPLE), "--menu", file, "--csv", *model]) == 0
    header, row = (line.split(",")[-4:] for line in capsys.readouterr().out.splitlines())
    assert (header, row) == (["price", "code", "stock", "field_name"], ["4.5", "0417", "3", "1e5"])
