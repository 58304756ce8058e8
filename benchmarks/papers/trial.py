"""One run, by the trainer's own method, sampler and loop, on photos that stay on the device."""

import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec
import numpy as np
import torch
import torch.nn.functional as F
from plan import Result, Trial, Values
from pool import Photos, name_of, stored_side
from torch import Tensor

from foodedge.bundles.manifest import Holdout
from foodedge.errors import SettingsError
from foodedge.imaging.images import Preprocessing
from foodedge_trainer.config import Settings
from foodedge_trainer.data.augment import add_noise, jitter_colours, mix
from foodedge_trainer.data.gathering import with_labels_hidden
from foodedge_trainer.data.loading import Batch, Loader, class_indices
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.engine.loop import Loop
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.methods import METHODS
from foodedge_trainer.methods.base import Task
from foodedge_trainer.networks import Network
from foodedge_trainer.recipes import resolve
from foodedge_trainer.runs.folder import RunFolder
from foodedge_trainer.runs.run import Record, Run
from foodedge_trainer.teachers.teacher import Teacher
from foodedge_trainer.training import _teachers_encoder

UNSUPPORTED = ("degraded_share", "auto_augment", "full_size_every", "start_share", "rare_boost")
CHUNK = 250


class DeviceLoader(Loader):
    """Crops on the device, as a few cores cannot feed a GPU. The SDK's correction is left out."""

    pixels: Tensor  # [N, H, W, 3], of the training photos

    def batches(self, first_step: int) -> Iterator[list[Batch]]:
        return ([self._on_device(step)] for step in range(first_step, self.steps))

    def _on_device(self, step: int) -> Batch:
        settings, indices = self._settings, self.sampler.indices(step)
        rows, labels = torch.stack([indices, self._classes[indices]]).to(
            self.pixels.device, non_blocking=True
        )
        closing = step + 1 > self._closing_step
        size = settings.image_size if closing else self._early_size
        min_area = (1 + settings.min_crop) / 2 if closing else settings.min_crop
        rng = np.random.default_rng([settings.seed, 1, step])
        crops = random_crops(self.pixels[rows], size, min_area, rng)
        clean, own_share = jitter_colours(crops, settings.colour_jitter, rng), 1.0
        if rng.random() < self._chance_of_mixing(step):
            clean, own_share = mix(clean, settings.mixup, settings.cutmix, rng)
        noisy = add_noise(clean, settings.noise, settings.noise_share, rng)
        return Batch(noisy, labels, indices, lambda: clean, own_share)


class BareLoop(Loop):
    def fit(self) -> Network:
        """Without checkpoints, curves or validation, which would take longer than the training."""
        for parts in self.loader.batches(0):
            self._train(parts)
        self._take_losses()  # which raises if it diverged
        return self._averaged()


def random_crops(photos: Tensor, size: int, min_area: float, rng: np.random.Generator) -> Tensor:
    """From [B, H, W, 3] to [B, 3, size, size], with the trainer's areas, aspects and mirroring."""
    count = len(photos)
    area, aspect = rng.uniform(min_area, 1, count), (4 / 3) ** rng.uniform(-1, 1, count)
    sides = np.sqrt([area * aspect, area / aspect]).clip(max=1)
    affine = np.zeros((count, 2, 3), np.float32)
    affine[:, 0, 0], affine[:, 1, 1] = sides[0] * rng.choice([-1, 1], count), sides[1]
    affine[:, :, 2] = ((1 - sides) * rng.uniform(-1, 1, sides.shape)).T
    theta = torch.from_numpy(affine).to(photos.device, non_blocking=True)
    grid = F.affine_grid(theta, [count, 3, size, size], align_corners=False)
    images = photos.permute(0, 3, 1, 2).float()
    crops = F.grid_sample(images, grid, padding_mode="border", align_corners=False)
    return crops.contiguous(memory_format=torch.channels_last)


def start(threads: int) -> None:
    device = Hardware.choose().device
    torch.set_num_threads(threads if device.type == "cpu" else 1)
    torch.zeros(1, device=device)


