"""Distillation: the student learns from labels, and from a teacher's logits and embeddings."""

from collections.abc import Iterator
from typing import Annotated, Literal

from torch import Tensor, nn

from foodedge_trainer.config import NonNegative, Positive, Settings, Teaching
from foodedge_trainer.data.loading import Batch
from foodedge_trainer.losses import embedding_loss, logit_loss
from foodedge_trainer.methods.base import Losses, Supervised, Task, Update, register
from foodedge_trainer.networks import Network


class StudentSettings(Settings, frozen=True, kw_only=True):
    """What the methods with a teacher share."""

    command = "distill"

    teacher: Annotated[str, "a run, a shipped model, or a SigLIP model's hub id or folder"] = "base"
    label_weight: Annotated[NonNegative, "of the label loss"] = 0.5
    logit_weight: Annotated[NonNegative, "of the teacher's logits"] = 0.5

    def __post_init__(self) -> None:
        if not (self.label_weight or self.logit_weight):
            raise ValueError("label_weight and logit_weight cannot both be 0")


class DistillSettings(StudentSettings, frozen=True, kw_only=True, tag="distill"):
    teacher_outputs: Annotated[
        Literal["auto", "cached", "live"], "auto is cached on a CPU, else live"
    ] = "auto"
    temperature: Annotated[Positive, "softens both models' logits"] = 2.0
    embedding_weight: Annotated[NonNegative, "of the teacher's embedding"] = 16.0

    def teaching(self) -> Teaching | None:
        return Teaching(self.teacher, self.teacher_outputs)


@register(DistillSettings)
class Distillation(Supervised):
    settings: DistillSettings
    # A new adapter would disturb the features that the starting run fitted to its own.
    carried_over = ("adapter.weight", "adapter.bias")

    def __init__(self, model: Network, settings: DistillSettings, task: Task) -> None:
        super().__init__(model, settings, task)
        self.teacher = teacher = task.teacher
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
