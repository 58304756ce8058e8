"""Photos as batches. A training batch depends on the seed and the step alone."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader

from foodedge.errors import SettingsError
from foodedge.imaging.resizing import Pixels
from foodedge.parallel import cores, in_groups, ordered_map
from foodedge_trainer import distributed as ranks
from foodedge_trainer.config import Settings
from foodedge_trainer.data.augment import Augmentation, add_noise, jitter_colours, mix
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.data.sampling import UNLABELLED, Shuffled, default_sampler
from foodedge_trainer.hardware import Hardware

MOST_WORKERS = 16
T = TypeVar("T")
_Views = Sequence[Tensor]  # indices, and clean and degraded crops [B, H, W, 3]


@dataclass(frozen=True)
class Batch:
    images: Tensor  # [B, 3, H, W], floats from 0 to 255
    labels: Tensor  # [B], a class or UNLABELLED
    indices: Tensor  # [B], in the list of training photos
    clean: Callable[[], Tensor]  # the same images, with no noise or other flaw added
    own_share: float  # of each image; the rest is from its opposite in the batch

    def blend(self, target: Callable[[Tensor], Tensor], keys: Tensor) -> Tensor:
        """What `target` gives for the labels or the indices, mixed as the images are."""
        own = target(keys)
        return own if self.own_share == 1 else target(keys.flip(0)).lerp(own, self.own_share)


def as_images(pixels: Sequence[Pixels], device: torch.device | str = "cpu") -> Tensor:
    return _on_device(torch.from_numpy(np.stack(pixels)), device)


def _on_device(pixels: Tensor, device: torch.device | str) -> Tensor:
    return pixels.to(device, non_blocking=pixels.is_pinned()).permute(0, 3, 1, 2).float()


def class_indices(photos: Sequence[Photo], labels: Sequence[str]) -> Tensor:
    index: dict[str | None, int] = {label: i for i, label in enumerate(labels)}
    return torch.tensor([index.get(photo.label, UNLABELLED) for photo in photos], dtype=torch.long)


def plain_batches(photos: Iterable[T], prepare: Callable[[T], Pixels]) -> Iterator[Tensor]:
    """Photos as a model sees them in use, in order."""
    return map(as_images, in_groups(ordered_map(prepare, photos), 16))


class DecodedPhotos:
    """Keeps what `decode` gives until the budget is spent; the rest is decoded each time."""

    def __init__(self, decode: Callable[[Path], Pixels], gigabytes: float) -> None:
        self._decode, self._room = decode, gigabytes * 1e9
        self._kept: dict[Path, Pixels] = {}

    def __call__(self, path: Path) -> Pixels:
        pixels = self._kept.get(path)
        if pixels is None:
            pixels = self._decode(path)
            if pixels.nbytes <= self._room:
                self._room -= pixels.nbytes
                self._kept[path] = pixels
        return pixels


class Loader:
    """The batches of a whole run."""

    def __init__(
        self,
        photos: Sequence[Photo],
        labels: Sequence[str],
        settings: Settings,
        hardware: Hardware,
        takes_size: Callable[[int], bool] = lambda size: True,
        sampler: Callable[[Tensor, Settings], Shuffled] = default_sampler,
        augmentation: type[Augmentation] = Augmentation,
    ) -> None:
        self._classes = class_indices(photos, labels)
        self.sampler = sampler(self._classes, settings)
        self.batch_size = self.sampler.batch_size
        parts, group = ranks.count() * settings.accumulate, self.sampler.group
        if self.batch_size // group // parts < self.sampler.fewest_groups:
            raise SettingsError(
                f"a batch of {self.batch_size} is too small for {parts} parts of at least "
                f"{group * self.sampler.fewest_groups} photos; lower --accumulate, "
                "or the number of processes"
            )
        self.steps_per_epoch = max(len(photos) // self.batch_size, 1)
        self.steps = settings.steps_for(len(photos), self.steps_per_epoch)
        self.epochs = math.ceil(self.steps / self.steps_per_epoch)
        self._closing_step = self.steps * (1 - settings.full_size_share)
        self._photos, self._settings, self._hardware = photos, settings, hardware
        size = settings.image_size
        early = min(max(round(size * settings.early_scale / 32) * 32, 32), size)
        on_a_grid_of_14 = early // 14 * 14  # for a ViT with such patches
        self._early_size = next(filter(takes_size, (early, on_a_grid_of_14)), size)
        self._augmentation = augmentation(settings)
        # Threads cannot feed a GPU, and processes would take a CPU's cores from training.
        self._workers = 0 if hardware.is_cpu else min(cores() // ranks.count(), MOST_WORKERS)
        gigabytes = 0.9 * settings.cache_gb / max(self._workers, 1)
        self._source = DecodedPhotos(self._augmentation.decode, gigabytes)
        self._parts = ranks.count() * settings.accumulate

    def batches(self, first_step: int) -> Iterator[list[Batch]]:
        """For each step, the parts of its batch that fall to this process."""
        steps, each = range(first_step, self.steps), self._settings.accumulate
        parts = range(ranks.rank() * each, (ranks.rank() + 1) * each)
        keys: Any = list(product(steps, parts))
        views: Iterable[_Views] = ordered_map(self._views, keys, min(cores(), 8))
        if self._workers:
            views = DataLoader(
                keys, None, collate_fn=self._views, num_workers=self._workers, pin_memory=True
            )
        return in_groups(map(self._batch, keys, views), each)

    def first(self, count: int) -> list[Photo]:
        """The first photos that all processes together draw."""
        drawn = torch.cat([self.sampler.indices(s) for s in range(count // self.batch_size + 1)])
        return [self._photos[index] for index in drawn[:count].tolist()]

    def _views(self, key: Any) -> _Views:
        (step, part), settings = key, self._settings
        groups = self.sampler.indices(step).view(-1, self.sampler.group)
        indices = groups.tensor_split(self._parts)[part].flatten()
        size, min_area = self._early_size, settings.min_crop
        if settings.full_size_every and step % settings.full_size_every == 0:
            size = settings.image_size
        if step + 1 > self._closing_step:
            # Milder crops, so that dishes end up about as large as they are in use.
            size, min_area = settings.image_size, (1 + min_area) / 2
        rng = np.random.default_rng([settings.seed, 1, *key])
        sources = (self._source(self._photos[index].path) for index in indices.tolist())
        views = [self._augmentation.views(x, (size, min_area), rng) for x in sources]
        return indices, *(torch.from_numpy(np.stack(side)) for side in zip(*views, strict=True))

    def _batch(self, key: tuple[int, int], drawn: _Views) -> Batch:
        settings, device = self._settings, self._hardware.device
        indices, clean, degraded = drawn

        def augment(pixels: Tensor) -> tuple[Tensor, float]:
            rng = np.random.default_rng([settings.seed, 2, *key])
            with torch.autocast(device.type, enabled=False):  # `clean` may be called under AMP
                images = jitter_colours(_on_device(pixels, device), settings.colour_jitter, rng)
            if rng.random() < self._chance_of_mixing(key[0]):
                return mix(images, settings.mixup, settings.cutmix, rng)
            return images, 1.0

        images, own_share = augment(degraded)
        rng = np.random.default_rng([settings.seed, 3, *key])
        return Batch(
            add_noise(images, settings.noise, settings.noise_share, rng),
            self._classes[indices].to(device),
            indices,
            lambda: augment(clean)[0] if settings.degraded_share else images,
            own_share,
        )

    def _chance_of_mixing(self, step: int) -> float:
        settings, steps_left = self._settings, self._closing_step - step
        if not (settings.mixup or settings.cutmix) or steps_left < 1:
            return 0
        return settings.mix_share * min(
            steps_left / max(settings.mix_fade_share * self.steps, 1), 1
        )
