"""Weight averaging with the starting run (WiSE-FT), and logit adjustment, after training."""

import copy
from collections.abc import Callable

import torch
from torch import Tensor

from foodedge.errors import SettingsError
from foodedge_trainer.config import Settings
from foodedge_trainer.losses import log_prior
from foodedge_trainer.networks import Classifier, Network
from foodedge_trainer.runs.sources import kind_of


def final_adjustment(
    start: Network, settings: Settings, classes: Tensor
) -> Callable[[Network], None]:
    """Made before training, so that it can keep the starting weights and refuse in time."""
    if settings.start_share and not kind_of(settings.backbone):
        raise SettingsError("start_share needs a run to start from; give --backbone RUN")
    if settings.rare_boost and not isinstance(start, Classifier):
        raise SettingsError("rare_boost needs a plain linear head, which this method lacks")
    kept = copy.deepcopy(start) if settings.start_share else None

    @torch.no_grad()
    def adjust(model: Network) -> None:
        if kept:
            _blend(model, kept.to(model.mean.device), settings.start_share)
        if settings.rare_boost:
            bias, sizes = model.head_weights()[1], log_prior(classes, model.classes)
            bias -= settings.rare_boost * (sizes - sizes.mean()).to(bias)

    return adjust


def _blend(model: Network, start: Network, share: float) -> None:
    is_new = ~start.head_weights()[0].any(1)  # such a class has nothing to be averaged with
    for blank, learnt in zip(start.head_weights(), model.head_weights(), strict=True):
        blank[is_new] = learnt[is_new]
    earlier = start.state_dict()
    for name, value in model.state_dict().items():
        if value.is_floating_point():
            value.lerp_(earlier[name], share)
