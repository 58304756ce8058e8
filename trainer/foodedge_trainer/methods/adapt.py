"""Adaptation without labels: for a degraded photo, and with its tokens merged, SigLIP learns to
give the tokens, embedding and logits that the unchanged encoder gives for the clean one."""

import copy
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.optim import AdamW, Optimizer

from foodedge.errors import SettingsError
from foodedge.imaging import degradations
from foodedge.imaging.conditions import brightened, corrected, measure
from foodedge.imaging.images import load_image
from foodedge.imaging.resizing import Pixels, mirrored, resize
from foodedge_trainer.config import SIGLIP, Count, Natural, Settings
from foodedge_trainer.data.augment import Augmentation, as_in_use
from foodedge_trainer.data.loading import Batch, plain_batches
from foodedge_trainer.losses import embedding_loss, logit_loss
from foodedge_trainer.methods.base import Losses, Method, Start, Task, Update, register
from foodedge_trainer.networks.zero_shot import ZeroShot

# Each degradation, with its odds and the range of its severity.
MIX = (
    (degradations.gaussian_noise, 55, (0.06, 0.13)),
    (degradations.low_light, 8, (0.1, 0.4)),
    (degradations.blur, 6, (0.8, 2.4)),
    (degradations.jpeg, 6, (10, 35)),
)
WEB_SHARE, WEB_QUALITY = 0.6, (70, 95)  # of clean crops, which get a web photo's compression
UNSMOOTHED_SHARE = 0.7  # the SDK runs a noisy frame both ways
LOGIT_WEIGHT, TEMPERATURE = 0.25, 2.0


class AdaptSettings(Settings, frozen=True, kw_only=True, tag="adapt"):
    command = "distill"
    needs_labels = False

    backbone: str = SIGLIP
    steps: Annotated[Count, "the length of training, where --epochs is 0"] = 4000
    trained_blocks: Annotated[Count, "the first blocks, which learn with the patch embedding"] = 12
    taps: Annotated[tuple[Natural, ...], "the blocks whose tokens are matched"] = (2, 4, 8)
    merged: Annotated[tuple[Natural, ...], "the tokens that are merged before each block"] = ()
    registers: Annotated[tuple[Natural, ...], "the patches that are never merged"] = ()

    def uses_unlabelled(self) -> bool:
        return True

    def steps_for(self, photos: int, steps_per_epoch: int) -> int:
        return self.epochs * steps_per_epoch or self.steps


class SquashedCrops(Augmentation):
    """A crop is degraded at about the model's scale, then squashed and corrected as in use."""

    def decode(self, path: Path) -> Pixels:
        return load_image(path, min_side=2 * self.settings.image_size)

    def views(self, pixels: Pixels, crops: Any, rng: np.random.Generator) -> tuple[Pixels, Pixels]:
        size, sides = self.settings.image_size, np.array(pixels.shape[:2])
        height, width = (sides * rng.uniform(self.settings.min_crop**0.5, 1, 2)).clip(1).astype(int)
        top, left = rng.integers(sides - (height, width) + 1)
        scale = size * (1 if rng.random() < 0.7 else rng.uniform(1, 10 / 7)) / min(height, width)
        crop = pixels[top : top + height, left : left + width]
        crop = resize(crop, round(width * scale), round(height * scale))
        if rng.random() < WEB_SHARE:
            crop = degradations.jpeg(crop, rng.uniform(*WEB_QUALITY), rng)
        crop = mirrored(crop) if rng.random() < 0.5 else crop
        clean = as_in_use(resize(crop, size, size))
        if rng.random() >= self.settings.degraded_share:
            return clean, clean
        odds = np.array([entry[1] for entry in MIX])
        degrade, _, severities = MIX[rng.choice(len(MIX), p=odds / odds.sum())]
        degraded = resize(degrade(crop, rng.uniform(*severities), rng), size, size)
        correct = brightened if rng.random() < UNSMOOTHED_SHARE else corrected
        return clean, correct(degraded, measure(degraded))


@register(AdaptSettings)
class Adaptation(Method):
    settings: AdaptSettings
    model: ZeroShot
    centres: Tensor
    network = ZeroShot
    augmentation = SquashedCrops
    max_gradient_norm = 1.0

    @classmethod
    def start(cls, settings: AdaptSettings, names: Sequence[str]) -> Start:
        from foodedge_trainer.teachers.siglip import zero_shot  # transformers is slow to import

        source = settings.backbone
        model = zero_shot(names, settings)
        terms = f"Adapted from the image encoder of {Path(source).name}, under its licence."
        if source.startswith("google/siglip2-"):
            terms = f"Adapted from the image encoder of SigLIP 2 ({source}), under Apache-2.0."
        return Start(model, str(model.architecture), (terms,))

    def __init__(self, model: ZeroShot, settings: AdaptSettings, task: Task) -> None:
        super().__init__(model, settings)
        if not model.head_weights()[0].any(1).all():
            raise SettingsError("adapt starts from SigLIP, or from an adapted run with all labels")
        model.copy_keys()
        self._teacher = [copy.deepcopy(model.requires_grad_(False)).eval()]  # not a child module
        self._teacher[0].merged = {}
        vit = model.backbone
        self._trained = [vit.patch_embed, *vit.blocks[: settings.trained_blocks]]
        nn.ModuleList(self._trained).requires_grad_(True)
        # Tokens share a large component at each position, which would swamp their cosines.
        squashed = SquashedCrops(settings)

        def view(index: int) -> Pixels:
            rng = np.random.default_rng(index)
            return squashed.views(squashed.decode(task.sample[index].path), None, rng)[0]

        sums = [self._targets(x).sum(0) for x in plain_batches(range(len(task.sample)), view)]
        self.register_buffer("centres", torch.stack(sums).sum(0) / len(task.sample))

    def optimizers(self) -> dict[str, Optimizer]:
        trained, decay = nn.ModuleList(self._trained).parameters(), self.settings.weight_decay
        rate = self.settings.lr or 1e-4
        return {"main": AdamW(trained, rate, (0.9, 0.98), weight_decay=decay, fused=True)}

    def updates(self, batch: Batch, progress: float) -> Iterator[Update]:
        yield Update("main", partial(self._losses, batch))

    def _losses(self, batch: Batch) -> Losses:
        found, wanted = self._features(self.model, batch.images), self._targets(batch.clean())
        with torch.autocast(found.device.type, enabled=False):
            student, teacher = (self.model.head(F.normalize(x[:, -1])) for x in (found, wanted))
        found, wanted = found - self.centres, wanted - self.centres
        return {
            "tokens": embedding_loss(found[:, :-1], wanted[:, :-1]),
            "embedding": embedding_loss(found[:, -1], wanted[:, -1]),
            "logits": LOGIT_WEIGHT * logit_loss(student, teacher, TEMPERATURE),
        }

    @torch.no_grad()
    def _targets(self, images: Tensor) -> Tensor:
        return self._features(self._teacher[0].to(images.device), images)

    def _features(self, model: ZeroShot, images: Tensor) -> Tensor:
        """[B, taps x patches + 1, D]: the tapped blocks' tokens, and then the pooled embedding."""
        pooled, tapped = model.encode(images, self.settings.taps)
        return torch.cat([x.float() for x in (*tapped, pooled[:, None])], 1)
