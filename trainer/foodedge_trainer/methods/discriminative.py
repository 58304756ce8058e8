"""Discriminative training: distillation, with an angular margin and a triplet loss."""

import math
from typing import Annotated

import numpy as np
import torch
import torch.nn.functional as F
from msgspec import Meta
from torch import Tensor, nn

from foodedge_trainer.config import Natural, NonNegative, Positive, Teaching
from foodedge_trainer.data.loading import Batch
from foodedge_trainer.data.sampling import UNLABELLED, Shuffled, default_sampler
from foodedge_trainer.methods.base import Losses, register
from foodedge_trainer.methods.distill import Distillation, DistillSettings
from foodedge_trainer.networks import Network


class DiscriminativeSettings(DistillSettings, frozen=True, kw_only=True, tag="discriminative"):
    embedding_size: Annotated[Natural, Meta(le=8192), "0 keeps the backbone's features"] = 512
    arcface: Annotated[bool, "a head of angles, or else a linear one"] = True
    arcface_scale: Annotated[Positive, "s, from cosines to logits"] = 30.0
    margin: Annotated[NonNegative, Meta(le=1.5), "m, in radians"] = 0.35
    triplet_weight: Annotated[NonNegative, "of the triplet loss"] = 0.2
    triplet_margin: Annotated[NonNegative, "between unit embeddings"] = 0.3
    photos_per_class: Annotated[Natural, "K, in batches of P classes by K photos; 0 shuffles"] = 4

    def __post_init__(self) -> None:
        super().__post_init__()
        group = self.photos_per_class
        if group and (self.batch_size % group or self.batch_size < 2 * group):
            raise ValueError(f"batch_size must be 2 or more times photos_per_class, {group}")

    def teaching(self) -> Teaching | None:
        return super().teaching() if self.logit_weight or self.embedding_weight else None

    def uses_unlabelled(self) -> bool:
        return super().uses_unlabelled() and not self.photos_per_class


class Embedder(Network):
    """A backbone, an embedding layer, and a head that compares angles or is a linear one."""

    def add_layers(self, settings: DiscriminativeSettings, image_size: int) -> None:
        width = settings.embedding_size or self.backbone_width
        project = nn.Linear(self.backbone_width, width, bias=False)
        self.embed = nn.Sequential(
            project if settings.embedding_size else nn.Identity(), nn.BatchNorm1d(width)
        )
        self.head = nn.Linear(width, self.classes)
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


class ClassGroups(Shuffled):
    """P classes with K photos each. Every class is as likely as any other."""

    def __init__(self, classes: Tensor, settings: DiscriminativeSettings) -> None:
        self.group = settings.photos_per_class
        super().__init__(classes, settings)
        self.classes = classes[classes != UNLABELLED].unique()
        self._members = [np.flatnonzero(classes == each) for each in self.classes]

    def indices(self, step: int) -> Tensor:
        rng = np.random.default_rng([self._seed, 4, step])
        # With fewer classes than groups, or photos than K, they come round again.
        chosen = np.resize(rng.permutation(len(self._members)), self.batch_size // self.group)
        groups = [np.resize(rng.permutation(self._members[each]), self.group) for each in chosen]
        return torch.from_numpy(np.concatenate(groups))


def _sampler(classes: Tensor, settings: DiscriminativeSettings) -> Shuffled:
    return (ClassGroups if settings.photos_per_class else default_sampler)(classes, settings)


@register(DiscriminativeSettings)
class Discriminative(Distillation):
    settings: DiscriminativeSettings
    network = Embedder
    sampler = staticmethod(_sampler)

    def own_losses(self, batch: Batch, logits: Tensor, features: Tensor) -> Losses:
        """Margin and triplets need hard labels, so a mixed batch has neither."""
        settings = self.settings
        if batch.own_share < 1:
            return {"mixed_label": settings.label_weight * self.label_loss(batch, logits)}
        if settings.arcface:
            scale = settings.arcface_scale
            logits = scale * with_angular_margin(logits / scale, batch.labels, settings.margin)
        losses = super().own_losses(batch, logits, features)
        if settings.triplet_weight:
            triplet = triplet_loss(features, batch.labels, settings.triplet_margin)
            losses["triplet"] = settings.triplet_weight * triplet
        return losses


def with_angular_margin(cosines: Tensor, classes: Tensor, margin: float) -> Tensor:
    """ArcFace: in cosines [B, K], the angle to each photo's own class is widened by the margin."""
    sines = (1 - cosines.square()).clamp(min=1e-7).sqrt()
    widened = cosines * math.cos(margin) - sines * math.sin(margin)
    # Past pi, a wider angle would have a larger cosine, so a fixed penalty takes over.
    widened = torch.where(cosines > -math.cos(margin), widened, cosines - margin * math.sin(margin))
    own = classes[:, None] == torch.arange(cosines.shape[1], device=classes.device)
    return torch.where(own, widened, cosines)


def triplet_loss(embeddings: Tensor, classes: Tensor, margin: float) -> Tensor:
    """Batch-hard, on unit embeddings: the farthest positive against the nearest negative."""
    unit = F.normalize(embeddings.float())
    distances = ((unit[:, None] - unit).square().sum(2) + 1e-12).sqrt()
    both_labelled = (classes != UNLABELLED)[:, None] & (classes != UNLABELLED)
    same = classes[:, None] == classes
    positives = (same & both_labelled).fill_diagonal_(False)
    negatives = ~same & both_labelled
    farthest = distances.masked_fill(~positives, 0).amax(1)
    nearest = distances.masked_fill(~negatives, 2).amin(1)
    anchors = positives.any(1) & negatives.any(1)
    return (F.relu(farthest - nearest + margin) * anchors).sum() / anchors.sum().clamp(min=1)
