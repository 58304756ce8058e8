import pytest
import torch
from PIL import Image

from foodedge_trainer.cli import main
from foodedge_trainer.data.gathering import gather
from foodedge_trainer.data.loading import Batch
from foodedge_trainer.methods.base import Task
from foodedge_trainer.methods.ssgan import Gan, realness_loss
from foodedge_trainer.networks import Classifier
from foodedge_trainer.networks.dcgan import WeightNormConv
from foodedge_trainer.settings import GanSettings
from samples import logged, write_dishes


def gan(**changes):
    torch.manual_seed(0)
    settings = GanSettings(image_size=32, generator_width=4, **changes)
    labels, images = torch.tensor([0, -1, 1, -1]), 255 * torch.rand(4, 3, 32, 32)
    method = Gan(Classifier("dcgan_32", 2, 32, pretrained=False), settings, Task(labels)).train()
    return method, Batch(images, labels, labels, lambda: images, 1)


def test_realness_is_the_softmax_over_k_plus_one_classes():
    logits = torch.tensor([[1.0, -2, 0.5]])
    fake = logits.softmax(1)[0, 2]
    for target in (0, 0.9, 1):
        wanted = -target * (1 - fake).log() - (1 - target) * fake.log()
        assert torch.allclose(realness_loss(logits[:, :2], logits[:, 2:], target), wanted)
    assert realness_loss(1e4 * logits[:, :2], logits[:, 2:], 0).isfinite()


@pytest.mark.parametrize(
    ("changes", "generators_loss"),
    [({}, "feature_matching"), ({"feature_matching": False}, "fooling")],
)
def test_the_players_take_turns(changes, generators_loss):
    method, batch = gan(**changes)
    first, second = method.updates(batch, 0)
    losses = first.losses()
    assert (first.optimizer, *losses) == ("discriminator", "label", "real", "fake")
    sum(losses.values()).backward()
    assert all(p.grad is None for p in method.generator.parameters())
    assert method.fake_head.weight.grad.any()
    assert second.optimizer == "generator"
    second.losses()[generators_loss].backward()
    assert method.generator.layers[0].weight.grad.any()


def test_the_control_learns_from_its_labelled_photos_alone():
    method, batch = gan(adversarial=False)
    batch.images[1::2] = torch.nan
    [update] = method.updates(batch, 0)
    assert list(update.losses()) == ["label"]
    assert update.losses()["label"].isfinite()


def test_the_adversarial_weight_leaves_the_label_loss_alone():
    whole, fifth = (
        next(m.updates(b, 0)).losses() for m, b in (gan(adversarial_weight=w) for w in (1, 0.2))
    )
    assert [(fifth[k] / whole[k]).item() for k in whole] == pytest.approx([1, 0.2, 0.2])


def test_a_normalised_filter_has_the_length_of_its_gain():
    conv = WeightNormConv(2, 1, 1)
    conv.load_state_dict(
        {
            "weight": torch.tensor([30.0, 40]).view(1, 2, 1, 1),
            "gain": torch.tensor([2.0]),
            "bias": torch.ones(1),
        }
    )
    assert conv(torch.ones(1, 2, 1, 1)).item() == pytest.approx(2 * (0.6 + 0.8) + 1)


def test_noise_is_for_training_only_and_fakes_leave_the_statistics_alone():
    method, batch = gan(input_noise=0)
    assert not torch.equal(method.model(batch.images)[1], method.model(batch.images)[1])
    before = method.model.eval()(batch.images)[1]
    list(method.train().updates(batch, 0))[1].losses()
    assert torch.equal(method.model.eval()(batch.images)[1], before)


def test_half_of_each_batch_is_labelled_however_few_labels_there_are():
    classes = torch.tensor([0, 1, 1] + [-1] * 37)
    sampler = Gan.sampler(classes, GanSettings(batch_size=8))
    batches = torch.stack([sampler.indices(step) for step in range(10)])
    assert (classes[batches[:, ::2]] >= 0).all()
    assert sorted(batches[:, 1::2].flatten().tolist()) == list(range(40))


def test_the_same_labels_are_hidden_for_each_seed_and_for_the_control(dishes):
    def photos(**changes):
        return gather(dishes, GanSettings(labelled_fraction=0.25, **changes), [], None).train

    assert (len(photos()), sum(photo.label is not None for photo in photos())) == (72, 18)
    assert photos() == photos(seed=3, adversarial=False) != photos(split_seed=1)


@pytest.mark.slow
def test_the_recipe_takes_an_unlabelled_folder_and_shows_samples(dishes, tmp_path, capsys):
    extra, run = write_dishes(tmp_path / "extra", 2, seed=9), tmp_path / "run"
    flags = f"--recipe ssgan --epochs 2 --data {dishes} --unlabelled {extra} --out {run}"
    assert main(["train", *flags.split()]) == 0
    assert "72 labelled, 6 unlabelled" in capsys.readouterr().err
    assert len(logged(run, "loss/feature_matching")) == 2
    assert Image.open(run / "samples.png").width > 900
