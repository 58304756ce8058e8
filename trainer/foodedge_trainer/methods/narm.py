"""The NARM teacher: recognition and restoration units on a backbone's last stages, trained by
weighted multi-granularity fusion (WMF)."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated, Literal

import numpy as np
import torch
import torch.nn.functional as F
from msgspec import Meta
from PIL import Image
from torch import Tensor, nn

from foodedge.imaging.images import Preprocessing
from foodedge_trainer.config import Count, Factor, NonNegative, Settings, Share
from foodedge_trainer.data.augment import add_noise
from foodedge_trainer.data.loading import Batch, as_images
from foodedge_trainer.methods.base import Losses, Supervised, Task, Update, register
from foodedge_trainer.networks.base import Network, blank_head
from foodedge_trainer.networks.egcp import IterativeEgcp, egcp
from foodedge_trainer.networks.stages import Stages
from foodedge_trainer.pictures import picture_grid

PAPER_FUSION_WEIGHTS = (0.2, 0.35, 0.45)
PHOTOS_SHOWN = 4


class NarmSettings(Settings, frozen=True, kw_only=True, tag="narm"):
    degraded_share: Share = 0.0
    noise: Share = 0.1
    stages: Annotated[Count, Meta(le=16), "how many of the backbone's last stages are used"] = 3
    stage_units: Annotated[bool, "a NARM on each of those stages"] = True
    egcp: Annotated[bool, "covariance pooling, or else the mean"] = True
    iterative_egcp: Annotated[bool, "train with the matrix products that an export uses"] = False
    keep_mean: Annotated[bool, "pool the mean too, beside the covariance"] = False
    plain_head: Annotated[bool, "a linear head on the backbone's own features, too"] = False
    restoration: Annotated[bool, "each NARM also restores the photo"] = True
    fusion: Annotated[bool, "a last unit on the stages' fused map"] = True
    stepwise: Annotated[bool, "an update for each unit, not one for all"] = True
    fresh_views: Annotated[bool, "each of those sees the photos shifted and mirrored anew"] = False
    fusion_weights: Annotated[
        tuple[Factor, ...], "shallow to deep (default: 0.2 0.35 0.45, or else rising evenly)"
    ] = ()
    recognition_weight: Annotated[NonNegative, "of a NARM's label loss"] = 0.6
    restoration_weight: Annotated[NonNegative, "of its pixel loss"] = 0.4
    width: Annotated[int, Meta(ge=2), "D, of a recognition unit"] = 1024
    covariance_width: Annotated[int, Meta(ge=2), "D', of the covariance"] = 256
    restoration_width: Annotated[int, Meta(ge=4), "D'', of a restoration unit"] = 64
    predict_with: Annotated[Literal["fused", "mean"], "fused, or the mean of all units"] = "mean"

    def __post_init__(self) -> None:
        if not (self.stage_units or self.fusion):
            raise ValueError("stage_units and fusion cannot both be off")
        if len(self.weights_of_stages()) != self.stages:
            raise ValueError(f"fusion_weights needs one weight for each of {self.stages} stages")

    def weights_of_stages(self) -> tuple[float, ...]:
        count = self.stages
        rising = tuple(2 * stage / (count * (count + 1)) for stage in range(1, count + 1))
        return self.fusion_weights or (PAPER_FUSION_WEIGHTS if count == 3 else rising)


class Narm(Network):
    def add_layers(self, settings: NarmSettings, image_size: int) -> None:
        self.stages = Stages(self, settings.stages, image_size)
        shapes = self.stages.shapes
        self.recognition, self.restoration = nn.ModuleList(), nn.ModuleList()
        for channels, side, _ in shapes if settings.stage_units else []:
            self.recognition.append(RecognitionUnit(channels, self.classes, settings))
            if settings.restoration:
                unit = RestorationUnit(channels, image_size / side, settings.restoration_width)
                self.restoration.append(unit)
        self.fusion = Fusion([shape[0] for shape in shapes], settings) if settings.fusion else None
        self.units = [f"stage{number + 1}" for number in range(len(self.recognition))]
        if settings.fusion:
            self.recognition.append(RecognitionUnit(settings.width, self.classes, settings))
            self.units.append("fused")
        if settings.plain_head:
            self.recognition.append(PlainUnit(self.backbone_width, self.classes))
            self.units.append("plain")
        only_fused = settings.fusion and settings.predict_with == "fused"
        self._voters = [self.units.index("fused")] if only_fused else range(len(self.units))

    def maps(self, images: Tensor, count: int = 0) -> list[Tensor]:
        """Those of all its stages, or of the first `count`, for which less of the backbone runs.

        After those of all stages come the backbone's own features, if there is a plain head.
        """
        last = 0 if "plain" in self.units else self.stages.count
        with self.stages.watch(self, stop_after=count or last) as maps:
            maps.append(self.backbone(self.normalise(images)))
        return maps

    def recognise(self, unit: int, maps: list[Tensor]) -> tuple[Tensor, Tensor]:
        """Logits and features from one of `units`."""
        if self.fusion and self.units[unit] == "fused":
            source = self.fusion(maps[: self.stages.count])
        else:
            source = maps[-1 if self.units[unit] == "plain" else unit]
        answer: tuple[Tensor, Tensor] = self.recognition[unit](source)
        return answer

    def restore(self, stage: int, maps: list[Tensor], images: Tensor) -> Tensor:
        """The images as that stage restores them, normalised as the backbone takes them."""
        restored: Tensor = self.restoration[stage](maps[stage], self.normalise(images))
        return restored

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        maps = self.maps(images)
        logits, features = zip(*(self.recognise(unit, maps) for unit in self._voters), strict=True)
        return torch.stack(logits).mean(0), torch.cat(features, 1)

    @torch.no_grad()
    def takes(self, size: int) -> bool:
        images = self.mean.expand(1, 3, size, size)
        return super().takes(size) and self.maps(images, self.stages.count)[-1].shape[2] > 1

    def head_weights(self) -> tuple[Tensor, Tensor]:
        heads = [self.recognition[unit].get_submodule("head") for unit in self._voters]
        weights, biases = zip(*(head.parameters() for head in heads), strict=True)
        return torch.cat(weights, 1) / len(heads), torch.stack(biases).mean(0)


@register(NarmSettings)
class Wmf(Supervised):
    model: Narm
    settings: NarmSettings
    network = Narm

    def __init__(self, model: Narm, settings: NarmSettings, task: Task) -> None:
        super().__init__(model, settings, task)
        pool = task.held_out or task.sample
        self._shown = pool[:: max(len(pool) // PHOTOS_SHOWN, 1)][:PHOTOS_SHOWN]

    def updates(self, batch: Batch, progress: float) -> Iterator[Update]:
        """One for each unit: the stages from shallow to deep, the fused map, and the plain head."""
        units, clean = range(len(self.model.units)), batch.clean()
        if not self.settings.stepwise:
            yield Update("main", partial(self._losses, batch, (batch.images, clean), units))
            return
        for unit, name in enumerate(self.model.units):
            views = (clean if name == "plain" else batch.images, clean)
            fresh = shifted_and_mirrored(views) if self.settings.fresh_views else views
            yield Update("main", partial(self._losses, batch, fresh, [unit]))

    def _losses(self, batch: Batch, views: Sequence[Tensor], units: Sequence[int]) -> Losses:
        model, settings, losses = self.model, self.settings, {}
        images, clean = views[0], model.normalise(views[1])
        stage_units = settings.stages if settings.stage_units else 0
        maps = model.maps(images, units[-1] + 1 if units[-1] < stage_units else 0)
        for unit in units:
            name, label = model.units[unit], self.label_loss(batch, model.recognise(unit, maps)[0])
            is_stage = unit < stage_units
            losses[f"{name}/label"] = settings.recognition_weight * label if is_stage else label
            if is_stage and settings.restoration:
                error = F.mse_loss(model.restore(unit, maps, images).float(), clean)
                losses[f"{name}/restoration"] = settings.restoration_weight * error
        return losses

    @torch.no_grad()
    def pictures(self, model: Network) -> dict[str, Image.Image]:
        if not (isinstance(model, Narm) and model.restoration):
            return {}
        prepare = Preprocessing(self.settings.image_size)
        clean = as_images([prepare(photo.path) for photo in self._shown], model.mean.device)
        noisy = add_noise(clean, self.settings.noise, 1, np.random.default_rng(0))
        maps = model.maps(noisy)
        changed = {f"Noise {self.settings.noise:g}": noisy}
        for stage in range(model.stages.count):
            restored = model.restore(stage, maps, noisy) * model.std + model.mean
            changed[f"Restored, stage {stage + 1}"] = restored.clamp(0, 255)
        titles = [f"{name}\nPSNR {_psnr(x, clean):.1f} dB" for name, x in changed.items()]
        return {"restored": picture_grid([clean, *changed.values()], ["Clean", *titles])}


def shifted_and_mirrored(views: Sequence[Tensor]) -> list[Tensor]:
    """One random change to all. Nothing is resampled, which would smooth the noise."""
    margin = views[0].shape[-1] // 8
    left, top = torch.randint(2 * margin + 1, (2,)).tolist()
    mirror = [3] if torch.rand(()) < 0.5 else []
    cut = (-left, left - 2 * margin, -top, top - 2 * margin)
    return [F.pad(F.pad(view, [margin] * 4, "reflect"), cut).flip(mirror) for view in views]


class PlainUnit(nn.Module):
    def __init__(self, width: int, classes: int) -> None:
        super().__init__()
        self.head = blank_head(width, classes)

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        return self.head(features), features


class RecognitionUnit(nn.Module):
    """The ARU, eq. 1 to 17. Without EGCP it pools by the mean."""

    triangle: Tensor

    def __init__(self, channels: int, classes: int, settings: NarmSettings) -> None:
        super().__init__()
        width, narrow = settings.width, settings.covariance_width
        self.transform = nn.Sequential(
            nn.Conv2d(channels, width // 2, 1, bias=False),
            nn.BatchNorm2d(width // 2),
            nn.ReLU(inplace=True),
            nn.Conv2d(width // 2, width, 3, padding=1, bias=False),
        )
        self.project = nn.Conv2d(width, narrow, 1, bias=False) if settings.egcp else None
        self.iterative_egcp, self._exact = IterativeEgcp(narrow), not settings.iterative_egcp
        rows, columns = torch.triu_indices(narrow, narrow)
        self.register_buffer("triangle", rows * narrow + columns, persistent=False)
        self._pools_mean = settings.keep_mean or not settings.egcp
        pooled = settings.egcp * len(rows) + self._pools_mean * width
        self.hidden = nn.Sequential(
            nn.Linear(pooled, width, bias=False), nn.BatchNorm1d(width), nn.ReLU()
        )
        self.head = blank_head(width, classes)

    def forward(self, maps: Tensor) -> tuple[Tensor, Tensor]:
        maps = self.transform(maps)
        pooled = [maps.mean((2, 3))] if self._pools_mean else []
        if self.project:
            exact = self._exact and not torch.onnx.is_in_onnx_export()  # ONNX has no `eigh`
            covariance = (egcp if exact else self.iterative_egcp)(self.project(maps))
            pooled.append(covariance.flatten(1).index_select(1, self.triangle).to(maps.dtype))
        features = self.hidden(torch.cat(pooled, 1))
        return self.head(features), features


class RestorationUnit(nn.Module):
    """The RTU, eq. 18 to 21: progressive recovery from a map, plus the low-level supplement."""

    def __init__(self, channels: int, stride: float, width: int) -> None:
        super().__init__()
        doublings = max(round(math.log2(stride)), 0)
        factors = [2 ** ((doublings + module) // 4) for module in range(4)]  # multiply to `stride`
        self._spare = -channels % factors[0] ** 2  # zeros, so that the first shuffle divides evenly
        inputs = [(channels + self._spare) // factors[0] ** 2, width, width // 2, width // 4]
        outputs = [w * f**2 for w, f in zip(inputs[1:], factors[1:], strict=True)] + [3]
        layers: list[nn.Module] = []
        for factor, before, after in zip(factors, inputs, outputs, strict=True):
            layers += [nn.PixelShuffle(factor), nn.Conv2d(before, after, 3, padding=1), nn.ReLU()]
        self.recover = nn.Sequential(*layers[:-1])  # normalised pixels can be negative
        self.supplement = nn.Sequential(
            nn.Conv2d(3, width // 4, 3, padding=1), nn.Conv2d(width // 4, 3, 3, padding=1)
        )

    def forward(self, maps: Tensor, noisy: Tensor) -> Tensor:
        recovered = self.recover(F.pad(maps, (0, 0, 0, 0, 0, self._spare)) if self._spare else maps)
        if recovered.shape != noisy.shape:
            recovered = F.interpolate(recovered, noisy.shape[2:], mode="bilinear")
        restored: Tensor = recovered + self.supplement(noisy)
        return restored


class Fusion(nn.Module):
    """Eq. 25, on maps brought to one width and to the deepest one's size."""

    def __init__(self, channels: list[int], settings: NarmSettings) -> None:
        super().__init__()
        self._weights, width = settings.weights_of_stages(), settings.width
        self.projections = nn.ModuleList(
            nn.Sequential(nn.Conv2d(count, width, 1, bias=False), nn.BatchNorm2d(width))
            for count in channels
        )

    def forward(self, maps: list[Tensor]) -> Tensor:
        size = (int(maps[-1].shape[2]), int(maps[-1].shape[3]))
        stages = zip(self._weights, self.projections, maps, strict=True)
        return torch.stack(
            [weight * project(F.adaptive_avg_pool2d(m, size)) for weight, project, m in stages]
        ).sum(0)


def _psnr(images: Tensor, clean: Tensor) -> float:
    return -10 * F.mse_loss(images / 255, clean / 255).log10().item()
