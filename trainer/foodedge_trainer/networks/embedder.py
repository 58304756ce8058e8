"""The discriminative student: a backbone, an embedding layer, and a head that compares angles."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from foodedge_trainer.networks.base import Network
from foodedge_trainer.settings import DiscriminativeSettings


class Embedder(Network):
    """Without ArcFace, its head is an ordinary linear one."""

    def __init__(
        self,
        backbone: str,
        classes: int,
        size: int,
        pretrained: bool,
        settings: DiscriminativeSettings,
    ) -> None:
        super().__init__(backbone, classes, size, pretrained)
        width = settings.embedding_size
        self.embed = nn.Sequential(
            nn.Linear(self.backbone_width, width, bias=False), nn.BatchNorm1d(width)
        )
        self.head = nn.Linear(width, classes)
        self.scale = settings.arcface_scale if settings.arcface else 0

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        features = self.embed(self.backbone(self.normalise(images))).float()
        with torch.autocast(images.device.type, enabled=False):  # 16 bits would blur the angles
            features = F.normalize(features) if self.scale else features
            return F.linear(features, *self.head_weights()), features

    def head_weights(self) -> tuple[Tensor, Tensor]:
        if self.scale:
            return self.scale * F.normalize(self.head.weight), torch.zeros_like(self.head.bias)
        return self.head.weight, self.head.bias
