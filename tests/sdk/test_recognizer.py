import dataclasses
import io
import itertools
import multiprocessing
import pickle
import threading

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image

import foodedge
from foodedge import BackendError, ImageError, Recognizer, SettingsError
from foodedge.bundles.manifest import Thresholds
from foodedge.imaging.conditions import Conditions
from foodedge.inference.encoder import Encoding
from foodedge.parallel import ordered_map
from foodedge.scoring.scorer import Choice, Scorer
from samples import EXAMPLE, encoded, frames, plate


@pytest.fixture(scope="module")
def recognizer():
    return Recognizer("nano", backend="openvino")


def test_the_default_model_recognises_the_example():
    answer = foodedge.Recognizer().predict(EXAMPLE)
    assert (answer.label, answer.name, answer.status) == ("pancakes", "Pancakes", "recognized")
    confidences = [candidate.confidence for candidate in answer.top]
    assert len(confidences) == 5
    assert confidences == sorted(confidences, reverse=True)
    assert (answer.top[0].label, confidences[0]) == (answer.label, answer.confidence)
    with pytest.raises(dataclasses.FrozenInstanceError):
        answer.label = "soup"


def test_a_weak_answer_is_unsure(recognizer):
    answer, manifest = recognizer.predict(EXAMPLE), recognizer.manifest
    stricter = replace(manifest.thresholds, recognized=answer.confidence + 1e-6)
    scorer = Scorer(
        recognizer.classifier.scorer.choices, recognizer.classifier.open_set, stricter, 5
    )
    weak = scorer(*recognizer.classifier.encoder.encode_all([EXAMPLE]))
    assert (answer.status, weak.status, weak.label) == ("recognized", "unsure", "pancakes")


def test_the_default_model_knows_when_there_is_no_food():
    rng = np.random.default_rng(0)
    static = rng.integers(0, 256, (56, 56, 3), np.uint8).repeat(4, 0).repeat(4, 1)
    empty_plate = plate(np.array([225, 225, 225]), rng, (320, 240))
    for answer in Recognizer().predict_many([static, empty_plate]):
        assert (answer.status, answer.label, answer.nutrition) == ("not_food", None, None)
        assert len(answer.top) == 5


def test_confidences_add_up_over_all_dishes():
    top = Recognizer(top=10_000).predict(EXAMPLE).top
    assert len(top) > 1500
    assert sum(candidate.confidence for candidate in top) == pytest.approx(1, abs=1e-4)


def test_embeddings_are_unit_vectors_that_follow_the_picture(recognizer):
    pancakes = recognizer.embed(EXAMPLE)
    assert (pancakes.ndim, pancakes.dtype) == (1, np.float32)
    assert np.linalg.norm(pancakes) == pytest.approx(1)
    mirrored = Image.open(EXAMPLE).transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    assert pancakes @ recognizer.embed(mirrored) > pancakes @ recognizer.embed(frames(1)[0]) + 0.1


def test_predict_many_is_lazy(recognizer):
    taken = itertools.count()
    endless = (frame for frame, _ in zip(itertools.cycle(frames(2)), taken, strict=False))
    answers = recognizer.predict_many(endless)
    assert next(taken) == 0
    assert len(list(itertools.islice(answers, 3))) == 3
    assert next(taken) < 1000


def test_predict_many_survives_a_source_that_reuses_its_buffer(recognizer):
    def camera():
        buffer = np.empty_like(frames(1)[0])
        for frame in frames(12):
            buffer[:] = frame
            yield buffer
            with io.BytesIO(encoded(Image.fromarray(frame), "PNG")) as file:
                yield file

    wanted = [recognizer.predict(frame) for frame in frames(12) for _ in range(2)]
    assert list(recognizer.predict_many(camera())) == wanted


def test_a_list_that_is_read_in_groups_gives_the_same_answers(recognizer):
    files = [encoded(Image.fromarray(frame), "JPEG") for frame in frames(70)] + [EXAMPLE]
    assert list(recognizer.predict_many(files)) == list(map(recognizer.predict, files))


def test_a_caller_who_leaves_does_not_wait_for_queued_work():
    begun, go_on = [], threading.Event()

    def work(item):
        begun.append(item)
        return go_on.wait(30) if item else None

    results = ordered_map(work, range(100), workers=2)
    next(results)
    threading.Timer(0.5, go_on.set).start()
    results.close()
    assert set(begun) <= {0, 1, 2}


