"""Temporal smoothing: slow to change on one dish, and quick where the dish has changed."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from foodedge.inference.encoder import Encoding
from foodedge.scoring.answers import Answer
from foodedge.scoring.scorer import Scorer
from foodedge.vectors import unit

MEMORY = 1.0  # the seconds that the average spans
PATIENCE = 0.3  # the seconds for which a change must last
SUPPORT = 0.2  # a frame still supports a dish that has this share of the confidence


class Smoother:
    """Answers from an average of the encodings, which starts again when none supports its dish."""

    def __init__(self, scorer: Callable[[], Scorer]) -> None:
        self._scorer = scorer  # asked for each time, since a menu can change
        self._held: Answer | None = None
        self._against: list[Encoding] = []  # since the last that supported the held answer
        self._count, self._time, self._supported, self._agreed = 0, 0.0, 0.0, 0.0

    def __call__(self, encoding: Encoding, time: float) -> Answer:
        elapsed, self._time = time - self._time, time
        own = self._scorer()(encoding, top=round(1 / SUPPORT))
        if self._held is None:
            return self._start([encoding])
        if _supports(own, self._held):
            self._supported, self._against = time, []
        else:
            self._against.append(encoding)
            if time - self._supported >= PATIENCE:
                return self._start(self._against[len(self._against) // 2 :])  # past any blur
        self._count += 1
        share = min(max(1 / self._count, elapsed / MEMORY), 1)
        self._mean: Encoding = _blend([self._mean, encoding], [1 - share, share])
        found = self._scorer()(self._mean)
        agrees = (found.label, found.status) == (self._held.label, self._held.status)
        # While the frames are against it, the average is a blend of two scenes, and no answer.
        if agrees or (time - self._agreed >= PATIENCE and not self._against):
            self._held, self._agreed = found, time
        return replace(self._held, quality=own.quality, exposure=own.exposure, noise=own.noise)

    def _start(self, encodings: list[Encoding]) -> Answer:
        self._mean = _blend(encodings, [1 / len(encodings)] * len(encodings))
        self._count, self._against = len(encodings), []
        self._supported = self._agreed = self._time
        self._held = self._scorer()(self._mean)
        return self._held


def _supports(frame: Answer, held: Answer) -> bool:
    if frame.label is None or held.label is None:
        return frame.label == held.label
    least = SUPPORT * max(frame.confidence, held.confidence)
    return any(c.label == held.label and c.confidence >= least for c in frame.top)


def _blend(encodings: Sequence[Encoding], shares: Sequence[float]) -> Encoding:
    weights = np.array(shares, np.float32)
    logits, embeddings, conditions = zip(*encodings, strict=True)
    return Encoding(
        weights @ np.array(logits), unit(weights @ np.array(embeddings)), conditions[-1]
    )
