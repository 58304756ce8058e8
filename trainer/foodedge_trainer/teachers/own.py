"""One of the user's runs, or a shipped model, as a teacher."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn

from foodedge.imaging.images import Preprocessing
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.networks import Network
from foodedge_trainer.teachers.encoder import Encoder


class RunEncoder(Encoder):
    network: Network

    def __init__(
        self,
        network: Network,
        preprocessing: Preprocessing,
        rows_of: Callable[[Sequence[str]], list[int | None]],
        hardware: Hardware,
    ) -> None:
        """`rows_of` finds labels in the network's head."""
        self.network = network.to(hardware.device).requires_grad_(False)
        self.preprocessing, self._rows_of, self._hardware = preprocessing, rows_of, hardware
        self.identity = self.fingerprint
        self.head_is_trained = not network.scores_by_embedding

    @torch.no_grad()
    def embed(self, images: Tensor) -> Tensor:
        with self._hardware.autocast():
            features: Tensor = self.network(images.to(self._hardware.device))[1]
        return features.float()

    def known_head(self, labels: Sequence[str], names: Sequence[str]) -> nn.Linear | None:
        rows = self._rows_of(labels)
        return None if None in rows else self.network.head_for(rows)
