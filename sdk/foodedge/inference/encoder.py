"""From images to embeddings and logits."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from foodedge.backends import open_backend
from foodedge.bundles.bundle import FEATURES, INPUT, Arrays, Bundle
from foodedge.bundles.graph import Graph
from foodedge.bundles.head import Head
from foodedge.errors import BackendError, BundleError
from foodedge.imaging.conditions import Conditions, corrected, measure, views
from foodedge.imaging.images import ImageInput, image_errors, load_image, load_small
from foodedge.imaging.resizing import Pixels, mirrored, resize
from foodedge.parallel import in_groups, ordered_map
from foodedge.vectors import Floats, softmax, unit

MOST_TILES = 31
MOST_KEPT = 2_000_000  # bytes of a decoded file that a frame holds on to


class Frame(NamedTuple):
    views: list[Pixels]  # as the model takes them; their outputs are averaged
    conditions: Conditions
    whole: Pixels  # the image that they came from
    square: Pixels  # that image at the model's size, before any correction

    @property
    def aspect(self) -> float:
        short, long = sorted(self.whole.shape[:2])
        return float(long / short)


class Encoding(NamedTuple):
    logits: Floats
    embedding: Floats  # at unit length
    conditions: Conditions


class Encoder:
    """A bundle's encoder on a backend. It can be shared between threads."""

    def __init__(self, bundle: Bundle, backend: str = "auto", correct: bool = True) -> None:
        self.manifest, self._correct = bundle.manifest, correct
        self.head, graph = Head.of(bundle), Graph(bundle)
        self._check_fit(graph)
        self.backend_name, self.backend = open_backend(graph, backend)
        self.thresholds, self._closed = self.manifest.thresholds, False

    def frame(self, image: ImageInput, bgr: bool = False, min_side: int = 0) -> Frame:
        """`min_side` keeps more detail than the model's size, to crop from."""
        size = self.manifest.preprocessing.size
        side = max(min_side, size)
        whole = load_image(image, min_side=side, bgr=bgr)
        with image_errors(image):
            square = self.manifest.preprocessing.square(whole)
            if whole.nbytes > MOST_KEPT * side / size and not isinstance(image, np.ndarray):
                whole = load_small(whole, side)
        return self.frame_of(square, whole)

    def frame_of(self, square: Pixels, whole: Pixels, photo: Conditions | None = None) -> Frame:
        """A crop takes its light from its `photo`: dark food is not dim, nor plain food blank."""
        found = measure(square)
        found = photo._replace(noise=found.noise) if photo else found
        if self._correct and self.manifest.trained_on_noise:
            return Frame(views(square, found), found, whole, square)
        return Frame([corrected(square, found) if self._correct else square], found, whole, square)

    def tiles(self, frame: Frame) -> list[Frame]:
        """Squares along the image's long side, which overlap by half or more."""
        size, whole = self.manifest.preprocessing.size, frame.whole
        short, long = sorted(whole.shape[:2])
        count = min(math.ceil(2 * frame.aspect - 1), MOST_TILES)
        side = max(short, math.ceil(long / count))
        starts = np.linspace(0, long - side, count).round().astype(int)
        is_tall = len(whole) == long
        parts = (whole[at : at + side] if is_tall else whole[:, at : at + side] for at in starts)
        return [self.frame_of(resize(part, size, size), part) for part in parts]

    def encode(self, frames: Sequence[Frame], bulk: bool = False) -> list[Encoding]:
        """With the early exit and the test-time augmentation that the bundle asks for, if any."""
        size = self.manifest.glance_size
        if not size:
            return self._encode_in_full(frames, bulk)
        early = self.encode_once([_reduced(frame, size) for frame in frames], bulk)
        unsettled = [
            i
            for i, encoding in enumerate(early)
            if len(frames[i].views) > 1 or _is_close(encoding, self.thresholds.glance)
        ]
        in_full = self._encode_in_full([frames[i] for i in unsettled], bulk)
        for i, encoding in zip(unsettled, in_full, strict=True):
            early[i] = _joined(encoding, early[i], 2)
        return early

    def encode_once(self, frames: Sequence[Frame], bulk: bool = False) -> list[Encoding]:
        """In one batch. `bulk` says that other threads are doing the same."""
        return self._run(frames, bulk)[0] if frames else []

    def encode_with_features(self, frame: Frame, bulk: bool = False) -> tuple[Encoding, Floats]:
        """With the feature map that a detector takes, [rows, columns, channels]."""
        (encoding,), outputs = self._run([frame], bulk, FEATURES)
        return encoding, outputs[FEATURES][0]

    def encode_all(self, images: Iterable[ImageInput]) -> Iterator[Encoding]:
        """Lazily, in order, and on all cores."""

        def encode_group(group: list[ImageInput]) -> list[Encoding]:
            return self.encode([self.frame(image) for image in group], bulk=True)

        groups = in_groups(images, self.backend.batch_size)
        return chain.from_iterable(ordered_map(encode_group, groups))

    def embed_augmented(self, frame: Frame, own: Encoding) -> Floats:
        """The mean over the frame, whose encoding is given, its mirror and its middle."""
        mirror = frame._replace(views=[mirrored(frame.views[0])])
        others = (_reduced(mirror, self.manifest.sizes[0]), _zoomed(frame))
        more = [self.encode_once([other], bulk=True)[0] for other in others]
        return unit(np.sum([encoding.embedding for encoding in (own, *more)], 0))

    def close(self) -> None:
        self._closed = True
        self.backend.close()

    def _run(
        self, frames: Sequence[Frame], bulk: bool, *more: str
    ) -> tuple[list[Encoding], Arrays]:
        if self._closed:
            raise BackendError("this recognizer is closed")
        images = np.array([view for frame in frames for view in frame.views])
        wanted = ["embedding", *([] if self.head else ["logits"]), *more]
        outputs = self.backend.run({INPUT: images}, bulk=bulk, outputs=wanted)
        encodings, start = [], 0
        for frame in frames:
            rows = slice(start, start := start + len(frame.views))
            embedding = unit(_mean(outputs["embedding"][rows]))
            logits = self.head(embedding) if self.head else _mean(outputs["logits"][rows])
            encodings.append(Encoding(logits, embedding, frame.conditions))
        return encodings, outputs

    def _encode_in_full(self, frames: Sequence[Frame], bulk: bool) -> list[Encoding]:
        """A close call is averaged with an augmented view."""
        encodings, margin = self.encode_once(frames, bulk), self.thresholds.second_look
        close = [i for i, encoding in enumerate(encodings) if _is_close(encoding, margin)]
        again = self.encode_once([_zoomed(frames[i]) for i in close], bulk)
        for i, second in zip(close, again, strict=True):
            encodings[i] = _joined(encodings[i], second, len(frames[i].views))
        return encodings

    def _check_fit(self, graph: Graph) -> None:
        inputs, outputs = graph.reference()
        try:
            logits = self.head(outputs["embedding"]) if self.head else outputs["logits"]
            found = (inputs[INPUT].shape[1], logits.shape[1])
        except (KeyError, ValueError):
            found = None
        if found != (self.manifest.sizes[0], len(self.manifest.labels)):
            folder = graph.bundle.folder
            raise BundleError(f"the labels or image size of {folder} do not fit its graph")


def _joined(main: Encoding, other: Encoding, weight: int) -> Encoding:
    """Their mean, in which the first counts that many times."""
    logits = (weight * main.logits + other.logits) / (weight + 1)
    return Encoding(logits, unit(weight * main.embedding + other.embedding), main.conditions)


def _is_close(encoding: Encoding, margin: float) -> bool:
    """Whether the best dish leads by less than this, in probability."""
    if not margin or encoding.conditions.is_empty:
        return False
    best = np.sort(softmax(encoding.logits))[-2:]
    return bool(best[-1] - best[0] < margin)


def _reduced(frame: Frame, size: int) -> Frame:
    return frame._replace(views=[resize(frame.views[-1], size, size)])


def _zoomed(frame: Frame) -> Frame:
    """Its middle four fifths, mirrored."""
    pixels = frame.views[0]
    size, edge = len(pixels), len(pixels) // 10
    return frame._replace(views=[mirrored(resize(pixels[edge:-edge, edge:-edge], size, size))])


def _mean(rows: Floats) -> Floats:
    mean: Floats = rows[0] if len(rows) == 1 else rows.mean(0)
    return mean