def test_a_bad_image_does_not_cost_the_others(recognizer):
    images = [EXAMPLE, "missing.jpg", 7, EXAMPLE]
    kinds = [type(result) for result in recognizer.predict_many(images, return_errors=True)]
    assert kinds == [foodedge.Answer, ImageError, ImageError, foodedge.Answer]
    answers = recognizer.predict_many(["missing.jpg", EXAMPLE])
    with pytest.raises(ImageError, match=r"missing\.jpg"):
        next(answers)
    assert next(answers).label == "pancakes"


def test_a_failing_source_first_gives_its_answers(recognizer):
    def source():
        yield EXAMPLE
        raise KeyError("camera")

    answers = recognizer.predict_many(source())
    assert next(answers).label == "pancakes"
    with pytest.raises(KeyError):
        next(answers)


@pytest.mark.parametrize("one", [str(EXAMPLE), EXAMPLE, b"abc", np.zeros((9, 9, 3), np.uint8)])
def test_predict_many_refuses_a_single_image(recognizer, one):
    with pytest.raises(ImageError, match="use predict"):
        recognizer.predict_many(one)


def test_unknown_settings():
    with pytest.raises(BackendError, match="unknown backend 'tpu'"):
        Recognizer(backend="tpu")
    with pytest.raises(SettingsError, match="top"):
        Recognizer(top=0)


@pytest.mark.parametrize("model", ["nano", "base"])
@pytest.mark.parametrize(
    ("size", "corner"),
    [((1500, 500), (0, 0)), ((1500, 500), (1000, 0)), ((500, 4000), (0, 2900))],
    ids=["left", "right", "tall"],
)
def test_a_dish_at_one_end_of_a_long_picture(model, size, corner):
    picture = Image.new("RGB", size, "white")
    picture.paste(Image.open(EXAMPLE).resize((500, 500)), corner)
    with Recognizer(model) as recognizer:
        *_, streamed = recognizer.stream([Image.new("RGB", size, "white"), *[picture] * 15])
        for answer in (recognizer.predict(picture), *recognizer.predict_many([picture]), streamed):
            assert (answer.label, answer.status, answer.quality) == (
                "pancakes",
                "recognized",
                "good",
            )


def test_it_is_pickled_as_its_arguments(tmp_path):
    (tmp_path / "mine.csv").write_text("label,kcal_100g\nStack,123\n")
    recognizer = Recognizer("nano", top=1, nutrition=tmp_path / "mine.csv")
    menu = foodedge.Menu(recognizer)
    menu.add("Stack", label="pancakes", fields={"price": 3})
    menu.add("sushi")
    recognizer.use_menu(menu)
    (tmp_path / "mine.csv").unlink()
    assert len(pickle.dumps(recognizer)) < 2000
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        [answer] = pool.map(recognizer.predict, [EXAMPLE])
    assert answer == recognizer.predict(EXAMPLE)
    assert (answer.fields, answer.nutrition.per_100g.energy_kcal) == ({"price": 3}, 123)


def test_the_category_is_the_family_with_the_most_confidence():
    dishes = [("pizza", "pizza"), ("pho", "noodle soup"), ("udon", "noodle soup"), ("x", "")]
    choices = [
        Choice(label, label, logit=i, category=family) for i, (label, family) in enumerate(dishes)
    ]
    scorer, good = Scorer(choices, None, Thresholds(), 5), Conditions(200, 0, 50)

    def answer(*chances):
        found = scorer(Encoding(np.log(chances, dtype=np.float32), np.ones(1), good))
        return found.label, found.status, found.category, round(found.category_confidence, 2)

    assert answer(0.35, 0.3, 0.3, 0.05) == ("pizza", "unsure", "noodle soup", 0.6)
    assert answer(0.8, 0.1, 0.05, 0.05) == ("pizza", "recognized", "pizza", 0.8)
    assert answer(0.05, 0.1, 0.05, 0.8) == ("x", "recognized", None, 0)


@pytest.mark.parametrize("model", ["nano", "base"])
def test_names_in_other_languages(model):
    assert Recognizer(model, language="ja").predict(EXAMPLE).name == "パンケーキ"
    with pytest.raises(SettingsError, match="it has en, zh, es, ja, hi, native"):
        Recognizer(model, language="tlh")