def settings_of(values: Values) -> Settings:
    kind = METHODS[values.get("method", "finetune")].settings_type
    settings = resolve(kind.command, changes={"degraded_share": 0} | values)
    if any(getattr(settings, key) for key in UNSUPPORTED) or settings.accumulate > 1:
        raise SettingsError(f"the benchmark has no {', '.join(UNSUPPORTED)} or accumulate")
    return settings


def run(trial: Trial, photos: Photos, pixels_file: Path, out: Path) -> Result:
    began, taught = time.monotonic(), {"teacher": str(out / trial.teacher)} if trial.teacher else {}
    settings = settings_of(trial.values | taught)
    hardware, size = Hardware.choose(settings.device, settings.amp), settings.image_size
    pixels = _pixels(pixels_file, hardware.device).split([len(split) for split in photos])
    labels, kind = sorted({photo.label for photo in photos.train}), METHODS[settings.method_name()]
    train = with_labels_hidden(
        photos.train, settings, {p: name_of(p).encode() for p in photos.train}
    )

    torch.manual_seed(settings.seed)
    model, backbone, terms = kind.start(settings, labels)
    loader = DeviceLoader(train, labels, settings, hardware, model.takes, kind.sampler)
    loader.pixels = _resized(pixels[0], stored_side(size))
    task = Task(loader.sampler.classes, _teacher(settings, train, labels, hardware))
    model = BareLoop(kind(model, settings, task), loader, hardware).fit()

    def right(split: int) -> list[np.ndarray]:
        wanted, squares = class_indices(photos[split], labels), _resized(pixels[split], size)
        return [(_predict(model, squares, x, hardware) == wanted).numpy() for x in trial.sigmas]

    val = [float(each.mean()) for each in right(1)]
    test = ["".join(map(str, each.astype(int))) for each in right(2)]
    record = Record(
        backbone=backbone,
        preprocessing=Preprocessing(size),
        settings=msgspec.to_builtins(settings),
        inputs=photos.digest,
        holdout=Holdout(settings.val_fraction, settings.split_seed),
        metrics={},
        terms=terms,
        labels=tuple(labels),
    )
    (out / trial.key).mkdir(exist_ok=True)
    RunFolder(out / trial.key).finish(Run(record, model.cpu()))
    return Result(trial.key, trial.name, loader.steps, time.monotonic() - began, val, test)


def _teacher(
    settings: Settings, photos: list[Photo], labels: list[str], hardware: Hardware
) -> Teacher | None:
    if not (teaching := settings.teaching()):
        return None
    encoder = _teachers_encoder(teaching, hardware)[0]
    if encoder.head_is_trained:  # the photos then give only the mean embedding
        photos = photos[:: max(len(photos) // CHUNK, 1)]
    teacher = Teacher(encoder, photos, labels, labels, live=True)
    teacher._mean = teacher._mean.to(hardware.device)  # a copy at each step would stall a GPU
    torch.manual_seed(settings.seed)
    return teacher


@cache
def _pixels(file: Path, device: torch.device) -> Tensor:
    return torch.from_numpy(np.load(file, mmap_mode="c")).to(device)


def _resized(pixels: Tensor, side: int) -> Tensor:
    if pixels.shape[1] == side:
        return pixels
    chunks = (chunk.permute(0, 3, 1, 2).float() for chunk in pixels.split(CHUNK))
    resized = (F.interpolate(chunk, side, mode="bilinear", antialias=True) for chunk in chunks)
    return torch.cat([chunk.round().byte().permute(0, 2, 3, 1).contiguous() for chunk in resized])


@torch.no_grad()
def _predict(model: Network, pixels: Tensor, sigma: float, hardware: Hardware) -> Tensor:
    """Every model gets the same noise."""
    rng, found = np.random.default_rng(0), []
    for chunk in pixels.split(CHUNK):
        images = add_noise(chunk.permute(0, 3, 1, 2).float(), sigma, 1, rng)
        with hardware.autocast():
            found.append(model(images)[0].argmax(1))
    return torch.cat(found).cpu()
