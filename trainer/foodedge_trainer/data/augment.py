"""Random changes to training photos. All chance comes from the generator that is passed in."""

import math
import random
import threading
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import ArrayLike
from PIL import Image
from timm.data.auto_augment import auto_augment_transform
from torch import Tensor

from foodedge.imaging import degradations
from foodedge.imaging.conditions import corrected, measure
from foodedge.imaging.images import load_small
from foodedge.imaging.resizing import Pixels, mirrored, resize
from foodedge_trainer.config import Settings

_LUMA = (0.299, 0.587, 0.114)
_AUTO_AUGMENT = auto_augment_transform("original", {})
_PYTHONS_GENERATOR = threading.Lock()


@dataclass(frozen=True)
class Augmentation:
    """Makes two views of a photo: a clean one, and the same with a camera's flaws now and then."""

    settings: Settings

    def decode(self, path: Path) -> Pixels:
        return load_small(path, self.settings.image_size * 8 // 7)

    def views(
        self, pixels: Pixels, crops: tuple[int, float], rng: np.random.Generator
    ) -> tuple[Pixels, Pixels]:
        """`crops` has the views' size, and the smallest share of the area to crop."""
        size, min_area = crops
        crop = _random_crop(pixels, min_area, rng)
        crop = mirrored(crop) if rng.random() < 0.5 else crop
        if self.settings.auto_augment:
            crop = _auto_augment(crop, rng)
        clean = as_in_use(resize(crop, size, size))
        if rng.random() >= self.settings.degraded_share:
            return clean, clean
        degraded = resize(degrade(crop, rng), size, size)
        # Not always corrected, since a lamp in the frame or a coarse grain can hide a flaw.
        return clean, as_in_use(degraded) if rng.random() < 0.7 else degraded


def as_in_use(pixels: Pixels) -> Pixels:
    return corrected(pixels, measure(pixels))


def _random_crop(pixels: Pixels, min_area: float, rng: np.random.Generator) -> Pixels:
    """With an aspect of 3:4 to 4:3."""
    height, width = pixels.shape[:2]
    area = rng.uniform(min_area, 1) * width * height
    aspect = (4 / 3) ** rng.uniform(-1, 1)
    w = min(max(round(math.sqrt(area * aspect)), 1), width)
    h = min(max(round(math.sqrt(area / aspect)), 1), height)
    left, top = rng.integers(width - w + 1), rng.integers(height - h + 1)
    return pixels[top : top + h, left : left + w]


def _auto_augment(pixels: Pixels, rng: np.random.Generator) -> Pixels:
    """timm draws from Python's one generator, so that is borrowed by one thread at a time."""
    with _PYTHONS_GENERATOR:
        state = random.getstate()
        random.seed(int(rng.integers(1 << 62)))
        changed = _AUTO_AUGMENT(Image.fromarray(pixels))
        random.setstate(state)
    return np.asarray(changed)


def degrade(pixels: Pixels, rng: np.random.Generator) -> Pixels:
    """Some of a camera's flaws, in the order in which they arise: light, lens, sensor, codec."""
    light, lens, sensor, codec = rng.random(4)
    if light < 0.2:
        pixels = degradations.colour_cast(pixels, rng.uniform(0, 0.3), rng)
    if lens < 0.2:
        pixels = degradations.blur(pixels, rng.uniform(0.5, 2), rng)
    if sensor < 0.5:
        pixels = degradations.gaussian_noise(pixels, rng.uniform(0.02, 0.18), rng)
    elif sensor < 0.75:
        brightness, photons = np.exp(rng.uniform(np.log((0.08, 10)), np.log((0.6, 200))))
        pixels = degradations.low_light(pixels, brightness, rng, photons / brightness)
    if codec < 0.25:
        pixels = degradations.jpeg(pixels, rng.uniform(10, 60), rng)
    return pixels


def jitter_colours(images: Tensor, spread: float, rng: np.random.Generator) -> Tensor:
    """Brightness, contrast and saturation of images [B, 3, H, W], as one affine map for each."""
    if not spread:
        return images
    factors = _like(images, rng.uniform(1 - spread, 1 + spread, (3, len(images), 1, 1)))
    brightness, contrast, saturation = factors
    luma = _like(images, _LUMA)[:, None]
    mix = saturation * torch.eye(3, device=images.device) + (1 - saturation) * luma
    pixels = images.permute(0, 2, 3, 1).flatten(1, 2)
    grey = pixels[:, ::17].mean(1, keepdim=True) @ luma  # a sample is enough for the mean
    changed = torch.baddbmm(brightness * (1 - contrast) * grey, pixels, brightness * contrast * mix)
    return changed.clamp_(0, 255).transpose(1, 2).view_as(images)


def mix(
    images: Tensor, mixup: float, cutmix: float, rng: np.random.Generator
) -> tuple[Tensor, float]:
    """MixUp or CutMix of each image with its opposite in the batch, and its own share after."""
    if mixup and (not cutmix or rng.random() < 0.5):
        own = rng.beta(mixup, mixup)
        return images.flip(0).lerp_(images, own), own
    size = images.shape[-1]
    side = round(size * math.sqrt(1 - rng.beta(cutmix, cutmix)))
    top, left = rng.integers(size - side + 1, size=2)
    box = (..., slice(top, top + side), slice(left, left + side))
    images[box] = images[box].flip(0)
    return images, 1 - (side / size) ** 2


def add_noise(images: Tensor, sigma: float, share: float, rng: np.random.Generator) -> Tensor:
    """Gaussian noise on a share of the images, drawn on their device."""
    if not sigma:
        return images
    generator = torch.Generator(images.device).manual_seed(int(rng.integers(1 << 62)))
    # Drawn contiguously, which is faster, and then seen as channels-last.
    shape = images.permute(0, 2, 3, 1).shape
    noise = torch.randn(shape, generator=generator, device=images.device).permute(0, 3, 1, 2)
    scales = _like(images, 255 * sigma * (rng.random(len(images)) < share))
    return images.addcmul(noise, scales.view(-1, 1, 1, 1)).clamp_(0, 255)


def _like(images: Tensor, values: ArrayLike) -> Tensor:
    """A blocking copy would wait for all of a GPU's queued work."""
    return torch.tensor(values, dtype=images.dtype).to(images.device, non_blocking=True)
