"""What every backend does: load, run, close."""

from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from foodedge.imaging.resizing import Pixels


class Outputs(NamedTuple):
    logits: NDArray[np.float32]  # [N, classes]
    embedding: NDArray[np.float32]  # [N, width]

    @classmethod
    def join(cls, parts: "list[Outputs]") -> "Outputs":
        if len(parts) == 1:
            return parts[0]
        return cls(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))


class Backend(Protocol):
    device: str  # for people to read
    batch_size: int  # how many images it is worth running at once

    def run(self, images: Pixels, *, bulk: bool = False) -> Outputs:
        """Run images [N, size, size, 3] of one of the bundle's sizes, from any thread.

        The caller owns the results. `bulk` says that other threads are doing the same, so
        throughput counts, not latency.
        """

    def close(self) -> None:
        """Free what the backend holds."""
