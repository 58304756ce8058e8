"""Learns a bundle's judge from training photos, as the bundle itself sees them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans
from sklearn.linear_model import LogisticRegression

from foodedge.imaging.images import ImageInput, load_small
from foodedge.inference.encoder import Encoder
from foodedge.scoring.open_set import OpenSetHead
from foodedge.vectors import Floats, unit
from foodedge_exporters.data import synthetic
from foodedge_exporters.open_set.encodings import Encodings, read, read_labelled
from foodedge_trainer.data.augment import degrade
from foodedge_trainer.data.photos import Photo

WIDEST_PLACE = 384
SHRINKAGE = 0.8  # of the spread within dishes, towards the same spread in each direction
DRAWN_SCENES = 120
PHOTOS_FOR_A_RIVAL, MOST_RIVALS = 12, 200


def fit_open_set(
    encoder: Encoder,
    examples: list[Photo],
    other_food: list[Path],
    not_food: list[Path],
    earlier: OpenSetHead | None,
) -> OpenSetHead:
    """An `earlier` judge keeps all that it knows, and learns only what the further photos show."""
    known = read_labelled(encoder, examples)
    others = _embeddings(encoder, other_food) if other_food else known.embeddings[:0]
    flawed_food = _embeddings(encoder, [photo.path for photo in examples], flawed=True)
    no_food: list[ImageInput] = [*synthetic.without_food(DRAWN_SCENES), *not_food]
    line = _dividing_line(
        np.concatenate([known.embeddings, others, flawed_food]),
        np.concatenate([_embeddings(encoder, no_food, flawed) for flawed in (False, True)]),
    )
    if earlier is None:
        return _new_judge(known, others, line)
    rivals = _rivals(earlier.project(others), earlier.dishes)
    # With this row, the odds of food are the lower of the two lines'.
    stricter = [earlier.food[0] - line] if not_food else []
    return replace(
        earlier,
        others=np.vstack([earlier.others, rivals]),
        not_food=np.vstack([earlier.not_food, *stricter]),
    )


def _new_judge(known: Encodings, others: Floats, line: Floats) -> OpenSetHead:
    labels = known.logits.shape[1]
    centre = known.embeddings.mean(0)
    projection = _projection(known.embeddings - centre, known.classes, others - centre)
    dishes = unit(_means(unit((known.embeddings - centre) @ projection), known.classes, labels))
    rivals = _rivals(unit((others - centre) @ projection), dishes)
    arrays = (centre, projection, dishes, rivals, line[None], 0 * line[None])
    return OpenSetHead(*(array.astype(np.float32) for array in arrays))


def _embeddings(encoder: Encoder, images: Sequence[ImageInput], flawed: bool = False) -> Floats:
    """With `flawed`, of a fifth of them, degraded, so that a camera's flaws say nothing of food."""
    if not flawed:
        return read(encoder, images, len(images))[1]
    rng, some = np.random.default_rng(0), images[::5]
    degraded = (degrade(load_small(image, synthetic.SIDE), rng) for image in some)
    return read(encoder, degraded, len(some))[1]


def _means(vectors: Floats, classes: NDArray[np.intp], count: int) -> Floats:
    sums = np.zeros((count, vectors.shape[1]), np.float32)
    np.add.at(sums, classes, vectors)
    return sums / np.bincount(classes, minlength=count).clip(1).astype(np.float32)[:, None]


def _projection(known: Floats, classes: NDArray[np.intp], others: Floats) -> Floats:
    """Keeps the main directions, and shrinks those along which one dish's photos differ."""
    every = np.concatenate([known, others])
    main = np.linalg.eigh(every.T @ every)[1][:, -WIDEST_PLACE:]
    within = (known - _means(known, classes, classes.max() + 1)[classes]) @ main
    spreads, directions = np.linalg.eigh(within.T @ within / len(within))
    spreads = (1 - SHRINKAGE) * spreads.clip(0) + SHRINKAGE * spreads.mean() + 1e-9
    projection: Floats = main @ directions / np.sqrt(spreads)
    return projection


def _rivals(places: Floats, dishes: Floats) -> Floats:
    """The middles of clusters of other food, but for those that are a known dish after all."""
    count = min(len(places) // PHOTOS_FOR_A_RIVAL, MOST_RIVALS)
    if not count:
        return places[:0]
    middles = unit(KMeans(count, random_state=0).fit(places).cluster_centers_)
    apart: Floats = middles[(middles @ dishes.T).max(1) < 0.7]
    return apart


def _dividing_line(food: Floats, not_food: Floats) -> Floats:
    """Weights and a bias for the log odds of food, with both sides counting the same."""
    both = np.concatenate([food, not_food])
    mean = both.mean(0)
    scale = float(np.linalg.norm(both - mean, axis=1).mean()) + 1e-9
    model = LogisticRegression(C=3, class_weight="balanced", max_iter=1000)
    model.fit((both - mean) / scale, np.arange(len(both)) < len(food))
    weights = model.coef_[0] / scale
    return np.append(weights, model.intercept_[0] - weights @ mean).astype(np.float32)
