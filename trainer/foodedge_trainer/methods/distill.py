"""Distillation: the student learns from labels, and from a teacher's logits and embeddings."""

from collections.abc import Iterator

from torch import Tensor, nn

from foodedge_trainer.data.loading import Batch
from foodedge_trainer.losses import embedding_loss, logit_loss
from foodedge_trainer.methods.base import Losses, Supervised, Update
from foodedge_trainer.networks import Network
from foodedge_trainer.settings import DistillSettings
from foodedge_trainer.teachers.teacher import Teacher


class Distillation(Supervised):
    settings: DistillSettings

    def __init__(
        self, model: Network, settings: DistillSettings, classes: Tensor, teacher: Teacher | None
    ) -> None:
        super().__init__(model, settings, classes)
        self.teacher = teacher
        if teacher:  # the adapter is not shipped
            self.adapter = nn.Linear(model.head_weights()[0].shape[1], teacher.head.in_features)

    def updates(self, batch: Batch, progress: float) -> Iterator[Update]:
        def losses() -> Losses:
            outputs = self.model(batch.images)
            return self.own_losses(batch, *outputs) | self._taught_losses(batch, *outputs)

        yield Update("main", losses)

    def own_losses(self, batch: Batch, logits: Tensor, features: Tensor) -> Losses:
        return {"label": self.settings.label_weight * self.label_loss(batch, logits)}

    def _taught_losses(self, batch: Batch, logits: Tensor, features: Tensor) -> Losses:
        if not self.teacher:
            return {}
        settings = self.settings
        wanted_logits, wanted_embedding = self.teacher.targets(batch)
        logit = logit_loss(logits, wanted_logits, settings.temperature)
        embedding = embedding_loss(self.adapter(features), wanted_embedding)
        return {
            "logit": settings.logit_weight * logit,
            "embedding": settings.embedding_weight * embedding,
        }
