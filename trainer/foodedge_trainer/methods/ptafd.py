"""Progressive temperature-aware feature distillation: stage maps and logits, then labels alone."""

from collections.abc import Iterator
from functools import partial

import torch
from torch import Tensor, nn

from foodedge_trainer.data.loading import Batch
from foodedge_trainer.losses import feature_map_loss, logit_loss
from foodedge_trainer.methods.base import Losses, Supervised, Update
from foodedge_trainer.networks import Network
from foodedge_trainer.networks.stages import Stages
from foodedge_trainer.settings import PtafdSettings
from foodedge_trainer.teachers.own import RunEncoder
from foodedge_trainer.teachers.teacher import Teacher


class Ptafd(Supervised):
    settings: PtafdSettings

    def __init__(
        self,
        model: Network,
        settings: PtafdSettings,
        classes: Tensor,
        teacher: Teacher,
        encoder: RunEncoder,
    ) -> None:
        super().__init__(model, settings, classes)
        self.teacher, self.encoder = teacher, encoder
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
            yield Update("main", lambda: {"label": self.label_loss(batch, self._logits(batch))})

    def temperatures(self, progress: float) -> tuple[float, float]:
        """The feature maps' and the logits', each moving evenly through the first phase."""
        share = progress / self.settings.taught_share
        spans = (self.settings.feature_temperature, self.settings.logit_temperature)
        features, logits = (start + share * (end - start) for start, end in spans)
        return features, logits

    def _logits(self, batch: Batch) -> Tensor:
        logits: Tensor = self.model(batch.images)[0]
        return logits

    def _taught(self, batch: Batch, progress: float) -> Losses:
        settings = self.settings
        with self.teachers_stages.watch(self.encoder.network) as wanted_maps:
            wanted_logits, _ = self.teacher.targets(batch)
        with self.stages.watch(self.model) as maps:
            logits = self._logits(batch)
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
