import math

import pytest
import torch

from foodedge import Recognizer
from foodedge_exporters.export import export
from foodedge_trainer.cli import main
from foodedge_trainer.methods import ptafd
from foodedge_trainer.methods.ptafd import feature_map_loss
from foodedge_trainer.runs.folder import RunFolder
from foodedge_trainer.settings import PtafdSettings
from foodedge_trainer.teachers.encoder import RunEncoder
from foodedge_trainer.training import train
from samples import TINY, one_error_line


def test_feature_map_loss_by_hand():
    teacher = torch.zeros(1, 2, 2, 2)
    teacher[0, 0, 0, 0] = 2 * math.log(3)  # 3:1:1:1 at a temperature of 2, in one channel of two
    divergence = math.log(2) / 2 + math.log(4 / 6) / 2
    for student in (torch.zeros(1, 2, 2, 2), torch.zeros(1, 2, 4, 4)):
        assert feature_map_loss(student, teacher, 2).item() == pytest.approx(4 * divergence / 2)


def test_both_schedules_and_both_phases(dishes, narm_run, tmp_path, monkeypatch):
    maps, logits, asked = [], [], []

    def spy(owner, name, record):
        original = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args: record(*args) or original(*args))

    spy(ptafd, "feature_map_loss", lambda own, _, t: maps.append((own.shape[-1], t)))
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


@pytest.mark.parametrize(
    ("backbone", "size", "adapters"), [("test_resnet", 64, 0), ("test_efficientnet", 96, 3)]
)
def test_a_student_learns_and_exports(dishes, narm_run, tmp_path, backbone, size, adapters):
    changes = {"backbone": backbone, "image_size": size, "epochs": 12, "teacher": str(narm_run)}
    run = train(dishes, tmp_path / "run", PtafdSettings(**TINY | changes))
    assert run.record.metrics["val_top1"] >= 0.9
    trained = RunFolder(tmp_path / "run").load_checkpoint()["method"]
    assert sum(name.startswith("adapters") for name in trained) == adapters
    export("openvino", tmp_path / "run", dishes, tmp_path / "bundle")
    photo = dishes / "test" / "pea_soup" / "0.jpg"
    assert Recognizer(tmp_path / "bundle").predict(photo).label == "pea_soup"


def test_it_needs_a_run_as_its_teacher(dishes, tmp_path, capsys):
    flags = ["--recipe", "ptafd", "--no-pretrained", "--data", str(dishes), "--out", str(tmp_path)]
    assert main(["distill", *flags]) == 1
    assert "give --teacher RUN" in one_error_line(capsys)
