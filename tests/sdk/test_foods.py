"""The vocabulary, and the search of foods."""

import json
from collections import Counter

import pytest

from foodedge import DataError, SettingsError, search_foods
from foodedge.bundles.bundle import Bundle
from foodedge.cli import main
from foodedge.foods.names import name_key
from foodedge.foods.usda import shipped_nutrition
from foodedge.foods.vocabulary import VOCABULARY, read_vocabulary
from samples import one_error_line

ENTRIES = read_vocabulary(VOCABULARY)


def test_base_has_the_tables_foods_and_all_of_nanos():
    """After an edit of the table, `exporters head` makes this pass again."""
    manifest = Bundle.open("base").manifest
    built = zip(manifest.labels, manifest.names, manifest.categories, strict=True)
    assert list(built) == [entry[:3] for entry in ENTRIES]
    assert manifest.aliases == {entry.label: entry.aliases for entry in ENTRIES if entry.aliases}
    assert set(Bundle.open("nano").manifest.labels) < set(manifest.labels)


def test_no_name_or_alias_stands_for_two_foods():
    keys = Counter(k for e in ENTRIES for k in set(map(name_key, (e.label, e.name, *e.aliases))))
    assert [key for key, count in keys.items() if count > 1] == []


@pytest.mark.parametrize("language", ["zh", "ja", "hi"])
def test_each_food_has_a_name_in_that_script(language):
    assert [entry.label for entry in ENTRIES if entry.translations[language].isascii()] == []


def test_each_food_code_gives_a_portion_and_a_unit():
    found = {e.label: shipped_nutrition(e.label) for e in ENTRIES if e.serving}
    assert [label for label, n in found.items() if not (n and n.per_portion and n.unit_g)] == []
    assert [label for label, n in found.items() if n.per_portion.energy_kcal > 1400] == []


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("pho,soup,3\nTotal,,3\n", "line 3.*needs a category"),
        ("pho,soup,3\nPho,soup,2\n", "line 3.*'Pho' again"),
        ("pho,soup,9\n", "line 2.*from 1 to 6"),
    ],
)
def test_a_bad_table_names_the_line(tmp_path, rows, words):
    (tmp_path / "table").write_text("label,category,prior\n" + rows)
    with pytest.raises(DataError, match=words):
        read_vocabulary(tmp_path / "table")


@pytest.mark.parametrize(
    ("query", "label"),
    [
        ("PHỞ", "pho"),
        ("eggplant", "aubergine"),
        ("crème brûl", "creme_brulee"),
        ("pastries danish", "danish_pastry"),
        ("rice fried", "fried_rice"),
        ("bananas", "banana"),
        ("麻婆", "mapo_tofu"),
        ("비빔밥", "bibimbap"),
    ],
)
def test_search_finds_a_food_by_any_of_its_names(query, label):
    assert search_foods(query)[0].label == label


def test_search_reaches_the_usdas_other_foods():
    [food] = search_foods("bison", limit=1)
    assert (food.label, food.category, food.nutrition.match) == (None, None, "exact")
    assert search_foods("xqzzy") == []
    with pytest.raises(SettingsError, match="a word"):
        search_foods(" , ")


def test_the_command(capsys):
    assert main(["foods", "pad", "thai", "--limit", "2"]) == 0
    header, own, usda = capsys.readouterr().out.splitlines()
    assert (header.split()[0], own.split()[0], usda.split()[0]) == ("label", "pad_thai", "-")
    assert main(["foods", "--json", "banana"]) == 0
    assert json.loads(capsys.readouterr().out)[0]["nutrition"]["per_100g"]["energy_kcal"] == 97
    assert main(["foods", "xqzzy"]) == 1
    assert "xqzzy" in one_error_line(capsys)
