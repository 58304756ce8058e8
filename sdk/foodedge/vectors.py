"""Arithmetic on embeddings. Each function takes one vector or a stack of them."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


def dots(vectors: Floats, rows: Floats) -> Floats:
    """One vector meets the rows one at a time, or BLAS's threads would spin beside the model's."""
    found: Floats = (rows[:, None] @ vectors)[:, 0] if vectors.ndim == 1 else vectors @ rows.T
    return found


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.sqrt((vectors * vectors).sum(-1, keepdims=True) + 1e-24)
    return scaled


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    probabilities: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return probabilities
