"""What a teacher is built on: a frozen network from pixels to embeddings."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property

import torch
from torch import Tensor, nn

from foodedge.imaging.images import Preprocessing


class Encoder(ABC):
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
