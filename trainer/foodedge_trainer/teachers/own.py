"""One of the user's runs, or a shipped model, as a teacher."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from foodedge.foods.names import name_key
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.networks import Network
from foodedge_trainer.runs.run import Run
from foodedge_trainer.teachers.encoder import Encoder


class RunEncoder(Encoder):
    network: Network
    head_is_trained = True

    def __init__(self, run: Run, hardware: Hardware) -> None:
        self._run, self._hardware = run, hardware
        self.network = run.model.to(hardware.device).requires_grad_(False)
        self.preprocessing = run.record.preprocessing
        self.identity = self.fingerprint
        self.terms = run.record.terms

    @torch.no_grad()
    def embed(self, images: Tensor) -> Tensor:
        with self._hardware.autocast():
            features: Tensor = self.network(images.to(self._hardware.device))[1]
        return features.float()

    def known_head(self, labels: Sequence[str], names: Sequence[str]) -> nn.Linear | None:
        own = self._run.record.labels
        knows_all = set(map(name_key, labels)) <= set(map(name_key, own))
        return self._run.model.head_for(own, labels) if knows_all else None
