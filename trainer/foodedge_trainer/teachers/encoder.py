"""What a teacher is built on: a frozen network from pixels to embeddings."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor, nn

from foodedge.imaging.images import Preprocessing
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.networks import Network


class TeacherEncoder(ABC):
    network: nn.Module
    preprocessing: Preprocessing
    identity: bytes  # the same on any hardware, so that a run can resume on another
    trained_on = b""  # the hashes of photos that it must not be scored on
    head_is_trained = False  # whether `known_head` comes from photos, and so needs no fitting

    @abstractmethod
    def embed(self, images: Tensor) -> Tensor:
        """Float32 embeddings [B, D] of images [B, 3, size, size] on a 0-255 scale."""

    @abstractmethod
    def known_head(self, labels: Sequence[str], names: Sequence[str]) -> nn.Linear | None:
        """A classifier over these labels that needs no photos, if the encoder has one."""

    @cached_property
    def fingerprint(self) -> bytes:
        """Differs whenever the embedding of a photo could."""
        digest = hashlib.sha256(repr(self.preprocessing).encode())
        for tensor in self.network.state_dict().values():
            digest.update(tensor.cpu().flatten().view(torch.uint8).numpy().data)
        return digest.digest()


@dataclass
class RunEncoder(TeacherEncoder):
    """One of the user's runs, or a shipped model."""

    network: Network
    preprocessing: Preprocessing
    rows_of: Callable[[Sequence[str]], list[int | None]]  # finds labels in the network's head
    hardware: Hardware
    trained_on: bytes

    def __post_init__(self) -> None:
        self.network.to(self.hardware.device).requires_grad_(False)
        self.identity = self.fingerprint
        self.head_is_trained = not self.network.scores_by_embedding

    @torch.no_grad()
    def embed(self, images: Tensor) -> Tensor:
        with self.hardware.autocast():
            features: Tensor = self.network(images.to(self.hardware.device))[1]
        return features.float()

    def known_head(self, labels: Sequence[str], names: Sequence[str]) -> nn.Linear | None:
        rows = self.rows_of(labels)
        return None if None in rows else self.network.head_for(rows)
