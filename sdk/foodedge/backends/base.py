"""What every backend does: load a graph, run named arrays through it, close."""

from collections.abc import Iterator, Sequence
from typing import Protocol

import numpy as np

from foodedge.bundles.bundle import Arrays


class Backend(Protocol):
    device: str  # for people to read
    batch_size: int  # how many items it is worth running at once

    def run(self, inputs: Arrays, *, bulk: bool = False, outputs: Sequence[str] = ()) -> Arrays:
        """Run a batch of any length, in one of the graph's shapes, from any thread.

        The caller owns the results. `bulk` says that other threads are doing the same, so
        throughput counts, not latency. `outputs` names those that are wanted; by default, all.
        """

    def close(self) -> None:
        """Free what the backend holds."""


def length(batch: Arrays) -> int:
    return len(next(iter(batch.values())))


def split(batch: Arrays, size: int) -> Iterator[Arrays]:
    for start in range(0, length(batch), size):
        yield {name: array[start : start + size] for name, array in batch.items()}


def join(parts: list[Arrays]) -> Arrays:
    if len(parts) == 1:
        return parts[0]
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
