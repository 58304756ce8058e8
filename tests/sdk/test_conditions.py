import numpy as np
import pytest
from PIL import Image, ImageDraw

from foodedge import Recognizer
from foodedge.imaging.conditions import corrected, measure, views
from foodedge.imaging.images import Preprocessing
from samples import EXAMPLE, encoded

PHOTO = Preprocessing(192).resized(EXAMPLE)


@pytest.fixture(scope="module")
def recognizer():
    return Recognizer("nano")


def with_noise(pixels, sigma):
    noise = np.random.default_rng(0).normal(0, sigma, np.shape(pixels))
    return (pixels + noise).round().clip(0, 255).astype(np.uint8)


def flat(colour, sigma=0, size=(240, 320)):
    return with_noise(np.broadcast_to(colour, (*size, 3)), sigma)


def vignetted(level):
    y, x = np.mgrid[-1:1:240j, -1:1:320j]
    return with_noise(level * np.cos(0.3 * np.hypot(x, y))[..., None] ** 4 * np.ones(3), 1)


def error(pixels):
    return np.square(pixels - PHOTO.astype(float)).mean() ** 0.5


def test_a_good_photo_is_left_as_it_is(recognizer):
    assert corrected(PHOTO, measure(PHOTO)) is PHOTO
    answer = recognizer.predict(EXAMPLE)
    assert answer.quality == "good"
    assert answer == Recognizer("nano", correct=False).predict(EXAMPLE)


@pytest.mark.parametrize("size", [96, 100, 192, 224, 448])
@pytest.mark.parametrize("sigma", [3, 10, 25])
def test_noise_is_estimated_whatever_the_slopes_and_the_size(size, sigma):
    ramp = np.linspace(80, 170, size)[:, None, None] * np.ones((size, size, 3))
    assert measure(with_noise(ramp, sigma)).noise == pytest.approx(sigma, rel=0.15)


def test_texture_is_not_noise_but_heavy_grey_grain_is():
    grain = np.random.default_rng(0).normal(0, 1, (192, 192, 1))
    fine, heavy = ((PHOTO + sigma * grain).clip(0, 255).astype(np.uint8) for sigma in (6, 20))
    assert measure(fine).quality == "good"
    assert measure(heavy).noise == pytest.approx(20, rel=0.15)


def test_a_noisy_photo_is_smoothed():
    noisy = with_noise(PHOTO, 25)
    assert measure(noisy).quality == "noisy"
    assert error(corrected(noisy, measure(noisy))) < error(noisy) / 2


def test_a_noisy_frame_alone_gets_two_views_and_in_bulk_too(recognizer):
    noisy = with_noise(PHOTO, 20)
    assert [len(views(x, measure(x))) for x in (PHOTO, noisy, flat(128, 20, (96, 96)))] == [1, 2, 1]
    frames = [noisy, PHOTO, noisy, PHOTO // 8]
    answers = [recognizer.predict(frame) for frame in frames]
    assert {answer.label for answer in answers} == {"pancakes"}
    in_bulk = [answer.confidence for answer in recognizer.predict_many(frames)]
    assert in_bulk == pytest.approx([answer.confidence for answer in answers], abs=1e-3)
    once = Recognizer("nano", correct=False).predict(corrected(noisy, measure(noisy)))
    assert once.confidence != answers[0].confidence


def test_a_lamp_does_not_hide_low_light_nor_bars_noise():
    dim, noisy = PHOTO // 5, with_noise(PHOTO, 20)
    dim[:40, :40] = 255
    noisy[:45] = noisy[-45:] = 0
    assert (measure(dim).quality, measure(noisy).quality) == ("dim", "noisy")


def test_a_dim_photo_is_brightened_and_recognised(recognizer):
    dim = PHOTO // 8
    assert corrected(dim, measure(dim)).mean() > 4 * dim.mean()
    answer = recognizer.predict(dim)
    assert (answer.label, answer.quality) == ("pancakes", "dim")
    assert answer.exposure == pytest.approx(recognizer.predict(PHOTO).exposure / 8, abs=0.005)
    assert answer.confidence != Recognizer("nano", correct=False).predict(dim).confidence


@pytest.mark.parametrize(
    ("frame", "quality"),
    [
        (flat(255), "blank"),
        (flat(128), "blank"),
        (flat((0, 135, 0)), "blank"),
        (flat(128, size=(1, 1)), "blank"),
        (flat(200, sigma=8), "blank"),
        (flat(60, sigma=8, size=(720, 1280)), "blank"),
        (encoded(Image.fromarray(flat(150, sigma=4)), "JPEG"), "blank"),
        (np.random.default_rng(0).integers(0, 256, (480, 640, 3), np.uint8), "blank"),
        (vignetted(200), "blank"),
        (vignetted(10), "too_dark"),
        (encoded(Image.fromarray(flat(8, sigma=5)), "JPEG", quality=60), "too_dark"),
        (flat(0), "too_dark"),
        (flat(3, sigma=4), "too_dark"),
        (PHOTO // 100, "too_dark"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_frame_with_nothing_to_see_is_reported(recognizer, frame, quality):
    answer = recognizer.predict(frame)
    assert (answer.status, answer.label, answer.quality) == ("not_food", None, quality)
    assert len(answer.top) == 5
    assert [each.quality for each in recognizer.predict_many([PHOTO, frame])] == ["good", quality]


@pytest.mark.parametrize("table", ["white", "black"])
def test_a_small_dish_on_a_plain_table_is_something_to_see(recognizer, table):
    frame = Image.new("RGB", (640, 480), table)
    ImageDraw.Draw(frame).circle((320, 240), 50, (200, 150, 90))
    assert recognizer.predict(frame).quality == "good"


def test_a_photo_under_a_red_lamp_is_something_to_see(recognizer):
    assert recognizer.predict(PHOTO * np.array([1, 0, 0], np.uint8)).quality == "good"
