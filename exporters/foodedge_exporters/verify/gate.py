"""The accuracy gate: a bundle, through the SDK, beside its source on the same photos."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.stats import permutation_test

from foodedge import Recognizer
from foodedge.bundles.manifest import Accuracy
from foodedge.vectors import softmax
from foodedge_exporters.data import synthetic
from foodedge_trainer.data.loading import as_images
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.networks.inference import logits_of
from foodedge_trainer.runs.run import Run

SIGNIFICANCE = 0.05


@dataclass(frozen=True)
class Comparison:
    """Each photo's score under both models: 1 or 0 by its label.

    Without a label, the score is the source's probability that the answer is right.
    """

    source: NDArray[np.float64]
    bundle: NDArray[np.float64]
    accuracy: tuple[Accuracy, ...]

    @property
    def drop(self) -> float:
        """In points of top-1."""
        return float(100 * (self.source - self.bundle).mean())

    @property
    def p_value(self) -> float:
        """One-sided, by flipping signs at random; for labels, that is McNemar's exact test."""
        losses = (self.source - self.bundle)[self.source != self.bundle]
        if len(losses) < 2:
            return 1.0
        test = permutation_test(
            (losses,), np.sum, permutation_type="samples", alternative="greater", batch=500, rng=0
        )
        return float(test.pvalue)

    def passes(self, max_drop: float) -> bool:
        return round(self.drop, 6) <= max_drop or self.p_value >= SIGNIFICANCE

    def verdict(self, max_drop: float) -> str:
        if not self.passes(max_drop):
            return f": more than {max_drop:g} point(s) lost"
        return ": within chance on so few" if self.drop > max_drop else ""

    def __str__(self) -> str:
        if not self.accuracy:
            return f"embeddings {self.bundle.mean():.1%} like the source's on drawn pictures"
        labelled = all(part.top1 is not None for part in self.accuracy)
        photos = " + ".join(f"{part.photos} {part.split}" for part in self.accuracy)
        return (
            f"{'top-1' if labelled else 'estimated top-1'} {self.bundle.mean():.1%} against "
            f"the source's {self.source.mean():.1%} on {photos} photos "
            f"({self.accuracy[0].backend})"
        )


class Gate:
    def __init__(self, run: Run, splits: Mapping[str, Sequence[Photo]]) -> None:
        self._splits = splits
        self._index = {label: i for i, label in enumerate(run.record.labels)}
        self._probabilities = {
            name: softmax(logits_of(run.model, [p.path for p in photos], run.record.preprocessing))
            for name, photos in splits.items()
        }

    def compare(self, recognizer: Recognizer) -> Comparison:
        scores, accuracy = [], []
        for name, photos in self._splits.items():
            probabilities = self._probabilities[name]
            answers = recognizer.predict_many(photo.path for photo in photos)
            found = [self._index[answer.top[0].label] for answer in answers]
            choices = np.stack([probabilities.argmax(1), found])
            if all(photo.label for photo in photos):
                score = choices == [self._index[str(photo.label)] for photo in photos]
                source_top1, top1 = score.mean(1).tolist()
            else:
                score = probabilities[np.arange(len(photos)), choices]
                source_top1 = top1 = None
            scores.append(score.astype(np.float64))
            agreement = float((choices[0] == choices[1]).mean())
            accuracy.append(
                Accuracy(name, recognizer.backend, len(photos), agreement, top1, source_top1)
            )
        source, bundle = np.concatenate(scores, axis=1)
        return Comparison(source, bundle, tuple(accuracy))


class DrawnGate:
    """Where there are no photos, a picture's score is the cosine between the two embeddings."""

    def __init__(self, run: Run) -> None:
        self._pictures = list(synthetic.heaps(12, run.record.preprocessing.size))
        with torch.no_grad():
            images = as_images(self._pictures, run.model.mean.device)
            self._embeddings = run.model(images)[1].cpu().numpy()

    def compare(self, recognizer: Recognizer) -> Comparison:
        found = np.stack([recognizer.embed(picture) for picture in self._pictures])
        cosines = (found * self._embeddings).sum(1, dtype=np.float64)
        return Comparison(np.ones_like(cosines), cosines, ())
