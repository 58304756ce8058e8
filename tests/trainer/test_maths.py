import math

import numpy as np
import pytest
import torch
from torch import nn

from foodedge_trainer.data.augment import jitter_colours
from foodedge_trainer.engine.loop import rate_factor
from foodedge_trainer.losses import embedding_loss, label_loss, log_prior, logit_loss
from foodedge_trainer.methods.base import Task
from foodedge_trainer.methods.finetune import FineTuning
from foodedge_trainer.networks import Classifier
from foodedge_trainer.settings import Settings
from foodedge_trainer.teachers.teacher import fit_head


def test_logit_loss_by_hand():
    teacher = torch.tensor([[2 * math.log(3), 0]])  # 3:1 at a temperature of 2
    divergence = 0.75 * math.log(0.75 / 0.5) + 0.25 * math.log(0.25 / 0.5)
    assert logit_loss(torch.zeros(1, 2), teacher, 2).item() == pytest.approx(4 * divergence)


def test_label_loss_uses_the_prior_and_skips_unlabelled_photos():
    prior = log_prior(torch.tensor([0, 0, 0, 1, -1]), 2)
    loss = label_loss(torch.zeros(2, 2), torch.tensor([1, -1]), prior)
    assert loss.item() == pytest.approx(math.log(4) / 2)
    assert label_loss(torch.zeros(2, 2), torch.tensor([-1, -1]), prior).item() == 0


def test_smoothing_does_not_favour_a_rare_dish():
    prior, logits = torch.tensor([300.0, 300, 1]).log(), torch.zeros(1, 3, requires_grad=True)
    label_loss(logits, torch.tensor([0]), prior, smoothing=0.1).backward()
    assert logits.grad[0, 0] < 0 < logits.grad[0, 2]


def test_embedding_loss_by_hand():
    loss = embedding_loss(torch.tensor([[5.0, 0], [1, 0]]), torch.tensor([[1.0, 0], [0, 1]]))
    assert loss.item() == pytest.approx(0.5)


def test_the_schedule_rises_and_then_falls():
    model = Classifier("test_resnet", 2, 32, False)
    method = FineTuning(model, Settings(warmup_share=1 / 3), Task(torch.arange(2)))
    factors = [rate_factor(method, step, 6) for step in range(6)]
    assert factors == pytest.approx([0.5, 1, 1, 0.8536, 0.5, 0.1464], abs=1e-4)


def test_colour_jitter_equals_its_three_steps():
    images = torch.tensor([120.0, 100, 80]).view(1, 3, 1, 1).expand(1, 3, 4, 4)
    brightness, contrast, saturation = np.random.default_rng(0).uniform(0.8, 1.2, 3)
    grey = 0.299 * 120 + 0.587 * 100 + 0.114 * 80
    wanted = brightness * (grey + contrast * saturation * (images - grey))
    assert torch.allclose(jitter_colours(images, 0.2, np.random.default_rng(0)), wanted)


@pytest.mark.parametrize("order", [[0, 1, 2], [1, 2, 0]], ids=["right names", "wrong names"])
def test_the_teachers_head_follows_the_photos_whatever_the_names_say(order):
    torch.manual_seed(0)
    centres, classes = torch.eye(3, 16), torch.arange(3).repeat(20)
    known = nn.Linear(16, 3)
    known.weight.data = 20 * centres[order]
    head = fit_head(centres[classes] + 0.1 * torch.randn(60, 16), classes, 3, known)
    assert head(centres).argmax(1).tolist() == [0, 1, 2]
