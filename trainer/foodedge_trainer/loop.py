"""The one training loop: AMP, the schedule, EMA, logs, checkpoints and resume, for any method."""

import copy
import logging
import math
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.optim.swa_utils import get_ema_multi_avg_fn
from torch.utils.tensorboard import SummaryWriter

from foodedge_trainer.errors import RunError
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.loading import Batch, Loader
from foodedge_trainer.methods.base import Method
from foodedge_trainer.networks import Network
from foodedge_trainer.progress import percentages, progress_bar
from foodedge_trainer.run_folder import RunFolder

log = logging.getLogger(__name__)

SECONDS_BETWEEN_CHECKPOINTS = 60
STEPS_BETWEEN_LOGS = 50
MOST_VALIDATIONS = 20
MAX_GRADIENT_NORM = 5.0

Metrics = dict[str, float]


def rate_factor(step: int, steps: int, warmup_share: float) -> float:
    """A linear rise to 1, and a cosine fall to 0."""
    warmup = round(steps * warmup_share)
    if step < warmup:
        return (step + 1) / warmup
    return (1 + math.cos(math.pi * (step - warmup) / (steps - warmup))) / 2


class Loop:
    def __init__(self, method: Method, loader: Loader, hardware: Hardware) -> None:
        hardware.place(method)
        self.method, self.loader, self.hardware = method, loader, hardware
        self.step = 0
        self.ema = copy.deepcopy(method.model).eval().requires_grad_(False)
        self.optimizers = method.optimizers()
        self.scaler = torch.GradScaler(
            hardware.device.type, enabled=hardware.dtype == torch.float16
        )
        for optimizer in self.optimizers.values():
            for group in optimizer.param_groups:
                group["peak_lr"] = group["lr"]
        self._losses: defaultdict[str, list[Tensor]] = defaultdict(list)

    def run(self, folder: RunFolder, validate: Callable[[Network], Metrics]) -> Network:
        """Train from the folder's checkpoint, or from the start, and return the averaged model."""
        loader = self.loader
        if state := folder.load_checkpoint():
            self._restore(state)
            log.info("Resuming at step %d of %d", self.step, loader.steps)
        validate_every = loader.steps_per_epoch * math.ceil(loader.epochs / MOST_VALIDATIONS)
        saved = time.monotonic()
        with (
            SummaryWriter(folder.path / "logs", purge_step=self.step + 1) as board,
            progress_bar("Training", loader.steps, self.step) as advance,
        ):
            for batch in loader.batches(self.step):
                self._train(batch)
                advance(1)
                milestone = self.step % validate_every == 0 or self.step == loader.steps
                save = milestone or time.monotonic() - saved > SECONDS_BETWEEN_CHECKPOINTS
                if not (save or self.step % STEPS_BETWEEN_LOGS == 0):
                    continue
                scalars = self._take_losses()
                if save:
                    folder.save_checkpoint(self._state())
                    saved = time.monotonic()
                if milestone:
                    metrics = validate(self._averaged())
                    self._report(sum(scalars.values()), metrics)
                    scalars |= metrics
                    for name, picture in self.method.pictures(self._averaged()).items():
                        folder.save_picture(name, picture)
                        board.add_image(name, np.asarray(picture), self.step, dataformats="HWC")
                rates = {f"lr/{k}": v.param_groups[0]["lr"] for k, v in self.optimizers.items()}
                for name, value in (scalars | rates).items():
                    board.add_scalar(name, value, self.step)
        return self._averaged()

    def _averaged(self) -> Network:
        return self.ema.train().eval()  # `train` clears the biases that some backbones cache

    def _train(self, batch: Batch) -> None:
        settings, steps = self.method.settings, self.loader.steps
        torch.manual_seed(hash((settings.seed, self.step)))  # for dropout and the like
        factor = rate_factor(self.step, steps, settings.warmup_share)
        self.method.train()
        for update in self.method.updates(batch, self.step / steps):
            optimizer = self.optimizers[update.optimizer]
            with self.hardware.autocast():
                losses = update.losses()
            optimizer.zero_grad()
            self.scaler.scale(torch.stack(list(losses.values())).sum()).backward()
            self.scaler.unscale_(optimizer)
            parameters = [p for group in optimizer.param_groups for p in group["params"]]
            torch.nn.utils.clip_grad_norm_(parameters, MAX_GRADIENT_NORM, foreach=True)
            for group in optimizer.param_groups:
                group["lr"] = group["peak_lr"] * factor
            self.scaler.step(optimizer)
            self.scaler.update()
            for name, loss in losses.items():
                self._losses[name].append(loss.detach())
        self.step += 1
        span = max(min(settings.ema_share * steps, self.step), 1)
        get_ema_multi_avg_fn(1 - 1 / span)(_floats(self.ema), _floats(self.method.model), 0)

    def _take_losses(self) -> Metrics:
        """Means since the last call. Reading them waits for a GPU, so it is not done each step."""
        means = {f"loss/{k}": torch.stack(v).mean().item() for k, v in self._losses.items()}
        self._losses.clear()
        finite = all(map(math.isfinite, means.values()))
        if not (finite and torch.nn.utils.get_total_norm(_floats(self.ema)).isfinite()):
            raise RunError(
                f"training diverged by step {self.step}, and the last good checkpoint is kept; "
                "try a lower --lr in a new folder"
            )
        return means

    def _report(self, loss: float, metrics: Metrics) -> None:
        epoch = self.step // self.loader.steps_per_epoch
        log.info("Epoch %d/%d: loss %.3f%s", epoch, self.loader.epochs, loss, percentages(metrics))

    def _parts(self) -> dict[str, Any]:
        optimizers = {f"optimizer/{name}": part for name, part in self.optimizers.items()}
        return {"method": self.method, "ema": self.ema, "scaler": self.scaler, **optimizers}

    def _state(self) -> dict[str, Any]:
        return {"step": self.step} | {
            name: part.state_dict() for name, part in self._parts().items()
        }

    def _restore(self, state: dict[str, Any]) -> None:
        self.step = state["step"]
        for name, part in self._parts().items():
            if state[name]:  # a scaler that was off has no state
                part.load_state_dict(state[name])


def _floats(model: Network) -> list[Tensor]:
    return [t.data for t in (*model.parameters(), *model.buffers()) if t.is_floating_point()]
