import numpy as np
import pytest
import torch

from foodedge.imaging import degradations
from foodedge.imaging.images import load_small
from foodedge_trainer.data.augment import add_noise, mix
from foodedge_trainer.data.loading import Loader
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.evaluation.robustness import FLAWS
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.settings import Settings
from samples import EXAMPLE

GREY = np.full((200, 200, 3), 128, np.uint8)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_gaussian_noise_is_on_a_scale_of_one_and_clipped(rng):
    noisy = degradations.gaussian_noise(GREY, 0.1, rng)
    assert (noisy.mean(), noisy.std()) == pytest.approx((128, 25.5), abs=0.3)
    assert degradations.gaussian_noise(GREY * 0, 0.1, rng).max() < 130


def test_a_fifth_of_the_light_leaves_75_photons_for_white(rng):
    dim = degradations.low_light(np.full_like(GREY, 255), 0.2, rng)
    assert (dim.mean(), (dim.mean() / dim.std()) ** 2) == pytest.approx((51, 75), rel=0.02)


def test_blur_spreads_an_edge_by_its_sigma(rng):
    edge = np.zeros_like(GREY)
    edge[:, 100:] = 255
    spread = np.diff(degradations.blur(edge, 1.2, rng)[0, :, 0].astype(float))
    assert np.cov(np.arange(199), aweights=spread, bias=True) ** 0.5 == pytest.approx(1.2, abs=0.05)


@pytest.mark.parametrize("name", FLAWS)
def test_each_severity_is_worse_than_the_one_before(name):
    photo, flaw = load_small(EXAMPLE, 224), FLAWS[name]
    degraded = (flaw.apply(photo, level, np.random.default_rng(0)) for level in flaw.severities)
    errors = [np.square(pixels - photo.astype(float)).mean() for pixels in degraded]
    assert (np.diff([0, *errors]) > 0).all()


def test_input_noise_reaches_its_share_of_the_images(rng):
    spreads = add_noise(torch.full((400, 3, 16, 16), 128.0), 0.1, 0.25, rng).std((1, 2, 3))
    assert (spreads > 0).float().mean() == pytest.approx(0.25, abs=0.05)
    assert spreads[spreads > 0].mean() == pytest.approx(25.5, abs=0.3)


@pytest.mark.parametrize("alphas", [(1, 0), (0, 1)], ids=["MixUp", "CutMix"])
def test_a_mixed_image_holds_the_share_that_is_reported(alphas, rng):
    values = torch.tensor([0.0, 10, 100])
    mixed, own = mix(values.view(3, 1, 1, 1).repeat(1, 3, 32, 32), *alphas, rng)
    assert 0 < own < 1
    assert torch.allclose(mixed.mean((1, 2, 3)), own * values + (1 - own) * values.flip(0))


def batches(**changes):
    photos = [Photo(EXAMPLE, label) for label in "abcd"]
    settings = Settings(image_size=64, early_scale=1, epochs=20, **changes)
    return [
        batch for [batch] in Loader(photos, "abcd", settings, Hardware.choose("cpu")).batches(0)
    ]


def test_targets_are_mixed_as_the_images_are_until_the_closing_share():
    *mixed, _, _, last = batches(mixup=1, mix_share=1)
    assert last.own_share == 1
    for batch in mixed:
        wanted = batch.blend(lambda labels: torch.eye(4)[labels], batch.labels)[1]
        shares = wanted[batch.labels[[1, 2]]].tolist()
        assert shares == pytest.approx([batch.own_share, 1 - batch.own_share], abs=1e-6)


def test_clean_images_are_the_same_views_without_the_flaws():
    pairs = [(b.images, b.clean()) for b in batches(cutmix=1, mix_share=0.2, degraded_share=0.5)]
    images, clean = (torch.cat(part) for part in zip(*pairs, strict=True))
    assert 0.3 < (images == clean).flatten(1).all(1).float().mean() < 0.7
    assert torch.corrcoef(torch.stack([images.flatten(), clean.flatten()]))[0, 1] > 0.8
