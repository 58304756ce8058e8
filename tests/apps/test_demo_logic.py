import csv
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime

import numpy as np
import pytest
from PIL import Image

from foodedge import Answer, Candidate, DataError, Nutrients, Nutrition, Recognizer
from foodedge_apps import choosing, wording
from foodedge_apps.cli import main
from foodedge_apps.feeds import Flaws
from foodedge_apps.meals import MealLog
from foodedge_apps.serving import Plate
from foodedge_apps.session import Session, State
from samples import EXAMPLE, ROOT, one_error_line, texture, write_video

SOUP = Nutrition(Nutrients(50, 2, 1, 8), 250, "Soup", "near")


def until(check):
    deadline = time.monotonic() + 60
    while not check():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def session(tmp_path):
    with closing(Session(tmp_path / "menu.json", backend="openvino")) as session:
        session.use_model("nano")
        session.open(str(EXAMPLE))
        until(lambda: session.state.answer)
        yield session


@pytest.mark.slow
def test_the_sliders_reach_a_still_photo(session):
    session.flaws = Flaws(noise=0.1)
    until(lambda: session.state.answer.quality == "noisy")
    session.flaws = Flaws(light=0.2)
    until(lambda: session.state.answer.quality == "dim")
    assert session.state.answer.label == "pancakes"


@pytest.mark.slow
def test_a_bad_file_or_model_changes_nothing(session, tmp_path):
    (tmp_path / "bad.jpg").write_text("no photo")
    session.open(str(tmp_path / "bad.jpg"))
    session.open(str(tmp_path / "missing.mp4"))
    session.use_model("pico")
    until(lambda: len(session.messages) == 3)
    for name, message in zip(("bad.jpg", "missing.mp4", "pico"), session.messages, strict=True):
        assert name in message
    assert (session.state.model, session.state.answer.label) == ("nano", "pancakes")


@pytest.mark.slow
def test_a_video_loops_and_pauses(session, tmp_path):
    session.open(str(write_video(tmp_path / "a.avi", [texture("beans", s) for s in range(3)])))
    frames = {}
    until(lambda: frames.setdefault(id(f := session.state.frame), f) is f and len(frames) > 8)
    session.toggle_pause()
    until(lambda: session.state.paused)
    frame = session.state.frame
    time.sleep(0.2)
    assert session.state.frame is frame


@pytest.mark.slow
def test_teaching_and_forgetting(session, tmp_path):
    Image.fromarray(texture("beans", 9)).save(tmp_path / "beans.png")
    session.open(str(tmp_path / "beans.png"))
    saved = []
    session.teach("豆", [np.zeros((99, 99, 3), np.uint8)], lambda: saved.append("dark"))
    session.teach("豆", [texture("beans", 0)], lambda: saved.append("good"))
    until(lambda: (answer := session.state.answer) and answer.label == "豆")
    assert (saved, session.state.taught) == (["good"], ("豆",))
    session.forget("豆")
    until(lambda: (answer := session.state.answer) and answer.label != "豆")


@pytest.mark.slow
def test_a_damaged_menu_is_not_written_over(session, tmp_path):
    (tmp_path / "menu.json").write_text("{damaged")
    session.teach("豆", [texture("beans", 0)], lambda: None)
    until(lambda: session.messages)
    assert "cannot read the menu" in session.messages[0]
    assert (tmp_path / "menu.json").read_text() == "{damaged"


def test_an_unsure_answer_is_served_only_once_picked(tmp_path):
    (tmp_path / "own.csv").write_text("label,kcal_100g,portion_g\npancakes,280,120\ntakoyaki,,")
    recognizer, plate = Recognizer("nano", nutrition=tmp_path / "own.csv"), Plate()
    top = (Candidate("pizza", "Pizza", 0.4), Candidate("takoyaki", "Takoyaki", 0.3))
    unsure = Answer("pizza", "Pizza", 0.4, "unsure", top)
    plate.follow(State(answer=unsure, recognizer=recognizer))
    assert plate.serving is None
    plate.pick(1)
    plate.change_portion(2)
    plate.follow(State(answer=replace(unsure, top=top[::-1]), recognizer=recognizer))
    assert plate.serving == ("takoyaki", "Takoyaki", None, 150)
    plate.follow(State(answer=recognizer.predict(EXAMPLE), recognizer=recognizer))
    plate.change_portion(-9)
    assert (plate.serving.label, plate.serving.grams) == ("pancakes", 30)


def test_the_log_keeps_days_apart_and_missing_figures_missing(tmp_path):
    log = MealLog(tmp_path / "meals.sqlite")
    log.add("soup", "Soup", 100, SOUP, datetime(2026, 3, 1, 23, 59))
    log.add("soup", "Soup", 200, SOUP)
    assert wording.day_total(log.on(date.today())).startswith("Total: 100 kcal")
    log.add("=1+1", "=宫保鸡丁'); DROP TABLE meals; --", 300, None)
    assert wording.day_total(log.on(date.today())).startswith("At least 100 kcal")
    log.remove(log.on(date.today())[0])
    rows = list(csv.DictReader(log.export(tmp_path).read_text("utf-8-sig").splitlines()))
    assert [(row["label"], row["energy_kcal"], row["match"]) for row in rows] == [
        ("soup", "50.0", "near"),
        ("'=1+1", "", ""),
    ]


def test_the_first_format_of_the_log_opens(tmp_path):
    (tmp_path / "log").write_bytes((ROOT / "tests/formats/meals-1.sqlite").read_bytes())
    [meal] = MealLog(tmp_path / "log").on(date(2027, 1, 2))
    assert (meal.name, meal.grams, meal.nutrients) == ("汤", 200, Nutrients(100, 4, 2, 16))


@pytest.mark.parametrize(
    ("change", "words"),
    [("PRAGMA user_version = 2", "upgrade"), ("PRAGMA application_id = 1", "another program's")],
)
def test_a_newer_or_foreign_log_is_left_alone(tmp_path, change, words):
    log = MealLog(tmp_path / "meals.sqlite")
    log.add("soup", "Soup", 100, SOUP)
    with closing(sqlite3.connect(log.path)) as store:
        store.execute(change)
    before = log.path.read_bytes()
    with pytest.raises(DataError, match=words):
        log.add("soup", "Soup", 100, SOUP)
    assert log.path.read_bytes() == before


def test_cameras_are_listed_once_each(tmp_path, monkeypatch):
    devices = [("vi-output, imx219", 0), ("USB cam", 0), ("USB cam", 1)]
    for number, (name, index) in enumerate(devices):
        (tmp_path / f"video{number}").mkdir()
        (tmp_path / f"video{number}/name").write_text(f"{name}\n")
        (tmp_path / f"video{number}/index").write_text(f"{index}\n")
    monkeypatch.setattr(choosing, "DEVICES", tmp_path)
    monkeypatch.setattr("sys.platform", "linux")
    assert choosing.cameras() == {"csi:0": "CSI camera 0", "/dev/video1": "USB cam"}


def test_no_display_gets_one_line(monkeypatch, capsys):
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    assert main([]) == 1
    assert "no display" in one_error_line(capsys)
