"""Weighted multi-granularity fusion: how the NARM teacher is trained."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
import torch
import torch.nn.functional as F
from PIL import Image
from torch import Tensor

from foodedge_trainer.data.augment import add_noise
from foodedge_trainer.data.loading import Batch
from foodedge_trainer.methods.base import Losses, Supervised, Update
from foodedge_trainer.networks import Narm, Network
from foodedge_trainer.pictures import picture_grid
from foodedge_trainer.settings import NarmSettings


class Wmf(Supervised):
    model: Narm
    settings: NarmSettings

    def __init__(self, model: Narm, settings: NarmSettings, classes: Tensor, shown: Tensor) -> None:
        """`shown` are the images that the run's picture restores."""
        super().__init__(model, settings, classes)
        self.shown = shown

    def updates(self, batch: Batch, progress: float) -> Iterator[Update]:
        """One for each stage, shallow to deep, and then one for the fused map."""
        units = range(len(self.model.recognition))
        clean = self.model.normalise(batch.clean())
        for group in [[unit] for unit in units] if self.settings.stepwise else [list(units)]:
            yield Update("main", partial(self._losses, batch, clean, group))

    def _losses(self, batch: Batch, clean: Tensor, units: Sequence[int]) -> Losses:
        model, settings, losses = self.model, self.settings, {}
        stage_units = settings.stages if settings.stage_units else 0
        maps = model.maps(batch.images, units[-1] + 1 if units[-1] < stage_units else 0)
        for unit in units:
            label = self.label_loss(batch, model.recognise(unit, maps)[0])
            if unit == stage_units:
                losses["fused/label"] = label
                continue
            losses[f"stage{unit + 1}/label"] = settings.recognition_weight * label
            if settings.restoration:
                error = F.mse_loss(model.restore(unit, maps, batch.images).float(), clean)
                losses[f"stage{unit + 1}/restoration"] = settings.restoration_weight * error
        return losses

    @torch.no_grad()
    def pictures(self, model: Network) -> dict[str, Image.Image]:
        if not (isinstance(model, Narm) and model.restoration):
            return {}
        clean = self.shown.to(model.mean.device)
        noisy = add_noise(clean, self.settings.noise, 1, np.random.default_rng(0))
        maps = model.maps(noisy)
        changed = {f"Noise {self.settings.noise:g}": noisy}
        for stage in range(model.stages.count):
            restored = model.restore(stage, maps, noisy) * model.std + model.mean
            changed[f"Restored, stage {stage + 1}"] = restored.clamp(0, 255)
        titles = [f"{name}\nPSNR {_psnr(x, clean):.1f} dB" for name, x in changed.items()]
        return {"restored": picture_grid([clean, *changed.values()], ["Clean", *titles])}


def _psnr(images: Tensor, clean: Tensor) -> float:
    return -10 * F.mse_loss(images / 255, clean / 255).log10().item()
