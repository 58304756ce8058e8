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


def encode(encoder: Encoder, images: Iterable[ImageInput], count: int) -> tuple[Floats, Floats]:
    """The logits and the embeddings of at least one image."""
    logits, embeddings = [], []
    with progress_bar("Reading photos", count) as advance:
        for encoding in encoder.encode_all(images):
            logits.append(encoding.logits)
            embeddings.append(encoding.embedding)
            advance(1)
    return np.stack(logits), np.stack(embeddings)


def encode_labelled(encoder: Encoder, photos: Sequence[Photo]) -> Encodings:
    logits, embeddings = encode(encoder, (photo.path for photo in photos), len(photos))
    truth = classes_of(photos, encoder.manifest.labels)
    classes = np.where(truth < 0, logits.argmax(1), truth)
    return Encodings(logits, embeddings, classes, bool((truth >= 0).all()))


def classes_of(photos: Sequence[Photo], labels: Sequence[str]) -> NDArray[np.intp]:
    """The index of each photo's label, or -1 where it has none."""
    index: dict[str | None, int] = {label: i for i, label in enumerate(labels)}
    return np.array([index.get(photo.label, -1) for photo in photos])
