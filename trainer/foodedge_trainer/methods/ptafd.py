"""Progressive temperature-aware feature distillation: stage maps and logits, then labels alone."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, cast

import torch
import torch.nn.functional as F
from msgspec import Meta
from torch import Tensor, nn

from foodedge_trainer.config import Count, Factor, NonNegative, ShareAbove0, Teaching
from foodedge_trainer.data.loading import Batch
from foodedge_trainer.losses import logit_loss
from foodedge_trainer.methods.base import Losses, Supervised, Task, Update, register
from foodedge_trainer.methods.distill import StudentSettings
from foodedge_trainer.networks import Network
from foodedge_trainer.networks.stages import Stages
from foodedge_trainer.teachers.encoder import RunEncoder
from foodedge_trainer.teachers.teacher import Teacher

Span = tuple[Factor, Factor]


class PtafdSettings(StudentSettings, frozen=True, kw_only=True, tag="ptafd"):
    stages: Annotated[Count, Meta(le=16), "how many of the backbone's last stages are used"] = 3
    feature_weight: Annotated[NonNegative, "of each stage's feature maps"] = 1.0
    feature_temperature: Annotated[Span, "at the start and the end of the first phase"] = (4.0, 1.0)
    logit_temperature: Annotated[Span, "likewise"] = (0.5, 2.0)
    taught_share: Annotated[ShareAbove0, "the first phase; labels alone teach after it"] = 0.8

    def teaching(self) -> Teaching | None:
        return Teaching(self.teacher, needs_feature_maps=True)


@register(PtafdSettings)
class Ptafd(Supervised):
    settings: PtafdSettings

    def __init__(self, model: Network, settings: PtafdSettings, task: Task) -> None:
        super().__init__(model, settings, task)
        self.teacher = cast(Teacher, task.teacher)
        self.encoder = encoder = cast(RunEncoder, self.teacher.encoder)
        self.stages = Stages(model, settings.stages, settings.image_size)
        self.teachers_stages = Stages(encoder.network, settings.stages, encoder.preprocessing.size)
        # Channels mean the same only in the same backbone. The adapters are not shipped.
        alike = model.architecture == encoder.network.architecture
        self.adapters = nn.ModuleList(
            nn.Identity() if alike else nn.Conv2d(before[0], after[0], 1, bias=False)
            for before, after in zip(self.stages.shapes, self.teachers_stages.shapes, strict=True)
        )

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
        with self.teachers_stages.watch(self.encoder.network) as wanted_maps:
            wanted_logits, _ = self.teacher.targets(batch)
        with self.stages.watch(self.model) as maps:
            logits = self.model(batch.images)[0]
        for_features, for_logits = self.temperatures(progress)
        features = [
            feature_map_loss(adapter(found), wanted, for_features)
            for adapter, found, wanted in zip(self.adapters, maps, wanted_maps, strict=True)
        ]
        return {
            "label": settings.label_weight * self.label_loss(batch, logits),
            "logit": settings.logit_weight * logit_loss(logits, wanted_logits, for_logits),
            "features": settings.feature_weight * torch.stack(features).sum(),
        }


def feature_map_loss(student: Tensor, teacher: Tensor, temperature: float) -> Tensor:
    """`logit_loss` of each channel over its positions, for maps [B, C, H, W] of any two sizes."""
    size = min(student.shape[2], teacher.shape[2])
    found, wanted = (
        F.adaptive_avg_pool2d(x, size).reshape(-1, size**2) for x in (student, teacher)
    )
    return logit_loss(found, wanted, temperature)
