"""A bundle's encoder and heads, joined: from frames to answers."""

from collections.abc import Sequence
from typing import Protocol

from foodedge.bundles.bundle import Bundle
from foodedge.foods.nutrition import Table
from foodedge.inference.encoder import Encoder, Encoding, Frame
from foodedge.scoring.answers import Answer
from foodedge.scoring.catalogue import Catalogue
from foodedge.scoring.open_set import OpenSetHead
from foodedge.scoring.scorer import Choice, Scorer

# The long side over the short one, beyond which an image is tiled if it is not recognised.
TILED_BEYOND = {"unsure": 1.99, "not_food": 1.6}


class Classifier:
    def __init__(
        self,
        bundle: Bundle,
        backend: str,
        correct: bool,
        top: int,
        language: str | None,
        rows: Table,
    ) -> None:
        self.manifest, self._top = bundle.manifest, top
        self.catalogue = Catalogue(bundle.manifest, language, rows)
        self.open_set = OpenSetHead.of(bundle)
        self.encoder = Encoder(bundle, backend, correct)
        self.choose_among(list(self.catalogue.choices.values()))

    def choose_among(self, choices: Sequence[Choice]) -> None:
        self.scorer = Scorer(choices, self.open_set, self.manifest.thresholds, self._top)

    def classify(
        self, frames: Sequence[Frame], bulk: bool = False
    ) -> list[tuple[Answer, Encoding]]:
        encodings = self.encoder.encode(frames, bulk)
        return [self._best(*pair, bulk) for pair in zip(frames, encodings, strict=True)]

    def _best(self, frame: Frame, encoding: Encoding, bulk: bool) -> tuple[Answer, Encoding]:
        """A square misses the ends of a long image, or distorts it, so its tiles get a try."""
        answer = self.scorer(encoding)
        if not _needs_tiles(frame, answer):
            return answer, encoding
        tiles = [(self.scorer(e), e) for e in self.encoder.encode(self.encoder.tiles(frame), bulk)]
        best = max(tiles, key=lambda tile: (tile[0].status == "recognized", tile[0].confidence))
        # An unsure tile is an answer only where most of the image went unseen.
        mostly_unseen = frame.conditions.is_empty or frame.aspect > TILED_BEYOND["unsure"]
        finds_food = mostly_unseen and answer.label is None and best[0].label
        return best if finds_food or best[0].status == "recognized" else (answer, encoding)


def _needs_tiles(frame: Frame, answer: Answer) -> bool:
    if answer.status == "recognized":
        return False
    return frame.aspect > (1 if frame.conditions.is_empty else TILED_BEYOND[answer.status])


class HasClassifier(Protocol):
    """A `Recognizer`, to the packages below it."""

    classifier: Classifier
