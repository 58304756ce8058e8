import json
import os
import shutil

import pytest
import safetensors.torch
import torch
from torch import nn

from foodedge import SettingsError
from foodedge.errors import DataError
from foodedge_trainer.cli import main
from foodedge_trainer.data.loading import Loader
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.data.sampling import default_sampler
from foodedge_trainer.engine import loop
from foodedge_trainer.engine.loop import Loop
from foodedge_trainer.errors import RunError
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.methods.base import Method, Update
from foodedge_trainer.networks import Classifier
from foodedge_trainer.recipes import resolve
from foodedge_trainer.runs.folder import RunFolder
from foodedge_trainer.runs.run import Run
from foodedge_trainer.settings import Settings
from foodedge_trainer.teachers.encoder import RunEncoder
from foodedge_trainer.training import train
from samples import DISHES, EXAMPLE, ROOT, TINY, TINY_NARM, logged, write_dishes

RUN_1 = ROOT / "tests" / "formats" / "run-1"


def tiny(**changes):
    return resolve("distill" if "teacher" in changes else "train", changes=TINY | changes)


def weights(folder):
    return safetensors.torch.load_file(folder / "weights.safetensors")


def interrupt_at(patch, step):
    original = loop.Loop._train

    def train_or_stop(self, batch):
        if self.step == step:
            raise KeyboardInterrupt
        original(self, batch)

    patch.setattr(loop.Loop, "_train", train_or_stop)


@pytest.mark.parametrize("name", ["cnn_run", "vit_run"])
def test_fine_tuning_learns_and_logs(name, request):
    folder = request.getfixturevalue(name)
    record = Run.open(folder).record
    assert record.labels == tuple(sorted(DISHES))
    assert record.metrics["val_top1"] >= 0.9
    assert logged(folder)[-1] < logged(folder)[0]


@pytest.mark.parametrize("mode", ["fine-tuning", "cached", "live", "narm", "ptafd"])
def test_a_resumed_run_equals_an_unbroken_one(
    dishes, siglip, narm_run, tmp_path, monkeypatch, mode
):
    changes = {
        "fine-tuning": {"optimizer": "sgd"},
        "narm": {"method": "narm", **TINY_NARM},
        "ptafd": {"method": "ptafd", "teacher": str(narm_run), "backbone": "test_efficientnet"},
    }.get(mode, {"teacher": siglip, "teacher_outputs": mode, "mixup": 1, "cutmix": 1})
    settings = tiny(epochs=3, ema_share=0.5, early_scale=0.5, **changes)
    train(dishes, tmp_path / "whole", settings)
    for step in (3, 6):  # each within an epoch
        with monkeypatch.context() as patch:
            patch.setattr(loop, "SECONDS_BETWEEN_CHECKPOINTS", -1)
            interrupt_at(patch, step)
            with pytest.raises(KeyboardInterrupt):
                train(dishes, tmp_path / "broken", settings)
        assert RunFolder(tmp_path / "broken").load_checkpoint()["step"] == step
    with pytest.raises(RunError, match="unfinished"):
        Run.open(tmp_path / "broken")
    train(dishes, tmp_path / "broken", settings)
    torch.testing.assert_close(
        weights(tmp_path / "broken"), weights(tmp_path / "whole"), rtol=0, atol=0
    )


@pytest.mark.parametrize("outputs", ["cached", "live"])
def test_a_student_learns_from_an_own_teacher_alone(dishes, cnn_run, tmp_path, outputs):
    settings = tiny(teacher=str(cnn_run), teacher_outputs=outputs, label_weight=0, epochs=12)
    assert train(dishes, tmp_path, settings).record.metrics["val_top1"] >= 0.9


def test_siglip_is_fitted_to_the_classes(dishes, siglip, tmp_path):
    metrics = train(dishes, tmp_path, tiny(teacher=siglip, epochs=12)).record.metrics
    assert min(metrics["teacher_val_top1"], metrics["val_top1"]) >= 0.9


def test_unlabelled_photos_and_names_are_enough(dishes, cnn_run, tmp_path):
    (tmp_path / "names.txt").write_text("\n".join(DISHES), "utf-8")
    flags = f"--teacher {cnn_run} --backbone test_resnet --no-pretrained --image-size 64"
    flags += " --epochs 12 --batch-size 16 --lr 3e-3 --first-layer-rate 1 --head-lr 1e-2"
    flags += f" --out {tmp_path / 'run'}"
    flags += f" --unlabelled {dishes / 'train'} --names {tmp_path / 'names.txt'}"
    assert main(["distill", *flags.split()]) == 0
    record = Run.open(tmp_path / "run").record
    assert record.labels == tuple(DISHES)
    assert record.metrics["val_agreement_with_teacher"] >= 0.8


