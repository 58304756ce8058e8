"""benchmarks/papers: its tables hold, it chooses on val/ alone, and it runs from end to end."""

import importlib
import subprocess
import sys

import numpy as np
import pytest
import torch

from samples import ROOT, write_dishes

BENCHMARK = ROOT / "benchmarks/papers"
TINY_TABLE = """
sigmas = [0, 0.1]
[settings]
backbone = "test_resnet"
pretrained = false
image_size = 32
epochs = 12
batch_size = 12
first_layer_rate = 1
[arms.control]
title = "plain"
attempts.stuck = { lr = 1e-9, head_lr = 1e-9 }
attempts.learning = { lr = 3e-3, head_lr = 1e-2 }
[arms.student]
title = "taught"
like = "control"
teacher = "control"
against = "control"
settings = { method = "distill", embedding_weight = 0 }
"""


@pytest.fixture
def module(monkeypatch):
    monkeypatch.syspath_prepend(BENCHMARK)
    return importlib.import_module


@pytest.mark.parametrize("file", sorted(BENCHMARK.glob("tables/*.toml")), ids=lambda f: f.stem)
def test_a_table_has_valid_settings_and_chooses_by_val(file, module, tmp_path):
    plans, settings_of = module("plan"), module("trial").settings_of
    plan = plans.Plan(file, [1, 2], results := plans.Results(tmp_path, ""))
    while waiting := next(plan.waiting(), None):
        trial, count = waiting[1], len(plan.table.sigmas)
        settings_of(trial.values)
        ever_worse = "1" * (99 - len(results)) + "0" * len(results)
        val = [len(results) / 100] * count
        results.add(plans.Result(trial.key, trial.name, 1, 1, val, [ever_worse] * count))
    report = module("report").markdown(plans.Plan(file, [1, 2], plans.Results(tmp_path, "")))
    for name, arm in plan.table.arms.items():
        assert plan.chosen(name) == list(arm.attempts or [""])[-1]
        assert f"| {arm.title} | 2 |" in report


def test_crops_lie_inside_the_photo_and_half_are_mirrored(module):
    ramp = torch.arange(64, dtype=torch.uint8).view(1, 1, 64, 1).expand(200, 64, 64, 3)
    rows = module("trial").random_crops(ramp, 16, 0.3, np.random.default_rng(0))[:, 0, 0]
    assert rows.diff().std(1).max() < 1e-3
    widths = rows.diff().mean(1) * 16 / 64
    assert (0.3 * 3 / 4) ** 0.5 <= widths.abs().min() < widths.abs().max() <= 1.001
    assert 70 < (widths < 0).sum() < 130


@pytest.mark.slow
def test_the_command_trains_reports_and_resumes(tmp_path):
    for seed, (split, count) in enumerate({"train": 12, "val": 3, "test": 3}.items()):
        write_dishes(tmp_path / "photos" / split, count, seed)
    (tmp_path / "tiny.toml").write_text(TINY_TABLE)
    command = [sys.executable, BENCHMARK, "photos", "out", "--tables", "tiny.toml", "--seeds", "1"]
    first, again = (
        subprocess.run(command, cwd=tmp_path, capture_output=True, text=True) for _ in range(2)
    )
    assert first.returncode == 0, first.stderr
    assert "| plain | **learning** | 100.0 |" in first.stdout
    assert "| taught | 1 | 100.0 | +0.0 (+0.0 to +0.0) |" in first.stdout
    assert (again.stdout, again.stderr) == (first.stdout, "")
