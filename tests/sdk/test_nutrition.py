import pytest

from foodedge import DataError, Nutrients, Nutrition, Recognizer, SettingsError
from foodedge.bundles.bundle import SHIPPED, Bundle
from foodedge.foods.nutrition import read_nutrition
from foodedge.foods.usda import shipped_nutrition
from samples import EXAMPLE

HEADER = "label,kcal_100g,protein_g_100g,fat_g_100g,carbohydrate_g_100g,portion_g\n"


@pytest.mark.parametrize("model", SHIPPED)
def test_nearly_every_shipped_label_has_nutrition(model):
    found = [shipped_nutrition(label) is not None for label in Bundle.open(model).manifest.labels]
    assert sum(found) > 0.98 * len(found)


def test_the_shipped_table_marks_near_matches():
    assert [shipped_nutrition(name).match for name in ("banana", "poutine", "pie")] == [
        "exact",
        "near",
        "near",
    ]


@pytest.mark.parametrize("name", ["bibimbap", "pho", "Pad Thai", "jollof rice", "ラーメン"])
def test_a_main_dish_is_a_meal(name):
    assert 300 <= shipped_nutrition(name).per_portion.energy_kcal <= 1100


def test_an_answer_has_figures_for_100_g_a_portion_and_any_weight():
    nutrition = Recognizer("nano").predict(EXAMPLE).nutrition
    assert nutrition.description.startswith("Pancakes")
    assert nutrition.for_grams(250).fat_g == pytest.approx(2.5 * nutrition.per_100g.fat_g)
    assert nutrition.per_portion == nutrition.for_grams(nutrition.portion_g)


@pytest.mark.parametrize("grams", [-1, float("nan"), float("inf")])
def test_impossible_weights_are_refused(grams):
    with pytest.raises(SettingsError, match="grams"):
        Nutrition(Nutrients(100)).for_grams(grams)


def test_a_users_rows_go_first_and_missing_stays_missing(tmp_path):
    (tmp_path / "mine.csv").write_text(HEADER + "pancakes,200,,0,,\nsushi,,,,,\n")
    recognizer = Recognizer("nano", nutrition=tmp_path / "mine.csv")
    nutrition = recognizer.predict(EXAMPLE).nutrition
    assert nutrition.for_grams(50) == Nutrients(100, None, 0, None)
    assert nutrition.per_portion is None
    assert recognizer.nutrition_of("sushi") is None
    assert recognizer.nutrition_of("pizza").description.startswith("Pizza")
    assert shipped_nutrition("sushi").description.startswith("Sushi")


@pytest.mark.parametrize("name", ["Apple Pie", "APPLE_PIE", "apple\u00a0 pie", "苹果派"])
def test_a_row_matches_however_its_label_is_spelt(tmp_path, name, caplog):
    (tmp_path / "mine.csv").write_text(HEADER + f"{name},123\npiza,266\n", "utf-8")
    recognizer = Recognizer("nano", nutrition=tmp_path / "mine.csv")
    assert recognizer.nutrition_of("apple_pie").per_100g.energy_kcal == 123
    assert caplog.messages == ["these nutrition rows match no dish: 'piza'"]


def test_household_units():
    egg = Nutrition(Nutrients(140), 100, unit="egg", unit_g=50)
    assert egg.for_units(3).energy_kcal == 210
    with pytest.raises(SettingsError, match="no household unit"):
        Nutrition(Nutrients(140)).for_units(1)


def test_a_table_as_a_european_spreadsheet_saves_it(tmp_path):
    text = HEADER.replace(",", ";").upper() + "cre\u0300me;210,5;4;12,25;20;130\n;;;;;\n"
    (tmp_path / "mine.csv").write_text(text, "utf-8-sig", newline="\r\n")
    wanted = Nutrition(Nutrients(210.5, 4, 12.25, 20), 130)
    assert read_nutrition(tmp_path / "mine.csv") == {"crème": wanted}


def test_a_comma_in_a_heading_does_not_shift_the_figures(tmp_path):
    (tmp_path / "mine.csv").write_text('label,"name, short",kcal_100g,x\npizza,Pizza,266,11\n')
    assert read_nutrition(tmp_path / "mine.csv")["pizza"].per_100g.energy_kcal == 266


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("label,kcal\nsoup,50\n", "header row with columns label, kcal_100g"),
        (HEADER + "soup,2100,1,1,1,100\n", "line 2.*kcal_100g cannot be 2100"),
        (HEADER + "soup,nan,1,1,1,100\n", "line 2.*cannot be nan"),
        (HEADER + "soup,50 kcal,1,1,1,100\n", "line 2.*must be a number"),
        (HEADER + 'soup,50,1,1,1,"1,200"\n', "thousands"),
        (HEADER + "soup,50,1,1,1,0\n", "above 0"),
        (HEADER + "soup,50\nSoup,60\n", "line 3.*'Soup' again"),
        (HEADER + ",50\n", "no label"),
        ("label,kcal_100g,protein\nsoup,50,3\n", "protein_g_100g"),
    ],
)
def test_a_bad_table_names_the_cause(tmp_path, text, words):
    (tmp_path / "mine.csv").write_text(text)
    with pytest.raises(DataError, match=words):
        read_nutrition(tmp_path / "mine.csv")
