"""Adjustments to the trained weights, before they are stored."""

from collections.abc import Callable

import torch
from torch import Tensor

from foodedge.errors import SettingsError
from foodedge_trainer.methods.losses import log_prior
from foodedge_trainer.networks import Classifier, Network
from foodedge_trainer.runs import is_ours
from foodedge_trainer.settings import Settings


def finisher(start: Network, settings: Settings, classes: Tensor) -> Callable[[Network], None]:
    """Made before training, so that it can keep the starting weights and refuse in time."""
    if settings.start_share and not is_ours(settings.backbone):
        raise SettingsError("start_share needs a run to start from; give --backbone RUN")
    if settings.rare_boost and not isinstance(start, Classifier):
        raise SettingsError("rare_boost needs a plain linear head, which this method lacks")
    kept = {k: v.clone() for k, v in start.state_dict().items()} if settings.start_share else {}
    is_new = ~start.head_weights()[0].any(1)  # such a class has nothing to be averaged with

    @torch.no_grad()
    def finish(model: Network) -> None:
        learnt = [part[is_new] for part in model.head_weights()]
        for name, value in model.state_dict().items():
            if name in kept and value.is_floating_point():
                value.lerp_(kept[name].to(value), settings.start_share)
        for part, rows in zip(model.head_weights(), learnt, strict=True):
            part[is_new] = rows
        if settings.rare_boost:
            bias, sizes = model.head_weights()[1], log_prior(classes, model.classes)
            bias -= settings.rare_boost * (sizes - sizes.mean()).to(bias)

    return finish
