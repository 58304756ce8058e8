"""A run from a stranger, or one that has been damaged."""

import json
import os
import shutil

import pytest
import torch

from foodedge_trainer.errors import RunError
from foodedge_trainer.recipes import resolve
from foodedge_trainer.runs.run import Run
from foodedge_trainer.training import train
from samples import DISHES, ROOT, TINY


@pytest.fixture
def run(cnn_run, tmp_path):
    return shutil.copytree(cnn_run, tmp_path / "run")


def edit(run, **changes):
    (run / "run.json").write_text(json.dumps(json.loads((run / "run.json").read_text()) | changes))


def flip_a_bit(path):
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 1
    path.write_bytes(content)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_each_released_format_opens(version):
    run = Run.open(ROOT / f"tests/formats/run-{version}")
    images = torch.tensor([DISHES[label] for label in run.record.labels]).view(3, 3, 1, 1).float()
    assert run.model(images.expand(3, 3, 64, 64))[0].argmax(1).tolist() == [0, 1, 2]
    assert len(run.trained_on) == (72 * 32 if version == 3 else 0)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"version": 99}, "upgrade foodedge"),
        ({"format": "other"}, "its format is 'other'"),
        ({"backbone": "resnet10t"}, "cannot read the run"),
        ({"backbone": "no_such_network"}, "cannot load the backbone"),
        ({"backbone": "local-dir:.."}, "lies outside it"),
        ({"backbone": "hf-hub:someone/something"}, "lies outside it"),
    ],
)
def test_a_foreign_record(run, changes, words):
    edit(run, **changes)
    with pytest.raises(RunError, match=words):
        Run.open(run)


def test_timms_own_hub_name_needs_no_hub(run):
    edit(run, backbone="hf-hub:timm/test_resnet")
    assert Run.open(run).record.backbone == "test_resnet"


def test_a_run_from_a_folders_weights_opens_without_that_folder(run, dishes, tmp_path):
    from timm.models._hub import save_for_hf

    save_for_hf(Run.open(run).model.backbone, tmp_path / "start", safe_serialization=True)
    changes = {"backbone": f"local-dir:{tmp_path / 'start'}", "pretrained": True, "epochs": 1}
    train(dishes, tmp_path / "out", resolve("train", changes=TINY | changes))
    shutil.rmtree(tmp_path / "start")
    assert Run.open(tmp_path / "out").record.backbone == "test_resnet"


@pytest.mark.parametrize("name", ["weights.safetensors", "trained-on.bin"])
def test_one_wrong_bit_is_noticed(run, name):
    flip_a_bit(run / name)
    with pytest.raises(RunError, match="wrong checksum"):
        Run.open(run)


def test_weights_are_not_read_through_a_link_out_of_the_folder(run, tmp_path):
    weights = run / "weights.safetensors"
    weights.symlink_to(weights.rename(tmp_path / "elsewhere"))
    with pytest.raises(RunError, match="link out of its folder"):
        Run.open(run)


@pytest.mark.parametrize("kind", ["bit", "foreign", "code"])
def test_a_bad_checkpoint_is_named_and_runs_no_code(run, dishes, tmp_path, kind):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    settings, checkpoint = Run.open(run).record.resolved_settings(), run / "checkpoint.pt"
    (run / "weights.safetensors").unlink()
    if kind == "bit":
        flip_a_bit(checkpoint)
    else:
        torch.save({"epoch": 3 if kind == "foreign" else Trap()}, checkpoint)
    with pytest.raises(RunError, match=r"checkpoint.*delete it"):
        train(dishes, run, settings)
    assert not (tmp_path / "ran").exists()
