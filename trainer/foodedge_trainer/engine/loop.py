"""The one loop, for any method: AMP, several processes, the schedule, EMA, logs and resume."""

import copy
import logging
import math
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.optim.swa_utils import get_ema_multi_avg_fn
from torch.utils.tensorboard import SummaryWriter

from foodedge_trainer import distributed as ranks
from foodedge_trainer.data.loading import Batch, Loader
from foodedge_trainer.errors import RunError
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.methods.base import Method, Update
from foodedge_trainer.networks import Network
from foodedge_trainer.progress import percentages, progress_bar
from foodedge_trainer.runs.folder import RunFolder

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
        ranks.copy_first(method.parameters())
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
        """Train from the folder's checkpoint, or from the start, and return the averaged model.

        Of several processes, the first alone uses the folder.
        """
        loader = self.loader
        if state := ranks.from_first(folder.load_checkpoint):
            try:
                self._restore(state)
            except (KeyError, RuntimeError, ValueError) as error:
                raise RunError(
                    f"the checkpoint in {folder.path} is another run's; delete it to start again"
                ) from error
            log.info("Resuming at step %d of %d", self.step, loader.steps)
        validate_every = loader.steps_per_epoch * math.ceil(loader.epochs / MOST_VALIDATIONS)
        saved = time.monotonic()
        with (
            nullcontext() if ranks.rank() else _board(folder, self.step) as board,
            progress_bar("Training", loader.steps, self.step) as advance,
        ):
            for parts in loader.batches(self.step):
                self._train(parts)
                advance(1)
                milestone = self.step % validate_every == 0 or self.step == loader.steps
                save = milestone or time.monotonic() - saved > SECONDS_BETWEEN_CHECKPOINTS
                if not (save or self.step % STEPS_BETWEEN_LOGS == 0):
                    continue
                losses = self._take_losses()
                if save and board:
                    folder.save_checkpoint(self._state())
                saved = time.monotonic() if save else saved
                metrics = validate(self._averaged()) if milestone else {}
                if board:
                    self._log(board, losses | metrics)
                if board and milestone:
                    self._report(board, folder, sum(losses.values()), metrics)
        return self._averaged()

    def _averaged(self) -> Network:
        """The first process's, whose BatchNorm statistics are the ones that are kept."""
        ranks.copy_first(_floats(self.ema))
        return self.ema.train().eval()  # `train` clears the biases that some backbones cache

    def _train(self, parts: list[Batch]) -> None:
        settings, steps = self.method.settings, self.loader.steps
        torch.manual_seed(hash((settings.seed, self.step)) + ranks.rank())  # for dropout and such
        factor = rate_factor(self.step, steps, settings.warmup_share)
        if settings.frozen_share:
            self.method.model.backbone.requires_grad_(self.step >= settings.frozen_share * steps)
        self.method.train()
        planned = [self.method.updates(part, self.step / steps) for part in parts]
        for updates in zip(*planned, strict=True):
            optimizer = self.optimizers[updates[0].optimizer]
            optimizer.zero_grad()
            for part, update in zip(parts, updates, strict=True):
                self._add_gradients(update, len(part.labels) / self.loader.batch_size)
            parameters = [p for group in optimizer.param_groups for p in group["params"]]
            ranks.add_up(p.grad for p in parameters if p.grad is not None)
            self.scaler.unscale_(optimizer)
            torch.nn.utils.clip_grad_norm_(parameters, MAX_GRADIENT_NORM, foreach=True)
            for group in optimizer.param_groups:
                group["lr"] = group["peak_lr"] * factor
            self.scaler.step(optimizer)
            self.scaler.update()
        self.step += 1
        span = max(min(settings.ema_share * steps, self.step), 1)
        get_ema_multi_avg_fn(1 - 1 / span)(_floats(self.ema), _floats(self.method.model), 0)

    def _add_gradients(self, update: Update, share_of_batch: float) -> None:
        with self.hardware.autocast():
            losses = update.losses()
        self.scaler.scale(share_of_batch * torch.stack(list(losses.values())).sum()).backward()
        for name, loss in losses.items():
            self._losses[name].append(loss.detach())

    def _take_losses(self) -> Metrics:
        """Means since the last call. Encoding them waits for a GPU, so it is not done each step."""
        means = {f"loss/{k}": torch.stack(v).mean().item() for k, v in self._losses.items()}
        self._losses.clear()
        finite = all(map(math.isfinite, means.values()))
        if not (finite and torch.nn.utils.get_total_norm(_floats(self.ema)).isfinite()):
            raise RunError(
                f"training diverged by step {self.step}, and the last good checkpoint is kept; "
                "try a lower --lr in a new folder"
            )
        return means

    def _log(self, board: SummaryWriter, scalars: Metrics) -> None:
        rates = {f"lr/{k}": v.param_groups[0]["lr"] for k, v in self.optimizers.items()}
        for name, value in (scalars | rates).items():
            board.add_scalar(name, value, self.step)

    def _report(
        self, board: SummaryWriter, folder: RunFolder, loss: float, metrics: Metrics
    ) -> None:
        for name, picture in self.method.pictures(self.ema).items():
            folder.save_picture(name, picture)
            board.add_image(name, np.asarray(picture), self.step, dataformats="HWC")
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


def _board(folder: RunFolder, step: int) -> SummaryWriter:
    return SummaryWriter(folder.path / "logs", purge_step=step + 1)


def _floats(model: Network) -> list[Tensor]:
    return [t.data for t in (*model.parameters(), *model.buffers()) if t.is_floating_point()]