def test_held_out_photos_do_not_come_back_as_unlabelled(dishes, siglip, tmp_path, caplog):
    extra = write_dishes(shutil.copytree(dishes, tmp_path / "extra") / "new", 2, seed=9).parent
    caplog.set_level("INFO")
    train(dishes, tmp_path / "run", tiny(teacher=siglip, epochs=1), unlabelled=[extra])
    assert "72 labelled, 6 unlabelled and 30 validation" in caplog.text


def test_labelled_copies_of_test_photos_are_not_trained_on(dishes, tmp_path, caplog):
    data = shutil.copytree(dishes, tmp_path / "data")
    shutil.copytree(data / "test" / "pea_soup", data / "train" / "pea_soup" / "copies")
    caplog.set_level("INFO")
    train(data, tmp_path / "run", tiny(epochs=1))
    assert "left out 5 copies" in caplog.text
    assert "72 labelled" in caplog.text


def test_a_run_resumes_in_another_number_format(dishes, siglip, tmp_path, monkeypatch, caplog):
    caplog.set_level("INFO")
    with monkeypatch.context() as patch:
        interrupt_at(patch, 5)
        with pytest.raises(KeyboardInterrupt):
            train(dishes, tmp_path, tiny(teacher=siglip))
    train(dishes, tmp_path, tiny(teacher=siglip, amp=False))
    assert "Resuming at step 4 of 8" in caplog.text


@pytest.mark.slow
def test_a_stored_version_1_run_opens_and_teaches(dishes, tmp_path):
    metrics = train(dishes, tmp_path, tiny(teacher=str(RUN_1))).record.metrics
    assert metrics["teacher_val_top1"] >= 0.9
    old = Run.open(RUN_1).record.resolved_settings()
    assert (old.optimizer, old.degraded_share, old.noise, old.mixup, old.cutmix) == (
        "adamw",
        *[0] * 4,
    )


