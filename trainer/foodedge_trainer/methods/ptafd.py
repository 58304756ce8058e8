"""Progressive temperature-aware feature distillation: stage maps and logits, then labels alone."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, cast

import torch
import torch.nn.functional as F
from msgspec import Meta
from torch import Tensor, nn

from foodedge.errors import SettingsError
from foodedge_trainer.config import Count, Factor, NonNegative, Share, ShareAbove0, Teaching
from foodedge_trainer.data.loading import Batch
from foodedge_trainer.losses import embedding_loss, logit_loss
from foodedge_trainer.methods.base import Losses, Supervised, Task, Update, register
from foodedge_trainer.methods.distill import StudentSettings
from foodedge_trainer.networks import Network
from foodedge_trainer.networks.stages import Stages
from foodedge_trainer.teachers.teacher import Teacher

Span = tuple[Factor, Factor]


class PtafdSettings(StudentSettings, frozen=True, kw_only=True, tag="ptafd"):
    stages: Annotated[Count, Meta(le=16), "how many of the backbone's last stages are used"] = 3
    feature_weight: Annotated[NonNegative, "of each stage's feature maps"] = 1.0
    feature_ramp_share: Annotated[Share, "the opening share, in which that weight rises"] = 0.1
    feature_temperature: Annotated[Span, "at the start and the end of the first phase"] = (4.0, 1.0)
    logit_temperature: Annotated[Span, "likewise"] = (0.5, 2.0)
    taught_share: Annotated[ShareAbove0, "the first phase; labels alone teach after it"] = 0.8
    embedding_weight: Annotated[NonNegative, "of the teacher's embedding"] = 0.0

    def teaching(self) -> Teaching | None:
        return Teaching(self.teacher)


@register(PtafdSettings)
class Ptafd(Supervised):
    settings: PtafdSettings

    def __init__(self, model: Network, settings: PtafdSettings, task: Task) -> None:
        super().__init__(model, settings, task)
        self.teacher = cast(Teacher, task.teacher)
        size = self.teacher.encoder.preprocessing.size
        blank = torch.zeros(1, 3, size, size)
        embedding, maps = self.teacher.encoder.embed_with_maps(blank, settings.stages)
        if len(maps) < settings.stages:
            raise SettingsError(f"the teacher has {len(maps)} feature maps; lower --stages")
        self.stages = Stages(model, settings.stages, settings.image_size)
        # No adapter is shipped.
        self.adapters = nn.ModuleList(
            nn.Sequential(
                nn.Conv2d(own[0], wanted.shape[1], 1, bias=False),
                nn.BatchNorm2d(wanted.shape[1], track_running_stats=False),
            )
            for own, wanted in zip(self.stages.shapes, maps, strict=True)
        )
        if settings.embedding_weight:
            self.adapter = nn.Linear(model.head_weights()[0].shape[1], embedding.shape[1])

    def updates(self, batch: Batch, progress: float) -> Iterator[Update]:
        if progress < self.settings.taught_share:
            yield Update("main", partial(self._taught, batch, progress))
        else:
            yield Update(
                "main", lambda: {"label": self.label_loss(batch, self.model(batch.images)[0])}
            )

    def temperatures(self, progress: float) -> tuple[float, float]:
        """The feature maps' and the logits', each moving evenly through the first phase."""
        share = progress / self.settings.taught_share
        spans = (self.settings.feature_temperature, self.settings.logit_temperature)
        features, logits = (start + share * (end - start) for start, end in spans)
        return features, logits

    def _taught(self, batch: Batch, progress: float) -> Losses:
        settings = self.settings
        wanted_logits, embedding, wanted_maps = self.teacher.targets_with_maps(
            batch, settings.stages
        )
        with self.stages.watch(self.model) as maps:
            logits, pooled = self.model(batch.images)
        for_features, for_logits = self.temperatures(progress)
        features = [
            feature_map_loss(adapter, found, wanted, for_features)
            for adapter, found, wanted in zip(self.adapters, maps, wanted_maps, strict=True)
        ]
        ramp = (
            progress / settings.feature_ramp_share if progress < settings.feature_ramp_share else 1
        )
        losses = {
            "label": settings.label_weight * self.label_loss(batch, logits),
            "logit": settings.logit_weight * logit_loss(logits, wanted_logits, for_logits),
            "features": ramp * settings.feature_weight * torch.stack(features).sum(),
        }
        if weight := settings.embedding_weight:
            losses["embedding"] = weight * embedding_loss(self.adapter(pooled), embedding)
        return losses


def feature_map_loss(
    adapter: nn.Module, student: Tensor, teacher: Tensor, temperature: float
) -> Tensor:
    """The mean squared error to the teacher's standardised map. Maps are [B, C, H, W].

    Both are first pooled to the smaller one's side, divided by the temperature. A channel is
    standardised over the whole batch, which keeps how its mean differs from photo to photo.
    """
    side = max(round(min(student.shape[2], teacher.shape[2]) / max(temperature, 1)), 1)
    found, wanted = (F.adaptive_avg_pool2d(x, side) for x in (student, teacher.float()))
    return F.mse_loss(adapter(found).float(), F.batch_norm(wanted, None, None, training=True))
