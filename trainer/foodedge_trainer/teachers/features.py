"""The feature maps of a bundle's frozen encoder."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from foodedge.backends import open_backend
from foodedge.bundles.bundle import FEATURES, INPUT, Bundle
from foodedge.bundles.graph import Graph
from foodedge.errors import SettingsError
from foodedge.imaging.resizing import Pixels
from foodedge_trainer.data.loading import as_images
from foodedge_trainer.hardware import Hardware


class FrozenEncoder:
    """Runs the bundle's graph, as the SDK does, or else its float `model` in torch."""

    def __init__(self, bundle: Bundle, hardware: Hardware, model: Any = None) -> None:
        self._hardware, self._model = hardware, model and model.to(hardware.device)
        size = bundle.manifest.preprocessing.size
        if not model:
            self._backend = open_backend(Graph(bundle), "openvino")[1]
        try:
            _, side, _, channels = self([np.zeros((size, size, 3), np.uint8)]).shape
        except (AttributeError, KeyError):
            raise SettingsError(
                f"{bundle.folder} has no feature map for a detector; use `base`, or an export of it"
            ) from None
        self.shape = (side, channels)

    @torch.no_grad()
    def __call__(self, images: Sequence[Pixels]) -> Tensor:
        """[B, rows, columns, channels], on the hardware's device."""
        device = self._hardware.device
        if self._model:
            with self._hardware.autocast():
                features: Tensor = self._model.feature_map(as_images(images, device))
            return features.float()
        outputs = (
            self._backend.run({INPUT: x[None]}, bulk=True, outputs=[FEATURES]) for x in images
        )
        return torch.from_numpy(np.concatenate([found[FEATURES] for found in outputs])).to(device)
