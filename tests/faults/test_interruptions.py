"""Kills at seeded moments, full disks, Ctrl-C, and two writers at once."""

import os
import random
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

import jobs
from foodedge import DataError, Menu, Recognizer
from foodedge.bundles.bundle import Bundle
from foodedge_apps.meals import MealLog
from foodedge_exporters.packing.writer import publish
from samples import EXAMPLE, ROOT

pytestmark = pytest.mark.slow
BUNDLES = [ROOT / "tests/formats" / name for name in ("bundle-1", "bundle-2")]


def moments(count, longest):
    rng = random.Random(0)
    return [rng.uniform(0, longest) for _ in range(count)]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != ".lock"}


def weights(run):
    return (run / "weights.safetensors").read_bytes()


def refused_in_one_line(result, words):
    status, errors = result
    assert (status, "Traceback" in errors) == (1, False), errors
    assert errors.splitlines()[-1].startswith("error: ")
    assert words in errors.splitlines()[-1]


@pytest.fixture
def menu(tmp_path):
    menu = Menu(Recognizer("nano"))
    menu.add("pizza")
    menu.save(path := tmp_path / "menu.json")
    return path


@pytest.fixture(scope="module")
def unbroken(dishes, tmp_path_factory):
    run = tmp_path_factory.mktemp("unbroken")
    assert jobs.together(jobs.command, jobs.training_words(dishes, run))[0][0] == 0
    return weights(run)


def test_training_that_is_killed_again_and_again_ends_as_an_unbroken_run(dishes, tmp_path):
    assert not jobs.killed(jobs.train, 600, dishes, tmp_path / "whole")
    rng, kills = random.Random(0), 0
    while jobs.killed(jobs.train, rng.uniform(0.1, 0.3) * 1.4**kills, dishes, tmp_path / "run"):
        kills += 1
    assert kills
    assert weights(tmp_path / "run") == weights(tmp_path / "whole")
    assert not list((tmp_path / "run").glob(".*.partial"))


@pytest.mark.parametrize("mishap", ["full", "interrupt"])
def test_training_resumes_after_a_full_disk_or_ctrl_c(dishes, tmp_path, unbroken, mishap):
    [result] = jobs.together(jobs.training_until, (mishap, dishes, tmp_path))
    if mishap == "full":
        refused_in_one_line(result, "File too large")
    else:
        assert (result[0], result[1].splitlines()[-1]) == (130, "interrupted")
    [(status, errors)] = jobs.together(jobs.command, jobs.training_words(dishes, tmp_path))
    assert (status, "Resuming at step 4" in errors, weights(tmp_path)) == (0, True, unbroken)


def test_two_runs_at_once_leave_one_whole_run(dishes, tmp_path, unbroken):
    results = jobs.together(jobs.command, *[jobs.training_words(dishes, tmp_path)] * 2)
    assert all(status == 0 or "another run is training" in errors for status, errors in results)
    assert weights(tmp_path) == unbroken


def test_a_killed_export_leaves_one_bundle_or_the_other(tmp_path):
    publish(Bundle.open(BUNDLES[0]), tmp_path)
    for seconds in moments(8, 0.05):
        assert jobs.killed(jobs.publish_for_ever, seconds, BUNDLES, tmp_path)
        assert Recognizer(tmp_path).manifest in [Bundle.open(each).manifest for each in BUNDLES]
    publish(Bundle.open(BUNDLES[0]), tmp_path)
    assert contents(tmp_path).keys() == contents(BUNDLES[0]).keys()


def test_two_exports_at_once_leave_one_whole_bundle(tmp_path):
    jobs.together(jobs.publish_often, *[(bundle, tmp_path) for bundle in BUNDLES])
    wanted = [Recognizer(bundle).predict(EXAMPLE).top for bundle in BUNDLES]
    assert Recognizer(tmp_path).predict(EXAMPLE).top in wanted


def test_an_export_on_a_full_disk_keeps_the_old_bundle(cnn_run, dishes, tmp_path):
    out = shutil.copytree(BUNDLES[0], tmp_path / "bundle")
    words = ("foodedge_exporters", "onnx", cnn_run, "--data", dishes, "--out", out)
    refused_in_one_line(jobs.together(jobs.on_a_full_disk, (5000, *words))[0], "File too large")
    assert contents(out) == contents(BUNDLES[0])


def test_a_killed_menu_save_leaves_a_whole_menu(menu):
    recognizer = Recognizer("nano")
    for seconds in moments(4, 0.05):
        assert jobs.killed(jobs.save_menus_for_ever, seconds, menu)
        assert list(Menu.load(menu, recognizer)) in (["pizza"], ["pizza", "beans"])


def test_a_menu_on_a_full_disk_is_kept(menu):
    before, words = menu.read_bytes(), ("foodedge", "menu", "add", menu, "sushi", "--model", "nano")
    refused_in_one_line(jobs.together(jobs.on_a_full_disk, (50, *words))[0], "cannot save the menu")
    assert menu.read_bytes() == before


def test_changes_to_a_menu_at_once_are_all_kept_and_so_is_its_mode(menu):
    menu.chmod(0o600)
    adding = [("foodedge", "menu", "add", menu, n, "--model", "nano", EXAMPLE) for n in "abc"]
    assert [status for status, _ in jobs.together(jobs.command, *adding)] == [0, 0, 0]
    assert sorted(Menu.load(menu, Recognizer("nano"))) == ["a", "b", "c", "pizza"]
    assert os.stat(menu).st_mode & 0o777 == 0o600


def test_the_meal_log_survives_kills_and_a_full_disk(tmp_path):
    log, earlier = MealLog(tmp_path / "meals.sqlite"), []
    for seconds in moments(8, 0.1):
        assert jobs.killed(jobs.log_meals_for_ever, seconds, log.path)
        log.add("soup", "Soup", 300, None)
        meals = log.on(date.today())
        assert meals[: len(earlier)] == earlier
        earlier = meals
    with pytest.raises(DataError, match="cannot use the meal log"):
        jobs.together(jobs.log_a_meal_on_a_full_disk, (log.path,))
    assert log.on(date.today()) == earlier
    with closing(sqlite3.connect(log.path)) as store:
        assert store.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
