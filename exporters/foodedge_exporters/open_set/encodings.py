"""A bundle's outputs for many photos, as arrays."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foodedge.imaging.images import ImageInput
from foodedge.inference.encoder import Encoder
from foodedge.vectors import Floats
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.progress import progress_bar


class Encodings(NamedTuple):
    logits: Floats
    embeddings: Floats
    classes: NDArray[np.intp]  # for a photo without a label, the model's own answer
    labelled: bool


def read(encoder: Encoder, images: Iterable[ImageInput], count: int) -> tuple[Floats, Floats]:
    """The logits and the embeddings of at least one image."""
    logits, embeddings = [], []
    with progress_bar("Reading photos", count) as advance:
        for reading in encoder.encode_all(images):
            logits.append(reading.logits)
            embeddings.append(reading.embedding)
            advance(1)
    return np.stack(logits), np.stack(embeddings)


def read_labelled(encoder: Encoder, photos: Sequence[Photo]) -> Encodings:
    logits, embeddings = read(encoder, (photo.path for photo in photos), len(photos))
    index: dict[str | None, int] = {label: i for i, label in enumerate(encoder.manifest.labels)}
    guesses = zip(photos, logits.argmax(1), strict=True)
    return Encodings(
        logits,
        embeddings,
        np.array([index.get(photo.label, guess) for photo, guess in guesses]),
        all(photo.label for photo in photos),
    )
