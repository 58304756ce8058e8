"""Scenes as batches of feature maps. Each is encoded once, and kept while there is room."""

import logging
import math
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from foodedge.errors import SettingsError
from foodedge.imaging.resizing import Pixels
from foodedge.parallel import in_groups, ordered_map
from foodedge_trainer import distributed as ranks
from foodedge_trainer.data.loading import Batch
from foodedge_trainer.data.sampling import in_turn
from foodedge_trainer.data.scenes import Scenes
from foodedge_trainer.progress import progress_bar

log = logging.getLogger(__name__)
WORKERS = 2
LEVELS = 16  # to a standard deviation, in the 8 bits in which features are kept


class SceneLoader:
    """A batch's `images` are standardised features, and its `labels` boxes, padded with zeros."""

    def __init__(
        self,
        scenes: Scenes,
        encode: Callable[[Sequence[Pixels]], Tensor],
        settings: Any,
        device: torch.device,
    ) -> None:
        self.batch_size = min(settings.batch_size, settings.scenes)
        self._parts = ranks.count() * settings.accumulate
        if self.batch_size < self._parts:
            raise SettingsError(f"a batch of {self.batch_size} has no {self._parts} parts")
        self.steps_per_epoch = settings.scenes // self.batch_size
        self.steps = settings.steps_for(settings.scenes, self.steps_per_epoch)
        self.epochs = math.ceil(self.steps / self.steps_per_epoch)
        self._scenes, self._encode, self._settings, self._device = scenes, encode, settings, device
        self._kept: dict[int, tuple[Tensor, Tensor]] = {}
        self._fill()

    def batches(self, first_step: int) -> Iterator[list[Batch]]:
        """For each step, the parts of its batch that fall to this process."""
        each = self._settings.accumulate
        parts = range(ranks.rank() * each, (ranks.rank() + 1) * each)
        keys = product(range(first_step, self.steps), parts)
        return in_groups(ordered_map(self._batch, keys, WORKERS), each)

    def _fill(self) -> None:
        count, room = self._settings.scenes, 0.8e9 * self._settings.cache_gb
        groups = in_groups(range(count), self.batch_size)
        with progress_bar("Encoding scenes", count) as advance:
            for encoded in ordered_map(self._encoded, groups, WORKERS):
                room -= sum(features.nbytes for features, _ in encoded.values())
                if room < 0:
                    log.warning(
                        "only %d of %d scenes fit in --cache-gb, so the epochs will be slow",
                        *(len(self._kept), count),
                    )
                    break
                self._kept |= encoded
                advance(len(encoded))

    def _batch(self, key: tuple[int, int]) -> Batch:
        (step, part), settings = key, self._settings
        drawn = in_turn((settings.seed, 0), settings.scenes, self.batch_size, step)
        indices = drawn.tensor_split(self._parts)[part]
        found = {number: self._kept.get(number) for number in indices.tolist()}
        found |= self._encoded([number for number, scene in found.items() if not scene])
        features, boxes = zip(*filter(None, found.values()), strict=True)
        images = torch.stack(features).to(self._device) / LEVELS
        padded = pad_sequence([*boxes, torch.zeros(1, 4)], batch_first=True)[:-1]
        return Batch(images, padded.to(self._device), indices, lambda: images, 1.0)

    def _encoded(self, numbers: Sequence[int]) -> dict[int, tuple[Tensor, Tensor]]:
        if not numbers:
            return {}
        pixels, boxes = zip(*map(self._scenes, numbers), strict=True)
        features = (self._encode(pixels) * LEVELS).round().to(torch.int8)
        corners = (torch.from_numpy(box.astype(np.float32)) for box in boxes)
        return dict(zip(numbers, zip(features, corners, strict=True), strict=True))
