"""The one loop, for any method: AMP, several processes, the schedule, EMA, logs and resume."""

import copy
import logging
import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from typing import Any, Protocol

import numpy as np
import torch
from torch import Tensor
from torch.nn.parallel import DistributedDataParallel
from torch.optim.swa_utils import get_ema_multi_avg_fn
from torch.utils.tensorboard import SummaryWriter

from foodedge_trainer import distributed as ranks
from foodedge_trainer.data.loading import Batch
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

Metrics = dict[str, float]


class Batches(Protocol):
    """What the loop needs of a loader."""

    batch_size: int
    steps: int
    steps_per_epoch: int
    epochs: int

    def batches(self, first_step: int) -> Iterator[list[Batch]]: ...


def rate_factor(method: Method, step: int, steps: int) -> float:
    """A linear rise to 1, and then the method's decay."""
    warmup = round(steps * method.settings.warmup_share)
    return (
        (step + 1) / warmup if step < warmup else method.decay((step - warmup) / (steps - warmup))
    )


class Loop:
    def __init__(self, method: Method, loader: Batches, hardware: Hardware) -> None:
        hardware.prepare(method)
        self.parallel: Any = method
        if ranks.count() > 1:  # an update may reach only some of the parameters
            self.parallel = DistributedDataParallel(method, find_unused_parameters=True)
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
        ranks.copy_first(self.ema.buffers())
        return self.ema.train().eval()  # `train` clears the biases that some backbones cache

    def _train(self, parts: list[Batch]) -> None:
        settings, steps = self.method.settings, self.loader.steps
        torch.manual_seed(hash((settings.seed, self.step)) + ranks.rank())  # for dropout and such
        factor = rate_factor(self.method, self.step, steps)
        if settings.frozen_share:
            self.method.model.backbone.requires_grad_(self.step >= settings.frozen_share * steps)
        self.method.train()
        planned = [self.method.updates(part, self.step / steps) for part in parts]
        for updates in zip(*planned, strict=True):
            optimizer = self.optimizers[updates[0].optimizer]
            self.method.zero_grad()
            for part, update in zip(parts, updates, strict=True):
                # Gradients are averaged over the processes, once, with the last part.
                waits = ranks.count() > 1 and part is not parts[-1]
                with self.parallel.no_sync() if waits else nullcontext():
                    share = len(part.labels) / self.loader.batch_size
                    self._add_gradients(update, share * ranks.count())
            parameters = [p for group in optimizer.param_groups for p in group["params"]]
            self.scaler.unscale_(optimizer)
            torch.nn.utils.clip_grad_norm_(parameters, self.method.max_gradient_norm, foreach=True)
            for group in optimizer.param_groups:
                group["lr"] = group["peak_lr"] * factor
            self.scaler.step(optimizer)
            self.scaler.update()
        self.step += 1
        span = max(min(settings.ema_share * steps, self.step), 1)
        get_ema_multi_avg_fn(1 - 1 / span)(_floats(self.ema), _floats(self.method.model), 0)

    def _add_gradients(self, update: Update, weight: float) -> None:
        with self.hardware.autocast(), self.hardware.attention_for_training():
            losses = self.parallel(update)
        self.scaler.scale(weight * torch.stack(list(losses.values())).sum()).backward()
        for name, loss in losses.items():
            self._losses[name].append(loss.detach())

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
        epoch = math.ceil(self.step / self.loader.steps_per_epoch)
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
