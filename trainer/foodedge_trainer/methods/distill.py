"""Distillation: the student learns from labels, and from a teacher's logits and embeddings."""

from collections.abc import Iterator

from torch import Tensor, nn

from foodedge_trainer.loading import Batch
from foodedge_trainer.methods.base import Losses, Supervised, Update
from foodedge_trainer.methods.losses import embedding_loss, logit_loss
from foodedge_trainer.networks import Network
from foodedge_trainer.settings import DistillSettings
from foodedge_trainer.teachers.teacher import Teacher


class Distillation(Supervised):
    settings: DistillSettings

    def __init__(
        self, model: Network, settings: DistillSettings, classes: Tensor, teacher: Teacher
    ) -> None:
        super().__init__(model, settings, classes)
        self.teacher = teacher
        self.adapter = nn.Linear(model.backbone_width, teacher.head.in_features)  # not shipped

    def updates(self, batch: Batch, progress: float) -> Iterator[Update]:
        yield Update("main", lambda: self._losses(batch, *self.model(batch.images)))

    def _losses(self, batch: Batch, logits: Tensor, features: Tensor) -> Losses:
        settings = self.settings
        wanted_logits, wanted_embedding = self.teacher.targets(batch)
        label = self.label_loss(batch, logits)
        logit = logit_loss(logits, wanted_logits, settings.temperature)
        embedding = embedding_loss(self.adapter(features), wanted_embedding)
        return {
            "label": settings.label_weight * label,
            "logit": settings.logit_weight * logit,
            "embedding": settings.embedding_weight * embedding,
        }
