import pytest
import torch
from PIL import Image

from foodedge import Recognizer, SettingsError
from foodedge_exporters.export import export
from foodedge_trainer.data.loading import Batch
from foodedge_trainer.methods.base import Task
from foodedge_trainer.methods.narm import Fusion, Narm, Wmf, shifted_and_mirrored
from foodedge_trainer.runs.run import Run
from foodedge_trainer.settings import NarmSettings, Settings
from foodedge_trainer.training import train
from samples import TINY, TINY_NARM, logged


def method(backbone="test_resnet", size=64, **changes):
    settings = NarmSettings(**TINY_NARM | changes)
    torch.manual_seed(0)
    model = Narm(backbone, 3, size, False, settings)
    for unit in model.recognition:
        torch.nn.init.normal_(unit.head.weight)  # a blank head passes no gradient back
    clean = 255 * torch.rand(3, 3, size, size)
    labels = torch.arange(3)
    batch = Batch(clean + 25 * torch.randn_like(clean), labels, labels, lambda: clean, 1.0)
    return Wmf(model, settings, Task(labels)).train(), batch


def loss_names(**changes):
    wmf, batch = method(**changes)
    return [" ".join(update.losses()) for update in wmf.updates(batch, 0)]


STAGES = [f"stage{n}/label stage{n}/restoration" for n in (1, 2, 3)]


@pytest.mark.parametrize(
    ("changes", "updates"),
    [
        ({}, [*STAGES, "fused/label"]),
        ({"egcp": False}, [*STAGES, "fused/label"]),
        ({"restoration": False}, ["stage1/label", "stage2/label", "stage3/label", "fused/label"]),
        ({"fusion": False}, STAGES),
        ({"stepwise": False}, [" ".join([*STAGES, "fused/label"])]),
        ({"stage_units": False, "egcp": False}, ["fused/label"]),
        ({"plain_head": True, "fresh_views": True}, [*STAGES, "fused/label", "plain/label"]),
        ({"plain_head": True, "fusion": False}, [*STAGES, "plain/label"]),
        ({"stages": 1}, [STAGES[0], "fused/label"]),
    ],
)
def test_the_updates_of_the_method_and_of_each_ablation(changes, updates):
    assert loss_names(**changes) == updates


def test_each_update_reaches_its_own_unit_and_the_backbone_up_to_its_stage():
    wmf, batch = method()
    parts = [f"backbone.layer{n}" for n in (2, 3, 4)] + [f"recognition.{n}" for n in range(4)]
    parts += [f"restoration.{n}" for n in range(3)] + ["fusion"]
    reached = []
    for update in wmf.updates(batch, 0):
        wmf.zero_grad()
        sum(update.losses().values()).backward()
        moved = [k for k, p in wmf.model.named_parameters() if p.grad is not None and p.grad.any()]
        reached.append([part for part in parts if any(name.startswith(part) for name in moved)])
    assert reached == [
        *([*parts[: n + 1], f"recognition.{n}", f"restoration.{n}"] for n in range(3)),
        [*parts[:3], "recognition.3", "fusion"],
    ]


def test_a_stages_loss_is_equation_24_against_the_clean_image():
    wmf, batch = method(label_smoothing=0)
    model = wmf.model
    losses = next(wmf.updates(batch, 0)).losses()
    maps = model.maps(batch.images)
    entropy = torch.nn.functional.cross_entropy(model.recognise(0, maps)[0], batch.labels)
    error = (model.restore(0, maps, batch.images) - model.normalise(batch.clean())).square().mean()
    assert torch.allclose(sum(losses.values()), 0.6 * entropy + 0.4 * error)


def test_the_plain_head_learns_from_the_backbones_features_of_the_clean_photo():
    wmf, batch = method(plain_head=True)
    model = wmf.model
    logits = model.recognition[-1].head(model.backbone(model.normalise(batch.clean())))
    found = list(wmf.updates(batch, 0))[-1].losses()["plain/label"]
    assert torch.allclose(found, wmf.label_loss(batch, logits))


