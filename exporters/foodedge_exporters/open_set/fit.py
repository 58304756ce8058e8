"""Fits a bundle's open-set head to training photos, as the bundle itself sees them."""

import math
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
from foodedge_exporters.data.encodings import Encodings, encode, encode_labelled
from foodedge_exporters.open_set.thresholds import FOOD_LOST
from foodedge_trainer.data.augment import degrade
from foodedge_trainer.data.photos import Photo

MOST_DIMENSIONS = 384
SHRINKAGE = 0.8  # of the within-class covariance, towards a multiple of the identity
SYNTHETIC_SCENES = 160
PHOTOS_IN_A_CLUSTER, MOST_CLUSTERS = 12, 200
STEEP = 100  # makes a linear classifier's boundary hold at any threshold


def fit_open_set(
    encoder: Encoder,
    examples: list[Photo],
    other_food: list[Path],
    not_food: list[Path],
    earlier: OpenSetHead | None,
) -> OpenSetHead:
    """An `earlier` head keeps all that it knows, and learns only what the further photos show."""
    known = encode_labelled(encoder, examples)
    others = _embeddings(encoder, other_food) if other_food else known.embeddings[:0]
    head = earlier or _from_prototypes(known, others)
    if not_food or not earlier:
        degraded = _embeddings(encoder, [photo.path for photo in examples], degraded=True)
        scenes: list[ImageInput] = [*synthetic.without_food(SYNTHETIC_SCENES), *not_food]
        line = _food_classifier(
            np.concatenate([known.embeddings, others, degraded]),
            np.concatenate([_embeddings(encoder, scenes, flag) for flag in (False, True)]),
        )
        if earlier:  # with these rows, the odds of food are the lower of the old and the new
            line[-1] -= min(np.quantile(known.embeddings @ line[:-1] + line[-1], FOOD_LOST), 0)
            head = replace(head, not_food=np.vstack([head.not_food, head.food - STEEP * line]))
        else:
            head = replace(head, food=line[None])
    if other_food:
        clusters = _clusters(head, head.project(others), head.project(known.embeddings))
        head = replace(head, others=np.vstack([head.others, clusters]))
    return head


def _from_prototypes(known: Encodings, others: Floats) -> OpenSetHead:
    centre, labels = known.embeddings.mean(0), known.logits.shape[1]
    projection = _whitening(known.embeddings - centre, known.classes, others - centre)
    dishes = unit(_means(unit((known.embeddings - centre) @ projection), known.classes, labels))
    blank = np.zeros((1, len(centre) + 1), np.float32)
    return OpenSetHead(centre, projection, dishes, dishes[:0], blank, blank)


def _embeddings(encoder: Encoder, images: Sequence[ImageInput], degraded: bool = False) -> Floats:
    """A fifth of each side is added `degraded`, so that a camera's flaws say nothing of food."""
    if not degraded:
        return encode(encoder, images, len(images))[1]
    rng, some = np.random.default_rng(0), images[::5]
    changed = (degrade(load_small(image, synthetic.SIDE), rng) for image in some)
    return encode(encoder, changed, len(some))[1]


def _means(vectors: Floats, classes: NDArray[np.intp], count: int) -> Floats:
    sums = np.zeros((count, vectors.shape[1]), np.float32)
    np.add.at(sums, classes, vectors)
    return sums / np.bincount(classes, minlength=count).clip(1).astype(np.float32)[:, None]


def _whitening(known: Floats, classes: NDArray[np.intp], others: Floats) -> Floats:
    """Keeps the principal components, and whitens the within-class covariance."""
    every = np.concatenate([known, others])
    main = np.linalg.eigh(every.T @ every)[1][:, -MOST_DIMENSIONS:]
    within = (known - _means(known, classes, classes.max() + 1)[classes]) @ main
    variances, directions = np.linalg.eigh(within.T @ within / len(within))
    variances = (1 - SHRINKAGE) * variances.clip(0) + SHRINKAGE * variances.mean() + 1e-9
    projection: Floats = main @ directions / np.sqrt(variances)
    return projection


def _clusters(head: OpenSetHead, others: Floats, known: Floats) -> Floats:
    """Prototypes of other food, from projected embeddings of it and of the known dishes."""
    count = min(math.ceil(len(others) / PHOTOS_IN_A_CLUSTER), MOST_CLUSTERS)
    means = KMeans(count, random_state=0).fit(others)
    centres: Floats = unit(means.cluster_centers_)
    if len(head.dishes):  # leave out those that are a known dish after all
        return centres[np.flatnonzero((centres @ head.dishes.T).max(1) < 0.7)]
    # With no dish to be nearer to, each is scaled so that it passes 1 inside its own cluster.
    edge = np.quantile((others * centres[means.labels_]).sum(1), 0.05)
    centres /= np.quantile(known @ centres.T, 0.97, axis=0).clip(max(edge, 0.1))[:, None]
    return centres


def _food_classifier(food: Floats, not_food: Floats) -> Floats:
    """Weights and a bias for the log odds of food, with both sides counting the same."""
    both = np.concatenate([food, not_food])
    mean = both.mean(0)
    scale = float(np.linalg.norm(both - mean, axis=1).mean()) + 1e-9
    model = LogisticRegression(C=3, class_weight="balanced", max_iter=1000)
    model.fit((both - mean) / scale, np.arange(len(both)) < len(food))
    weights = model.coef_[0] / scale
    return np.append(weights, model.intercept_[0] - weights @ mean).astype(np.float32)
