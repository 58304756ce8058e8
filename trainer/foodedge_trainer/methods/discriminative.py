"""Discriminative training: distillation, with an angular margin and a triplet loss."""

from torch import Tensor

from foodedge_trainer.data.loading import Batch
from foodedge_trainer.losses import triplet_loss, with_angular_margin
from foodedge_trainer.methods.base import Losses
from foodedge_trainer.methods.distill import Distillation
from foodedge_trainer.settings import DiscriminativeSettings


class Discriminative(Distillation):
    settings: DiscriminativeSettings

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