def test_a_fresh_view_moves_the_noisy_photo_and_its_target_alike():
    torch.manual_seed(0)
    clean = torch.arange(256.0).view(1, 1, 16, 16)
    views = [shifted_and_mirrored([clean + 1, clean]) for _ in range(12)]
    assert all(torch.equal(noisy, target + 1) for noisy, target in views)
    assert {target.shape for _, target in views} == {clean.shape}
    assert {float(target[0, 0, 8, 8] - target[0, 0, 8, 7]) for _, target in views} == {-1, 1}
    assert len({float(target[0, 0, 8, 8]) for _, target in views}) > 5


def test_fusion_is_the_papers_weighted_sum():
    fusion = Fusion([1, 1, 1], NarmSettings())
    fusion.projections = torch.nn.ModuleList([torch.nn.Identity()] * 3)
    maps = [torch.full((1, 1, side, side), value) for side, value in ((8, 1.0), (4, 10), (2, 100))]
    assert torch.allclose(fusion([m.float() for m in maps]), torch.full((1, 1, 2, 2), 48.7))


@pytest.mark.parametrize("predict_with", ["fused", "mean"])
@pytest.mark.parametrize("more", [False, True])
def test_its_head_turns_its_features_into_its_logits(predict_with, more):
    wmf, batch = method(
        predict_with=predict_with, plain_head=more, keep_mean=more, iterative_egcp=more
    )
    logits, features = wmf.model.eval()(batch.images)
    of_all = 4 * TINY_NARM["width"] + more * wmf.model.backbone_width
    assert features.shape[1] == (TINY_NARM["width"] if predict_with == "fused" else of_all)
    assert torch.allclose(wmf.model.head_for([0, 1, 2])(features), logits, atol=1e-5)


@pytest.mark.parametrize(
    ("backbone", "size"),
    [
        ("test_resnet", 72),
        ("test_efficientnet", 64),
        ("test_convnext", 64),
        ("test_vit", 64),
        ("test_mambaout", 64),
        ("mobilenetv4_conv_small_035", 64),
    ],
)
def test_other_backbones_and_sizes(backbone, size):
    wmf, batch = method(backbone, size)
    losses = [loss for update in wmf.updates(batch, 0) for loss in update.losses().values()]
    assert len(losses) == 7
    assert torch.stack(losses).isfinite().all()


@pytest.mark.parametrize("backbone", ["test_resnet", "test_vit", "hiera_tiny_224", "pit_ti_224"])
@pytest.mark.slow
def test_its_maps_are_timms(backbone):
    model = method(backbone, 224)[0].model.eval()
    images = 255 * torch.rand(1, 3, 224, 224)
    wanted = model.backbone.forward_intermediates(model.normalise(images), indices=3)[1]
    torch.testing.assert_close(model.maps(images), wanted)


def test_too_many_stages_or_too_small_a_map():
    with pytest.raises(SettingsError, match="test_resnet gives no feature maps for 6 stages"):
        method(stages=6)
    with pytest.raises(SettingsError, match="raise --image-size"):
        method(size=32)
    assert not method()[0].model.takes(32)


def test_the_teacher_learns_to_recognise_and_to_restore(narm_run):
    assert Run.open(narm_run).record.metrics["val_top1"] >= 0.9
    for stage in (1, 2, 3):
        errors = logged(narm_run, f"loss/stage{stage}/restoration")
        assert errors[-1] < errors[0] / 2
    with Image.open(narm_run / "restored.png") as picture:
        assert picture.size == (6 + 5 * 198, 48 + 4 * 198)  # clean, noisy and three restored


@pytest.mark.parametrize(("target", "precision"), [("openvino", "int8"), ("trt", "fp16")])
@pytest.mark.slow
def test_the_teacher_exports_with_its_egcp(target, precision, narm_run, dishes, tmp_path):
    bundle = export(target, narm_run, dishes, tmp_path, precision=precision)
    assert "weights only" not in bundle.manifest.method
    assert all(result.agreement == 1 for result in bundle.manifest.accuracy)
    assert Recognizer(tmp_path).predict(dishes / "test/pea_soup/0.jpg").label == "pea_soup"


def test_its_backbone_can_start_a_plain_model(narm_run, dishes, tmp_path):
    run = train(dishes, tmp_path, Settings(**TINY | {"backbone": str(narm_run), "lr": 1e-9}))
    own, teachers = run.model.backbone.conv1, Run.open(narm_run).model.backbone.conv1
    for pair in zip(own.parameters(), teachers.parameters(), strict=True):
        assert torch.allclose(*pair, atol=1e-6)
