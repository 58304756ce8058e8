"""A head as data: each label's row, such as its text embedding, and its prior."""

from typing import NamedTuple

import numpy as np

from foodedge.bundles.bundle import Bundle, pack_arrays
from foodedge.vectors import Floats, dots


class Head(NamedTuple):
    weight: Floats  # [labels, D]
    bias: Floats  # [labels]

    @classmethod
    def of(cls, bundle: Bundle) -> "Head | None":
        """None where the graph gives the logits itself."""
        if "head" not in bundle.manifest.files:
            return None
        return cls(*(a.astype(np.float32) for a in bundle.arrays("head", *cls._fields).values()))

    def to_bytes(self) -> bytes:
        return pack_arrays({"weight": self.weight.astype(np.float16), "bias": self.bias})

    def __call__(self, embedding: Floats) -> Floats:
        """The logits of an embedding at unit length."""
        return dots(embedding, self.weight) + self.bias
