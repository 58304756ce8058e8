"""A detector on a bundle's frozen encoder, with task-aligned assignment (TOOD: Feng et al., 2021),
a quality focal loss (Li et al., 2020) and a GIoU loss (Rezatofighi et al., 2019)."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

import torch
import torch.nn.functional as F
from msgspec import Meta
from msgspec.structs import asdict
from torch import Tensor

from foodedge_trainer.config import (
    Count,
    Positive,
    Settings,
    Share,
    ShareAbove0,
)
from foodedge_trainer.data.loading import Batch
from foodedge_trainer.methods.base import Losses, Method, Update, register
from foodedge_trainer.networks.detector import Detector

CELLS_FOR_A_BOX = 10
SCORE_POWER, IOU_POWER = 0.5, 4  # TOOD's alpha and beta
BOX_WEIGHT = 2.0
_FOR_CLASSIFIERS = (
    "image_size early_scale full_size_share full_size_every optimizer first_layer_rate "
    "frozen_share start_share rare_boost label_smoothing auto_augment noise noise_share mixup "
    "cutmix mix_share mix_fade_share"
).split()


class DetectorSettings(Settings, frozen=True, kw_only=True, tag="detector"):
    """`backbone` is the bundle. With `pretrained`, its detector is the start, if it has one."""

    backbone: str = "base"
    batch_size: Annotated[int, Meta(ge=2)] = 16
    head_lr: Positive = 5e-4
    ema_share: Share = 0.1
    balance: Share = 0.75
    min_crop: ShareAbove0 = 0.5
    degraded_share: Share = 0.15
    val_fraction: Annotated[Positive, Meta(le=0.5)] = 0.2
    scenes: Annotated[Count, "the augmented pictures that are made from the photos"] = 600
    collage_share: Annotated[Share, "the share of scenes that are a grid of photos"] = 0.1
    table_share: Annotated[Share, "the share in which foods are pasted on drawn plates"] = 0.2
    skip_classes: Annotated[str, "the classes of boxes that are not food, with commas"] = ""

    def unused(self) -> list[str]:
        """Settings for classifiers that have been changed, and would have no effect."""
        changed = asdict(self).items() - asdict(DetectorSettings()).items()
        return sorted(name for name, _ in changed if name in _FOR_CLASSIFIERS)

    def steps_for(self, photos: int, steps_per_epoch: int) -> int:
        return steps_per_epoch * (self.epochs or 10)


@register(DetectorSettings)
class Detection(Method):
    model: Detector
    network = Detector

    def optimizers(self) -> dict[str, torch.optim.Optimizer]:
        settings, weights = self.settings, list(self.parameters())
        groups = [
            {"params": [w for w in weights if w.ndim > 1], "weight_decay": settings.weight_decay},
            {"params": [w for w in weights if w.ndim == 1], "weight_decay": 0.0},
        ]
        return {"main": torch.optim.AdamW(groups, settings.lr or settings.head_lr, fused=True)}

    def updates(self, batch: Batch, progress: float) -> Iterator[Update]:
        yield Update("main", partial(self._losses, batch))

    def _losses(self, batch: Batch) -> Losses:
        logits, boxes = self.model(batch.images)
        scores = logits.sigmoid()
        quality, wanted = assign(scores, boxes, self.model.centres, batch.labels)
        total = quality.sum().clamp(min=len(logits))
        errors = F.binary_cross_entropy_with_logits(logits, quality, reduction="none")
        return {
            "score": (errors * (scores - quality).square()).sum() / total,
            "box": BOX_WEIGHT * (quality * (1 - overlaps(boxes, wanted)[1])).sum() / total,
        }


@torch.no_grad()
def assign(scores: Tensor, boxes: Tensor, centres: Tensor, truth: Tensor) -> tuple[Tensor, Tensor]:
    """Each cell's wanted score [B, N] and box [B, N, 4]. `truth`, [B, M, 4], is padded with zeros.

    A true box goes to those cells in it that already score and place it best. The best of them is
    to score the IoU that they reach, and the others less.
    """
    each = truth[:, :, None]
    inside = ((centres > each[..., :2]) & (centres < each[..., 2:])).all(3)
    ious = overlaps(boxes[:, None], each)[0] * inside  # [B, M, N]
    alignment = scores[:, None] ** SCORE_POWER * ious**IOU_POWER
    ious *= alignment >= alignment.topk(CELLS_FOR_A_BOX).values[..., -1:]
    best, owner = ious.max(1, keepdim=True)
    ious *= ious == best
    alignment *= ious > 0
    quality = alignment / alignment.amax(2, keepdim=True).clamp(min=1e-20) * ious.amax(2, True)
    return quality.amax(1), truth.take_along_dim(owner.transpose(1, 2), 1)


def overlaps(first: Tensor, second: Tensor) -> tuple[Tensor, Tensor]:
    """The IoU and the generalised IoU of boxes [..., 4] that broadcast together."""

    def area(sides: Tensor) -> Tensor:
        return sides[..., 0] * sides[..., 1]

    (start, end), (other_start, other_end) = first.chunk(2, -1), second.chunk(2, -1)
    shared = area((end.minimum(other_end) - start.maximum(other_start)).clamp(min=0))
    union = area(end - start) + area(other_end - other_start) - shared + 1e-9
    hull = area(end.maximum(other_end) - start.minimum(other_start)) + 1e-9
    iou = shared / union
    return iou, iou - 1 + union / hull
