import math
from collections import Counter

import pytest
import torch

from foodedge import SettingsError
from foodedge_trainer.data.loading import Batch
from foodedge_trainer.errors import RunError
from foodedge_trainer.methods.base import Task
from foodedge_trainer.methods.discriminative import (
    Discriminative,
    Embedder,
    triplet_loss,
    with_angular_margin,
)
from foodedge_trainer.recipes import resolve
from foodedge_trainer.settings import DiscriminativeSettings
from foodedge_trainer.training import train
from samples import TINY, logged

ALONE = {"logit_weight": 0, "embedding_weight": 0}


def test_the_margin_widens_the_angle_to_the_own_class_alone():
    cosines = torch.tensor([[math.cos(1), 0.3], [0.2, -1.0], [1.0, 0.0]], requires_grad=True)
    found = with_angular_margin(cosines, torch.tensor([0, 1, -1]), 0.35)
    wanted = [[math.cos(1.35), 0.3], [0.2, -1 - 0.35 * math.sin(0.35)], [1, 0]]
    assert torch.allclose(found, torch.tensor(wanted))
    found.sum().backward()
    assert cosines.grad.isfinite().all()


def test_triplets_take_the_farthest_positive_and_the_nearest_negative():
    degrees = torch.tensor([0.0, 60, 90, 180, 30]).deg2rad()
    points = 3 * torch.stack([degrees.cos(), degrees.sin()], 1)

    def chord(angle):
        return 2 * math.sin(math.radians(angle / 2))

    gaps = [
        chord(60) - chord(90),
        chord(60) - chord(30),
        chord(90) - chord(30),
        chord(90) - chord(120),
    ]
    wanted = sum(max(gap + 0.3, 0) for gap in gaps) / 4
    assert triplet_loss(points, torch.tensor([0, 0, 1, 1, -1]), 0.3).item() == pytest.approx(wanted)


@pytest.mark.parametrize("classes", [[0, 0, 0], [0, 1, 2], [0, 0, 1]])
def test_triplet_gradients_are_finite_for_equal_points_and_missing_partners(classes):
    points = torch.ones(3, 4, requires_grad=True)
    triplet_loss(points, torch.tensor(classes), 0.3).backward()
    assert points.grad.isfinite().all()


def test_batches_hold_p_classes_of_k_photos():
    classes = torch.tensor([0] * 40 + [1] * 9 + [2] * 2 + [3] * 5)
    sampler = Discriminative.sampler(classes, DiscriminativeSettings(batch_size=12))
    batches = [sampler.indices(step) for step in range(40)]
    assert all(sorted(Counter(classes[b].tolist()).values()) == [4, 4, 4] for b in batches)
    assert len(torch.cat(batches).unique()) > 50
    assert sampler.classes.tolist() == [0, 1, 2, 3]  # so the loss takes the classes as even


@pytest.mark.parametrize(
    ("own_share", "changes", "terms"),
    [
        (1, {}, ["label", "triplet"]),
        (1, {"triplet_weight": 0, "arcface": False}, ["label"]),
        (0.7, {}, ["mixed_label"]),
    ],
)
def test_which_terms_fire(own_share, changes, terms):
    settings = DiscriminativeSettings(**ALONE | changes)
    labels, images = torch.tensor([0, 0, 1, 1]), 255 * torch.rand(4, 3, 64, 64)
    method = Discriminative(Embedder("test_resnet", 2, 64, False, settings), settings, Task(labels))
    [update] = method.updates(Batch(images, labels, labels, lambda: images, own_share), 0)
    assert list(update.losses()) == terms


def test_without_an_embedding_layer_the_features_point_as_the_backbones_do():
    model = Embedder("test_resnet", 2, 64, False, DiscriminativeSettings(embedding_size=0)).eval()
    images = 255 * torch.rand(2, 3, 64, 64)
    own = torch.nn.functional.normalize(model.backbone(model.normalise(images)))
    torch.testing.assert_close(model(images)[1], own)


def test_a_part_needs_two_classes_and_the_recipe_a_teacher(dishes, tmp_path):
    with pytest.raises(SettingsError, match="parts of at least 8 photos"):
        train(dishes, tmp_path, DiscriminativeSettings(**TINY | ALONE, accumulate=4))
    with pytest.raises(RunError, match="needs --teacher RUN"):
        train(dishes, tmp_path, resolve("distill", "discriminative", TINY))


def test_each_switch_moves_the_weights_and_each_term_is_logged(dishes, cnn_run, tmp_path):
    full = TINY | {"teacher": str(cnn_run), "embedding_weight": 0, "mixup": 0.2, "cutmix": 1}

    def weights(name, **changes):
        run = train(dishes, tmp_path / name, DiscriminativeSettings(**full | changes))
        return run.model.backbone.layer1[0].conv1.weight

    reference = weights("full")
    assert torch.equal(weights("again"), reference)
    for term in ("label", "mixed_label", "triplet", "logit"):
        assert min(logged(tmp_path / "full", f"loss/{term}")) > 0
    for switch in ("logit_weight", "margin", "triplet_weight", "mixup", "cutmix"):
        assert not torch.allclose(weights(switch, **{switch: 0}), reference), switch