@pytest.mark.slow
def test_a_version_1_run_resumes_as_it_began(dishes, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        interrupt_at(patch, 5)
        with pytest.raises(KeyboardInterrupt):
            train(dishes, tmp_path, tiny(degraded_share=0))
    record, stored = (json.loads((run / "run.json").read_bytes()) for run in (tmp_path, RUN_1))
    settings = {key: record["settings"][key] for key in stored["settings"]}
    (tmp_path / "run.json").write_text(json.dumps(record | {"version": 1, "settings": settings}))
    for _ in range(2):
        assert train(dishes, tmp_path, tiny()).record.settings["degraded_share"] == 0


def test_another_tools_run_is_left_alone(dishes, tmp_path):
    (tmp_path / "run.json").write_text('{"mine": 1}')
    with pytest.raises(RunError, match=r"run\.json"):
        train(dishes, tmp_path, tiny())
    assert (tmp_path / "run.json").read_text() == '{"mine": 1}'


def test_the_teacher_is_asked_once_for_each_photos_content(
    cnn_run, tmp_path, empty_cache, monkeypatch
):
    seen, embed = [], RunEncoder.embed
    monkeypatch.setattr(RunEncoder, "embed", lambda e, x: seen.append(len(x)) or embed(e, x))
    data = write_dishes(tmp_path / "data", 4, seed=4)
    train(data, tmp_path / "a", tiny(teacher=str(cnn_run)))
    assert sum(seen) == 12
    write_dishes(data, 1, seed=5)  # new content under three old names
    train(data, tmp_path / "b", tiny(teacher=str(cnn_run)))
    assert sum(seen) == 15
    train(data, tmp_path / "c", tiny(teacher=str(tmp_path / "a")))
    assert sum(seen) == 27


def test_a_damaged_photo_is_named_and_a_tiny_set_still_trains(tmp_path, caplog):
    data = write_dishes(tmp_path / "data", 2)
    (data / "pea_soup" / "bad.jpg").write_bytes((data / "pea_soup" / "0.jpg").read_bytes()[:700])
    write_dishes(data, 3)
    run = train(data, tmp_path / "run", tiny(backbone="mobilenetv4_conv_small_035", batch_size=5))
    assert "bad.jpg" in caplog.text
    assert "skipped 1 unreadable" in caplog.text
    assert run.model.head.weight.abs().sum() > 0


@pytest.mark.slow
def test_fine_tuning_from_the_shipped_model_keeps_what_it_knows(tmp_path):
    data = write_dishes(tmp_path / "data", 3, dishes={"pizza": (200, 80, 40), "stew": (90, 60, 40)})
    run = train(data, tmp_path / "run", tiny(backbone="nano", epochs=1, lr=1e-9, head_lr=1e-9))
    nano = Run.open("nano")
    pizza = nano.model.head.weight[nano.record.labels.index("pizza")]
    assert torch.allclose(run.model.head.weight[0], pizza, atol=1e-6)
    assert set(nano.record.terms) <= set(run.record.terms)


def test_the_result_can_keep_some_of_its_start_and_lift_rare_classes(dishes, cnn_run, tmp_path):
    data = write_dishes(tmp_path / "data", 8)
    write_dishes(data, 30, seed=3, dishes={"pea_soup": DISHES["pea_soup"]})
    train(data, tmp_path / "plain", tiny(backbone=str(cnn_run)))
    train(data, tmp_path / "kept", tiny(backbone=str(cnn_run), start_share=0.25, rare_boost=0.5))
    start, plain, kept = map(weights, (cnn_run, tmp_path / "plain", tmp_path / "kept"))
    wanted = {k: v.lerp(start[k], 0.25) if v.is_floating_point() else v for k, v in plain.items()}
    wanted["head.bias"] += 0.5 * torch.tensor(27 / 7).log() * torch.tensor([-2, 1, 1]) / 3
    torch.testing.assert_close(kept, wanted)
    with pytest.raises(SettingsError, match="give --backbone RUN"):
        train(dishes, tmp_path / "none", tiny(start_share=0.25))


def test_a_new_class_is_not_averaged_with_its_blank_start(cnn_run, tmp_path):
    data = write_dishes(tmp_path / "data", 8, dishes=DISHES | {"stew": (90, 60, 40)})
    plain, kept = (
        train(data, tmp_path / str(share), tiny(backbone=str(cnn_run), start_share=share))
        for share in (0, 0.5)
    )
    same = (plain.model.head.weight == kept.model.head.weight).all(1).tolist()
    assert same == [label == "stew" for label in plain.record.labels]


@pytest.mark.slow
def test_a_used_folder_is_never_overwritten(dishes, tmp_path):
    train(dishes, tmp_path, tiny())
    before = (tmp_path / "weights.safetensors").stat().st_mtime_ns
    train(dishes, tmp_path, tiny(cache_gb=0))
    with pytest.raises(RunError, match="epochs is 2, not 3"):
        train(dishes, tmp_path, tiny(epochs=3))
    with pytest.raises(RunError, match="other photos"):
        train(dishes / "train", tmp_path, tiny())
    with pytest.raises(RunError, match="other files"):
        train(dishes, dishes / "val", tiny())
    with RunFolder(tmp_path).claim(), pytest.raises(RunError, match="another run"):
        train(dishes, tmp_path, tiny())
    assert (tmp_path / "weights.safetensors").stat().st_mtime_ns == before


def test_divergence_stops_and_saves_nothing_bad(dishes, tmp_path):
    with pytest.raises(RunError, match="diverged"):
        train(dishes, tmp_path, tiny(lr=1e30))
    assert not (tmp_path / "checkpoint.pt").exists()


def test_a_teacher_that_cannot_serve(dishes, cnn_run, tmp_path):
    with pytest.raises(SettingsError, match="not a run"):
        train(dishes, tmp_path / "run", tiny(teacher=str(tmp_path)))
    with pytest.raises(RunError, match="no teacher at"):
        train(dishes, tmp_path / "run", tiny(teacher=str(tmp_path / "typo")))
    (tmp_path / "names.txt").write_text("\n".join([*DISHES, "stew"]), "utf-8")
    with pytest.raises(DataError, match="does not know 'stew'"):
        train(dishes, tmp_path / "run", tiny(teacher=str(cnn_run)), names=tmp_path / "names.txt")


def test_the_loop_takes_a_methods_updates_in_order(dishes, tmp_path):
    class TwoPlayers(Method):
        def __init__(self, model, settings):
            super().__init__(model, settings)
            self.leader, self.follower = (
                nn.Parameter(torch.zeros(())),
                nn.Parameter(torch.zeros(())),
            )

        def optimizers(self):
            return {
                name: torch.optim.SGD([getattr(self, name)], 0.5) for name in ("leader", "follower")
            }

        def updates(self, batch, progress):
            yield Update("leader", lambda: {"a": (self.leader - 1) ** 2 + self.follower})
            yield Update("follower", lambda: {"b": (self.follower - self.leader) ** 2})

    settings, hardware = tiny(epochs=1), Hardware.choose("cpu")
    photos = [Photo(path, None) for path in sorted(dishes.glob("val/*/0.jpg"))]
    method = TwoPlayers(Classifier("test_resnet", 2, 64, pretrained=False), settings)
    loader = Loader(photos, [], settings, hardware)
    loop.Loop(method, loader, hardware).run(RunFolder(tmp_path), lambda model: {})
    assert (loader.steps, method.leader.item(), method.follower.item()) == (1, 1, 1)


def test_a_frozen_backbone_keeps_its_weights(vit_run, dishes, tmp_path):
    changes = TINY | {"backbone": str(vit_run), "frozen_share": 1}
    after = train(dishes, tmp_path, resolve("train", changes=changes)).model
    before = Run.open(vit_run).model
    torch.testing.assert_close(after.backbone.state_dict(), before.backbone.state_dict())
    assert not torch.equal(after.head.weight, before.head.weight)


def test_a_vit_trains_at_an_early_size_with_the_same_outputs_at_its_own():
    settings = Settings(image_size=98, early_scale=0.67)
    model = Classifier("vit_small_patch14_dinov2", 3, 98, False).eval()
    images = 255 * torch.rand(2, 3, 98, 98)
    before = model(images)[1]
    model.allow_other_sizes()
    torch.testing.assert_close(model(images)[1], before)
    loader = Loader([Photo(EXAMPLE, None)] * 2, [], settings, Hardware.choose(), model.takes)
    sizes = [next(loader.batches(step))[0].images.shape[-1] for step in (0, loader.steps - 1)]
    assert sizes == [56, 98]


def test_balance_draws_small_classes_more_often():
    classes = torch.tensor([0] * 900 + [1] * 100 + [-1] * 200)
    sampler = default_sampler(classes, Settings(balance=0.5, batch_size=40))
    drawn = torch.cat([classes[sampler.indices(step)] for step in range(30, 60)])
    assert torch.bincount(drawn + 1).tolist() == pytest.approx([200, 750, 250], abs=20)


def test_a_run_from_before_a_setting_existed_resumes(dishes, tmp_path):
    settings = resolve("train", changes=TINY)
    train(dishes, tmp_path, settings)
    record = json.loads((tmp_path / "run.json").read_text())
    for key in ("balance", "frozen_share"):
        del record["settings"][key]
    (tmp_path / "run.json").write_text(json.dumps(record))
    (tmp_path / "weights.safetensors").unlink()
    assert train(dishes, tmp_path, settings).record.settings["balance"] == 0


def test_distilling_needs_no_writable_home(dishes, cnn_run, tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("FOODEDGE_CACHE", os.devnull)
    settings = resolve("distill", changes=TINY | {"teacher": str(cnn_run), "epochs": 1})
    assert train(dishes, tmp_path, settings).record.metrics["teacher_val_top1"] > 0.9
    assert "set FOODEDGE_CACHE" in caplog.text


def test_a_second_stage_alternates_sizes_and_keeps_the_adapter(
    dishes, cnn_run, tmp_path, monkeypatch
):
    changes = TINY | {"teacher": str(cnn_run), "epochs": 1}
    train(dishes, tmp_path / "a", resolve("distill", changes=changes))
    sizes, step = [], Loop._train
    monkeypatch.setattr(
        Loop,
        "_train",
        lambda loop, parts: sizes.append(parts[0].images.shape[2]) or step(loop, parts),
    )
    changes |= {"backbone": str(tmp_path / "a"), "head_lr": 1e-9, "seed": 1}
    changes |= {"early_scale": 0.5, "full_size_every": 2, "full_size_share": 0}
    train(dishes, tmp_path / "b", resolve("distill", changes=changes))
    assert sizes == [64, 32, 64, 32]
    first, second = (torch.load(tmp_path / name / "checkpoint.pt")["method"] for name in "ab")
    torch.testing.assert_close(first["adapter.weight"], second["adapter.weight"])
