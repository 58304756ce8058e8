"""What a teacher is built on: a frozen network from pixels to embeddings."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from foodedge.errors import SettingsError
from foodedge.imaging.images import Preprocessing
from foodedge.vectors import Floats
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.networks import Network
from foodedge_trainer.networks.base import blank_head
from foodedge_trainer.networks.stages import Stages
from foodedge_trainer.networks.zero_shot import ZeroShot

NO_MAPS = "this teacher gives no feature maps; give --teacher RUN, or --teacher base"


class TeacherEncoder(ABC):
    network: nn.Module
    preprocessing: Preprocessing
    identity: bytes  # the same on any hardware, so that a run can resume on another
    trained_on = b""  # the hashes of photos that it must not be scored on
    head_is_trained = False  # whether `known_head` comes from photos, and so needs no fitting

    @abstractmethod
    def embed(self, images: Tensor) -> Tensor:
        """Float32 embeddings [B, D] of images [B, 3, size, size] on a 0-255 scale."""

    def embed_with_maps(self, images: Tensor, count: int) -> tuple[Tensor, list[Tensor]]:
        """Those, and the maps [B, C, H, W] of up to `count` last stages, shallow to deep."""
        raise SettingsError(NO_MAPS)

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
        self._stages = cache(partial(Stages, self.network, image_size=self.preprocessing.size))

    @torch.no_grad()
    def embed(self, images: Tensor) -> Tensor:
        with self.hardware.autocast():
            features: Tensor = self.network(images.to(self.hardware.device))[1]
        return features.float()

    @torch.no_grad()
    def embed_with_maps(self, images: Tensor, count: int) -> tuple[Tensor, list[Tensor]]:
        network = self.network
        if not isinstance(network, ZeroShot):
            with self._stages(count).watch(network) as maps:
                return self.embed(images), maps
        with self.hardware.autocast():
            pooled, tokens = network.encode(images.to(self.hardware.device), network.taps)
        return F.normalize(pooled.float()), split_taps(network.as_map(tokens), pooled)[-count:]

    def known_head(self, labels: Sequence[str], names: Sequence[str]) -> nn.Linear | None:
        pairs = zip(self.rows_of(labels), self.rows_of(names), strict=True)
        rows = [by_name if by_label is None else by_label for by_label, by_name in pairs]
        return None if None in rows else self.network.head_for(rows)


def linear(rows: Floats | Sequence[Floats]) -> nn.Linear:
    """A head with these weights and no bias."""
    head = blank_head(len(rows[0]), len(rows))
    head.weight.data.copy_(torch.from_numpy(np.asarray(rows)))
    return head


def split_taps(features: Tensor, embeddings: Tensor) -> list[Tensor]:
    """An adapted encoder's features [B, H, W, taps x D] as a map [B, D, H, W] for each tap."""
    return list(features.permute(0, 3, 1, 2).split(embeddings.shape[1], 1))
