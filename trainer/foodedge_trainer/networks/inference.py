"""Runs a float model over photos."""

from collections.abc import Callable, Iterable

import numpy as np
import torch
from numpy.typing import NDArray

from foodedge.imaging.resizing import Pixels
from foodedge_trainer.data.loading import T, plain_batches
from foodedge_trainer.networks import Network


@torch.no_grad()
def logits_of(
    model: Network, photos: Iterable[T], prepare: Callable[[T], Pixels]
) -> NDArray[np.float32]:
    """Logits [N, classes], computed where the model is."""
    batches = plain_batches(photos, prepare)
    logits = [model(images.to(model.mean.device))[0].float().cpu() for images in batches]
    return torch.cat(logits or [torch.empty(0, model.classes)]).numpy()
