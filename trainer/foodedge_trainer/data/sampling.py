"""Which photos make up the batch of each step."""

from functools import lru_cache

import numpy as np
import torch
from torch import Tensor

from foodedge_trainer.config import Settings

UNLABELLED = -1


class Shuffled:
    """Each photo once in an epoch. Batches are always full, since BatchNorm cannot train on one."""

    group = 1  # photos that stay together when a batch is divided
    fewest_groups = 2  # in a part: BatchNorm needs two photos, and a triplet two classes

    def __init__(self, classes: Tensor, settings: Settings) -> None:
        self.classes = classes  # in the proportions in which they are drawn
        wanted = min(settings.batch_size, len(classes))
        self.batch_size = max(wanted - wanted % self.group, self.group)
        self._photos, self._seed = len(classes), settings.seed

    def indices(self, step: int) -> Tensor:
        return in_turn((self._seed, 0), self._photos, self.batch_size, step)


class ClassBalanced(Shuffled):
    """The photos of small classes come round more often. Unlabelled ones come once in an epoch."""

    def __init__(self, classes: Tensor, settings: Settings) -> None:
        super().__init__(classes, settings)
        labelled = (classes != UNLABELLED).numpy()
        _, members, sizes = np.unique(classes[labelled], return_inverse=True, return_counts=True)
        weights = sizes[members] ** -settings.balance
        self._weights = np.ones(len(classes))
        self._weights[labelled] = weights / weights.mean()
        self._epoch = lru_cache(maxsize=2)(self._draw)
        self.classes = classes[self._epoch(0)]

    def indices(self, step: int) -> Tensor:
        epoch = step // max(self._photos // self.batch_size, 1)
        return self._epoch(epoch)[super().indices(step)]

    def _draw(self, epoch: int) -> Tensor:
        """Evenly spaced along the summed weights, so that each photo gets its due within one."""
        rng = np.random.default_rng([self._seed, 7, epoch])
        order = rng.permutation(self._photos)
        positions = (
            self._weights[order].cumsum().searchsorted(np.arange(self._photos) + rng.random())
        )
        return torch.from_numpy(order.take(positions, mode="clip"))


def default_sampler(classes: Tensor, settings: Settings) -> Shuffled:
    balances = settings.balance and (classes != UNLABELLED).any()
    return (ClassBalanced if balances else Shuffled)(classes, settings)


def in_turn(seed: tuple[int, int], count: int, size: int, step: int) -> Tensor:
    """The next `size` of `count` numbers, which are shuffled again when they run out."""
    turn, index = divmod(step, max(count // size, 1))
    return _order((*seed, turn), count)[torch.arange(index * size, (index + 1) * size) % count]


@lru_cache(maxsize=4)
def _order(seed: tuple[int, ...], count: int) -> Tensor:
    return torch.from_numpy(np.random.default_rng(seed).permutation(count))
