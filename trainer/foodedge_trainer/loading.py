"""Photos as batches. A training batch depends on the seed and the step alone."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor

from foodedge.images import Preprocessing, load_small
from foodedge.parallel import cores, in_groups, ordered_map
from foodedge.resizing import Pixels
from foodedge_trainer.augment import add_noise, jitter_colours, mix, random_view
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.settings import Settings

UNLABELLED = -1
T = TypeVar("T")


@dataclass(frozen=True)
class Batch:
    images: Tensor  # [B, 3, H, W], floats from 0 to 255
    labels: Tensor  # [B], a class or UNLABELLED
    indices: Tensor  # [B], places in the list of training photos
    clean: Callable[[], Tensor]  # the same images, with no noise or other flaw added
    own_share: float  # of each image; the rest is from the photo before it in the batch

    def blend(self, target: Callable[[Tensor], Tensor], keys: Tensor) -> Tensor:
        """What `target` gives for the labels or the indices, mixed as the images are."""
        own = target(keys)
        return own if self.own_share == 1 else target(keys.roll(1)).lerp(own, self.own_share)


def as_images(pixels: Sequence[Pixels], device: torch.device | str = "cpu") -> Tensor:
    return torch.from_numpy(np.stack(pixels)).to(device).permute(0, 3, 1, 2).float()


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
    """The batches of a whole run, and the validation photos."""

    def __init__(
        self,
        photos: Sequence[Photo],
        labels: Sequence[str],
        settings: Settings,
        hardware: Hardware,
        takes_size: Callable[[int], bool] = lambda size: True,
    ) -> None:
        self.classes = class_indices(photos, labels)
        self.batch_size = min(settings.batch_size, len(photos))
        # Batches are always full, since BatchNorm cannot train on a last batch of one.
        self.steps_per_epoch = len(photos) // self.batch_size
        self.epochs = settings.epochs_for(len(photos))
        self.steps = self.epochs * self.steps_per_epoch
        self._photos, self._settings, self._hardware = photos, settings, hardware
        size = settings.image_size
        early = min(max(round(size * settings.early_scale / 32) * 32, 32), size)
        self._early_size = early if takes_size(early) else size
        self._source = DecodedPhotos(
            partial(load_small, side=size * 8 // 7), 0.9 * settings.cache_gb
        )
        self.plain = DecodedPhotos(Preprocessing(size), 0.1 * settings.cache_gb)

    def batches(self, first_step: int) -> Iterator[Batch]:
        steps = range(first_step, self.steps)
        return map(self._batch, steps, ordered_map(self._views, steps, min(cores(), 8)))

    def _batch(self, step: int, drawn: tuple[Tensor, list[tuple[Pixels, Pixels]]]) -> Batch:
        settings, device = self._settings, self._hardware.device
        indices, views = drawn
        clean, degraded = zip(*views, strict=True)

        def augment(pixels: Sequence[Pixels]) -> tuple[Tensor, float]:
            rng = np.random.default_rng([settings.seed, 2, step])
            with torch.autocast(device.type, enabled=False):  # `clean` may be called under AMP
                images = jitter_colours(as_images(pixels, device), settings.colour_jitter, rng)
            mixing = (settings.mixup or settings.cutmix) and not self._is_closing(step)
            if mixing and rng.random() < settings.mix_share:
                return mix(images, settings.mixup, settings.cutmix, rng)
            return images, 1.0

        images, own_share = augment(degraded)
        rng = np.random.default_rng([settings.seed, 3, step])
        return Batch(
            add_noise(images, settings.noise, settings.noise_share, rng),
            self.classes[indices].to(device),
            indices,
            lambda: augment(clean)[0] if settings.degraded_share else images,
            own_share,
        )

    def _is_closing(self, step: int) -> bool:
        return step + 1 > self.steps * (1 - self._settings.full_size_share)

    def _views(self, step: int) -> tuple[Tensor, list[tuple[Pixels, Pixels]]]:
        settings = self._settings
        epoch, place = divmod(step, self.steps_per_epoch)
        start = place * self.batch_size
        indices = _order(settings.seed, epoch, len(self._photos))[start : start + self.batch_size]
        size, min_area = self._early_size, settings.min_crop
        if self._is_closing(step):
            # Milder crops, so that dishes end up about as large as they are in use.
            size, min_area = settings.image_size, (1 + min_area) / 2
        rng = np.random.default_rng([settings.seed, 1, step])
        sources = (self._source(self._photos[index].path) for index in indices.tolist())
        share = settings.degraded_share
        return indices, [random_view(source, size, min_area, share, rng) for source in sources]


@lru_cache(maxsize=2)
def _order(seed: int, epoch: int, count: int) -> Tensor:
    return torch.from_numpy(np.random.default_rng([seed, 0, epoch]).permutation(count))
