"""The accuracy gate: a non-inferiority test of a bundle against its source, on the same pixels."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import stats

from foodedge.bundles.manifest import Accuracy
from foodedge.imaging.images import load_small
from foodedge.imaging.resizing import Pixels
from foodedge.inference.encoder import Encoder
from foodedge.parallel import ordered_map
from foodedge.vectors import Floats, softmax
from foodedge_exporters.data import synthetic
from foodedge_exporters.data.encodings import classes_of, encode
from foodedge_trainer.data.loading import as_images
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.networks.inference import logits_of
from foodedge_trainer.runs.run import Run

CONFIDENCE = 0.95
VIEWS = 600  # fewer could not rule out a loss of one point


class Comparison(NamedTuple):
    loss: float  # in points of top-1, as found
    bound: float  # the largest loss that is not ruled out
    summary: str
    accuracy: tuple[Accuracy, ...] = ()

    def passes(self, max_drop: float) -> bool:
        return round(self.bound, 2) <= max_drop


class Gate:
    """Few photos are made up to `views` by augmentation."""

    def __init__(
        self, run: Run, splits: Mapping[str, Sequence[Photo]], temperature: float, views: int
    ) -> None:
        self._photos, self._temperature = list(chain(*splits.values())), temperature
        self._splits = np.repeat(list(splits), [len(photos) for photos in splits.values()])
        self._truth = classes_of(self._photos, run.record.labels)
        self._shape = (len(self._photos), max(math.ceil(views / len(self._photos)), 1))
        self._preprocessing = run.record.preprocessing
        self._source = self._probabilities(logits_of(run.model, self._views(), np.asarray))

    def compare(self, encoder: Encoder) -> Comparison:
        logits, _ = encode(encoder, self._views(), math.prod(self._shape))
        found = self._probabilities(logits)
        answers = np.stack([self._source.argmax(2), found.argmax(2)])  # [2, photos, views]
        # The source's probability that an answer is right needs no label, and varies less than one.
        scores = np.take_along_axis(self._source[None], answers[..., None], 3)[..., 0]
        worst = min(2 * float(np.abs(found - self._source).max()), 1)  # that one answer can lose
        bound = min(worst, upper_bound(scores[0] - scores[1], worst / answers[0].size))
        if has_labels := bool((labelled := self._truth >= 0).any()):
            scores = (answers == self._truth[:, None])[:, labelled].astype(np.float32)
            losses = scores[0] - scores[1]
            bound = min(max(bound, losses.mean()), upper_bound(losses, 1 / len(losses)))
        source, bundle = scores.mean((1, 2), np.float64)
        accuracy = tuple(self._by_split(answers[..., 0], encoder.backend_name))
        photos = " + ".join(f"{part.photos} {part.split}" for part in accuracy)
        views = f"{self._shape[1]} views each of " if self._shape[1] > 1 else ""
        summary = (
            f"{'' if has_labels else 'estimated '}top-1 {bundle:.1%} against the source's "
            f"{source:.1%} on {views}{photos} photos ({encoder.backend_name})"
        )
        return Comparison(100 * (source - bundle), 100 * float(bound), summary, accuracy)

    def _by_split(self, answers: NDArray[np.intp], backend: str) -> Iterator[Accuracy]:
        for split in dict.fromkeys(self._splits.tolist()):
            pair, truth = answers[:, self._splits == split], self._truth[self._splits == split]
            source, top1 = (pair == truth).mean(1).tolist() if min(truth) >= 0 else (None, None)
            agreement = float((pair[0] == pair[1]).mean())
            yield Accuracy(split, backend, len(truth), agreement, top1, source)

    def _probabilities(self, logits: Floats) -> Floats:
        return softmax(logits / self._temperature).reshape(*self._shape, -1)

    def _views(self) -> Iterator[Pixels]:
        return chain.from_iterable(ordered_map(self._views_of, range(len(self._photos))))

    def _views_of(self, number: int) -> list[Pixels]:
        """The photo itself first. They are the same on each call."""
        path, rng = self._photos[number].path, np.random.default_rng(number)
        views = [self._preprocessing(path)]
        if self._shape[1] > 1:
            pixels = load_small(path, self._preprocessing.size * 3 // 2)
            views += [
                self._preprocessing(_augmented(pixels, rng)) for _ in range(1, self._shape[1])
            ]
        return views


class SyntheticGate:
    """Where there are no photos, each 0.01 of cosine between the embeddings counts as a point."""

    def __init__(self, run: Run) -> None:
        self._pictures = list(synthetic.heaps(12, run.record.preprocessing.size))
        with torch.no_grad():
            images = as_images(self._pictures, run.model.mean.device)
            self._embeddings = run.model(images)[1].cpu().numpy()

    def compare(self, encoder: Encoder) -> Comparison:
        _, found = encode(encoder, self._pictures, len(self._pictures))
        losses = 1 - (found * self._embeddings).sum(1, keepdims=True)
        summary = f"a cosine of {1 - losses.mean():.3f} to the source on synthetic pictures"
        return Comparison(100 * float(losses.mean()), 100 * upper_bound(losses, 0), summary)


def upper_bound(losses: Floats, one_more: float) -> float:
    """On the mean of losses [photos, views], by Student's t, with each photo as one sample.

    A rare loss may not show at all. By the rule of three, that could add three times `one_more`,
    which is what a single further loss would add to the mean.
    """
    if len(samples := losses.mean(1)) < 2:
        return 1.0
    error = stats.t.ppf(CONFIDENCE, len(samples) - 1) * stats.sem(samples)
    return float(samples.mean() + math.hypot(error, 3 * one_more))


def _augmented(pixels: Pixels, rng: np.random.Generator) -> Pixels:
    """Zoomed, shifted, turned and mirrored, so that even an easy photo gives close calls.

    Crops alone would enlarge the food, which flatters an early exit.
    """
    short, centre = min(pixels.shape[:2]), np.array(pixels.shape[:2]) / 2
    side = math.ceil(short * rng.uniform(0.6, 1.4))
    top, left = (short + centre - side / 2 + short * rng.uniform(-0.25, 0.25, 2)).astype(int)
    padded = np.pad(pixels, ((short, short), (short, short), (0, 0)), "reflect")
    view = np.rot90(padded[top : top + side, left : left + side], int(rng.integers(4)))
    return np.ascontiguousarray(view[:, :: rng.choice([-1, 1])])
