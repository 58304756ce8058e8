"""Run by torchrun: trains each job whole, then with a break, and writes down what this rank saw."""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path

import torch

from foodedge_trainer import training
from foodedge_trainer.cli import main
from foodedge_trainer.engine import loop
from foodedge_trainer.recipes import resolve

root, rank = Path(sys.argv[1]), os.environ["RANK"]
take_step, logits_of = loop.Loop._train, training.logits_of
seen, stop_at = {}, None


def watched_step(self, parts):
    if self.step == stop_at:
        raise KeyboardInterrupt
    take_step(self, parts)
    total = torch.stack([p.double().abs().sum() for p in self.method.parameters()]).sum()
    seen.setdefault("parameters", []).append(total.item())
    seen.setdefault("photos", []).append(parts[0].indices.tolist())


def watched_validation(model, paths, prepare):
    seen["validated"] = list(map(str, paths))
    return logits_of(model, paths, prepare)


loop.Loop._train, training.logits_of = watched_step, watched_validation
for name, (command, changes) in json.loads((root / "jobs.json").read_text()).items():
    settings, seen = resolve(command, changes=changes), {}

    def train(folder, settings=settings):
        # The second rank's folder is never made, as on another machine.
        return training.train(root / "data", root / (folder if rank == "0" else "none"), settings)

    metrics = train(name).record.metrics
    (root / f"{name}-{rank}.json").write_text(json.dumps(seen | {"metrics": metrics}))
    stop_at = 3
    with suppress(KeyboardInterrupt):
        train(f"{name}-broken")
    stop_at = None
    train(f"{name}-broken")

assert not (root / "none").exists()
flags = "--backbone test_resnet --no-pretrained --image-size 32 --epochs 1 --device cpu --seeds 1 2"
sys.exit(main(["train", *flags.split(), f"--data={root / 'data'}", f"--out={root / 'seeds'}"]))
