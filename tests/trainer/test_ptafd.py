from functools import partial

import pytest
import torch

from foodedge import Recognizer
from foodedge_exporters.export import export
from foodedge_trainer.cli import main
from foodedge_trainer.methods import ptafd
from foodedge_trainer.methods.ptafd import feature_map_loss
from foodedge_trainer.settings import PtafdSettings
from foodedge_trainer.teachers.encoder import RunEncoder
from foodedge_trainer.training import train
from samples import TINY, one_error_line


def test_feature_map_loss_by_hand():
    """The teacher's channel is 1 in one photo and 5 in the other, so -1 and 1 when standardised."""
    teacher = torch.tensor([1.0, 5.0]).view(2, 1, 1, 1).expand(2, 1, 4, 4)
    checkered = torch.tensor([[0.5, -0.5], [-0.5, 0.5]])
    student = torch.stack([checkered - 1, checkered + 1])[:, None]
    loss = partial(feature_map_loss, torch.nn.Identity())
    assert loss(student, teacher, 1).item() == pytest.approx(0.25, abs=1e-4)
    assert loss(student, teacher, 2).item() == pytest.approx(0, abs=1e-4)  # pooled to one position
    assert loss(student.flip(0), teacher, 2).item() == pytest.approx(4, abs=1e-4)


def test_both_schedules_and_both_phases(dishes, narm_run, tmp_path, monkeypatch):
    maps, logits, asked = [], [], []

    def spy(owner, name, record):
        original = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args: record(*args) or original(*args))

    spy(ptafd, "feature_map_loss", lambda _, own, __, t: maps.append((own.shape[-1], t)))
    spy(ptafd, "logit_loss", lambda own, _, t: logits.append(t) if own.shape[1] == 3 else None)
    spy(RunEncoder, "embed", lambda *args: asked.append("teacher"))
    spy(ptafd.Ptafd, "label_loss", lambda *args: asked.append("labels"))
    changes = {"epochs": 5, "batch_size": 72, "early_scale": 1, "teacher": str(narm_run)}
    settings = PtafdSettings(**TINY | changes)
    train(dishes, tmp_path, settings)
    assert logits == pytest.approx([0.5, 0.875, 1.25, 1.625])
    assert [side for side, _ in maps] == [8, 4, 2] * 4
    assert [t for _, t in maps[::3]] == pytest.approx([4, 3.25, 2.5, 1.75])
    assert asked[-9:] == ["teacher", "labels"] * 4 + ["labels"]


def test_a_student_of_another_backbone_learns_and_exports(dishes, narm_run, tmp_path):
    changes = {"backbone": "test_efficientnet", "image_size": 96, "teacher": str(narm_run)}
    run = train(dishes, tmp_path / "run", PtafdSettings(**TINY | changes | {"epochs": 12}))
    assert run.record.metrics["val_top1"] >= 0.9
    export("openvino", tmp_path / "run", dishes, tmp_path / "bundle")
    photo = dishes / "test" / "pea_soup" / "0.jpg"
    assert Recognizer(tmp_path / "bundle").predict(photo).label == "pea_soup"


def test_it_needs_a_teacher_with_feature_maps(dishes, siglip, tmp_path, capsys):
    flags = f"--recipe ptafd --no-pretrained --teacher {siglip} --data {dishes} --out {tmp_path}"
    assert main(["distill", *flags.split()]) == 1
    assert "gives no feature maps" in one_error_line(capsys)
