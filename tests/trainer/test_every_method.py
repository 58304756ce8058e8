"""What holds for all methods: they learn, teach, export, and run on several processes."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import safetensors.torch
import torch

from foodedge import SettingsError
from foodedge_exporters.export import export
from foodedge_trainer.evaluation.evaluate import evaluate
from foodedge_trainer.recipes import resolve
from foodedge_trainer.settings import DistillSettings, Settings
from foodedge_trainer.teachers import teacher
from foodedge_trainer.training import train
from samples import TINY, TINY_NARM, write_dishes

DISCRIMINATIVE = {"method": "discriminative", "cutmix": 1, "photos_per_class": 2}
GAN = {"method": "ssgan", "backbone": "dcgan_32", "image_size": 32, "generator_width": 4}
GAN |= {"labelled_fraction": 0.5, "input_noise": 0.1, "hidden_noise": 0.1}


def methods(teacher):
    taught = {"teacher": str(teacher)}
    return {
        "finetune": ("train", {"auto_augment": True}),
        "narm": ("train", {"method": "narm", **TINY_NARM}),
        "fe-tresnet": ("train", {"method": "fe-tresnet", "backbone": "tresnet_m", "lr": 3e-4}),
        "ssgan": ("train", GAN),
        "distill": ("distill", taught),
        "ptafd": ("distill", {"method": "ptafd", **taught}),
        "discriminative": ("distill", {**DISCRIMINATIVE, **taught}),
    }


def weights(folder):
    return safetensors.torch.load_file(folder / "weights.safetensors")


@pytest.mark.parametrize("name", ["ssgan", "discriminative"])
def test_it_learns_teaches_and_exports(name, dishes, cnn_run, tmp_path):
    command, changes = methods(cnn_run)[name]
    run = tmp_path / "run"
    train(dishes, run, resolve(command, changes=TINY | changes | {"epochs": 12}))
    student = train(dishes, tmp_path / "student", DistillSettings(**TINY, teacher=str(run)))
    assert student.record.metrics["teacher_val_top1"] >= 0.9
    for target, qat_steps in (("openvino", 0), ("trt", 2)):
        export(target, run, dishes, tmp_path / "bundle", precision="int8", qat_steps=qat_steps)
        assert evaluate(tmp_path / "bundle", dishes, tmp_path / "scores")["top1"] >= 0.9


@pytest.mark.slow
def test_fe_tresnet_trains_teaches_and_exports(tmp_path):
    data, run = write_dishes(tmp_path / "data", 4), tmp_path / "run"
    changes = TINY | methods("")["fe-tresnet"][1] | {"epochs": 3, "lr": 1e-2}
    model = train(data, run, resolve("train", changes=changes)).model
    assert all(p.any() for name, p in model.named_parameters() if name.endswith("dca.gate"))
    train(data, tmp_path / "student", DistillSettings(**TINY, teacher=str(run)))
    bundle = export("trt", run, data, tmp_path / "bundle", precision="fp32")
    assert all(result.agreement == 1 for result in bundle.manifest.accuracy)


@pytest.mark.parametrize(
    ("recipe", "students_recipe"),
    [
        ("narm-paper", "ptafd-paper"),
        ("discriminative-control-paper", "discriminative-paper"),
        ("fe-tresnet-paper", None),
        ("ssgan-paper", None),
    ],
)
@pytest.mark.large
def test_a_paper_size_recipe_takes_a_step(recipe, students_recipe, tmp_path):
    data = write_dishes(tmp_path / "data", 3, dishes={"a": (200, 0, 0), "b": (0, 200, 0)})
    step = {"pretrained": False, "epochs": 1, "batch_size": 4}
    runs = [train(data, tmp_path / "first", resolve("train", recipe, step))]
    if students_recipe:
        step["teacher"] = str(tmp_path / "first")
        step |= {"photos_per_class": 2} if recipe.startswith("discriminative") else {}
        runs.append(train(data, tmp_path / "second", resolve("distill", students_recipe, step)))
    for run in runs:
        weight = run.model.head_weights()[0]
        assert weight.any()
        assert weight.isfinite().all()
    shutil.rmtree(tmp_path)  # gigabytes of checkpoints


def test_accumulation_gives_the_whole_batchs_step(dishes, tmp_path, monkeypatch):
    monkeypatch.setattr("foodedge_trainer.data.augment._random_crop", lambda pixels, *_: pixels)
    monkeypatch.setattr("foodedge_trainer.data.augment.mirrored", lambda image: image)
    exact = {"backbone": "test_vit", "optimizer": "sgd", "amp": False, "lr": 0.1}
    exact |= {"colour_jitter": 0, "degraded_share": 0, "epochs": 1}
    for parts in (1, 3):  # 3 does not divide the batch
        train(dishes, tmp_path / str(parts), Settings(**TINY | exact, accumulate=parts))
    torch.testing.assert_close(weights(tmp_path / "3"), weights(tmp_path / "1"), atol=1e-5, rtol=0)
    with pytest.raises(SettingsError, match="too small for 9 parts"):
        train(dishes, tmp_path / "9", Settings(**TINY, accumulate=9))


def test_a_live_teacher_is_fitted_on_a_bounded_sample(dishes, siglip, tmp_path, monkeypatch):
    fitted, fit = [], teacher.fit_head
    monkeypatch.setattr(teacher, "MOST_TO_FIT", 12)
    monkeypatch.setattr(
        teacher, "fit_head", lambda x, y, *rest: fitted.append(y) or fit(x, y, *rest)
    )
    train(dishes, tmp_path, DistillSettings(**TINY, teacher=siglip, teacher_outputs="live"))
    assert fitted[0].bincount().tolist() == [4, 4, 4]


@pytest.fixture(scope="module")
def two_processes(cnn_run, tmp_path_factory):
    """Trains each method on two processes, whole and with a break."""
    root = tmp_path_factory.mktemp("ranks")
    write_dishes(root / "data" / "train", 6)
    write_dishes(root / "data" / "val", 3, seed=1)  # nine photos do not divide by two
    small = TINY | {"batch_size": 8, "amp": False}
    jobs = {name: (command, small | own) for name, (command, own) in methods(cnn_run).items()}
    jobs["plain"] = ("train", small | {"backbone": "test_vit", "optimizer": "sgd", "lr": 0.1})
    (root / "jobs.json").write_text(json.dumps(jobs))
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    torchrun += ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    script = Path(__file__).with_name("on_each_rank.py")
    done = subprocess.run([*torchrun, script, root], capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr[-3000:]
    return root, jobs, done.stdout


@pytest.mark.parametrize("name", methods(""))
def test_two_processes_stay_in_step_and_resume(name, two_processes):
    root, _, _ = two_processes
    first, second = (json.loads((root / f"{name}-{rank}.json").read_text()) for rank in (0, 1))
    assert first["parameters"] == second["parameters"]
    assert len(set(first["parameters"])) == 4
    assert all(a != b for a, b in zip(first["photos"], second["photos"], strict=True))
    assert sorted(first["validated"] + second["validated"]) == sorted(
        map(str, root.glob("data/val/*/*"))
    )
    scores = evaluate(root / name, root / "data", root / "scores")
    assert first["metrics"]["val_top1"] == second["metrics"]["val_top1"] == scores["top1"]
    torch.testing.assert_close(
        weights(root / f"{name}-broken"), weights(root / name), atol=0, rtol=0
    )


def test_two_processes_equal_one_that_accumulates(two_processes, tmp_path):
    root, jobs, _ = two_processes
    train(root / "data", tmp_path, resolve("train", changes=jobs["plain"][1] | {"accumulate": 2}))
    torch.testing.assert_close(weights(tmp_path), weights(root / "plain"), atol=1e-5, rtol=0)


def test_the_command_speaks_once_for_two_processes(two_processes):
    root, _, printed = two_processes
    assert (printed.count("Finished"), printed.count("Next:")) == (2, 1)
    assert len(list(root.glob("seeds/seed-*/predictions.csv"))) == 2
