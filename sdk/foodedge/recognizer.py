"""The SDK's front door."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Literal, NamedTuple, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from foodedge.answers import Answer, rank
from foodedge.backends import open_backend
from foodedge.backends.base import Outputs
from foodedge.bundle import DEFAULT_MODEL, Bundle, Model
from foodedge.conditions import NOTHING_TO_SEE, Conditions, corrected, measure, views
from foodedge.errors import BackendError, ImageError, SettingsError
from foodedge.images import ImageInput, snapshot
from foodedge.parallel import in_groups, ordered_map
from foodedge.resizing import Pixels

T = TypeVar("T")


class _Frame(NamedTuple):
    views: list[Pixels]  # as the model takes them; their logits are averaged
    conditions: Conditions


class Recognizer:
    """Recognises food in images. One recognizer can be shared between threads.

    `model` is a shipped model's name or a bundle's folder. `backend` is "auto" or a backend's
    name; one that is named works or raises. `top` is how many candidates an answer ranks.
    Dim and noisy frames are corrected for the model, unless `correct` is False.
    `language`, such as "zh", chooses among the display names that the bundle has.
    """

    def __init__(
        self,
        model: Model = DEFAULT_MODEL,
        *,
        backend: str = "auto",
        top: int = 5,
        correct: bool = True,
        language: str | None = None,
    ) -> None:
        if not isinstance(top, int) or top < 1:
            raise SettingsError(f"top must be a whole number from 1 up, not {top!r}")
        bundle = Bundle.open(model)
        self.manifest = bundle.manifest
        self._names = bundle.manifest.names_in(language)
        self.backend, self._backend = open_backend(bundle, backend)
        self.device = self._backend.device
        self._top, self._correct = top, correct
        self._closed = False

    @property
    def labels(self) -> tuple[str, ...]:
        return self.manifest.labels

    def predict(self, image: ImageInput, *, bgr: bool = False) -> Answer:
        """Recognise a path, bytes, a binary file, a PIL image or a uint8 array.

        An array is RGB, unless `bgr=True` says that it is in OpenCV's order.
        """
        frame = self._prepare(image, bgr)
        return self._answer(list(self._run(frame.views).logits), frame.conditions)

    @overload
    def predict_many(
        self, images: Iterable[ImageInput], *, bgr: bool = ..., return_errors: Literal[False] = ...
    ) -> Iterator[Answer]: ...

    @overload
    def predict_many(
        self, images: Iterable[ImageInput], *, bgr: bool = ..., return_errors: bool
    ) -> Iterator[Answer | ImageError]: ...

    def predict_many(
        self, images: Iterable[ImageInput], *, bgr: bool = False, return_errors: bool = False
    ) -> Iterator[Answer | ImageError]:
        """Answers in the order of the images: lazy, and on all cores.

        An unreadable image raises at its place, and iteration can go on after it.
        With `return_errors`, its ImageError is yielded there instead.
        """
        single = isinstance(images, str | bytes | os.PathLike) or hasattr(images, "read")
        if single or (isinstance(images, np.ndarray) and images.ndim == 3):
            raise ImageError("predict_many takes a list or other iterable of images; use predict")

        groups = in_groups(map(partial(_or_error, snapshot), images), self._backend.batch_size)
        results = chain.from_iterable(ordered_map(partial(self._answer_group, bgr=bgr), groups))
        return results if return_errors else map(_raise_error, results)

    def embed(self, image: ImageInput, *, bgr: bool = False) -> NDArray[np.float32]:
        """The image's features at unit length, so that a dot product is a cosine similarity."""
        features = self._run(self._prepare(image, bgr).views[:1]).embedding[0]
        unit: NDArray[np.float32] = features / max(float(np.linalg.norm(features)), 1e-12)
        return unit

    def close(self) -> None:
        """Free the model now, without waiting for the garbage collector."""
        self._closed = True
        self._backend.close()

    def __enter__(self) -> "Recognizer":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _answer_group(
        self, images: list[ImageInput | ImageError], bgr: bool
    ) -> list[Answer | ImageError]:
        frames = [_or_error(partial(self._prepare, bgr=bgr), image) for image in images]
        good = [view for frame in frames if isinstance(frame, _Frame) for view in frame.views]
        logits = iter(self._run(good, bulk=True).logits if good else ())
        return [
            self._answer([next(logits) for _ in frame.views], frame.conditions)
            if isinstance(frame, _Frame)
            else frame
            for frame in frames
        ]

    def _prepare(self, image: ImageInput, bgr: bool) -> _Frame:
        pixels = self.manifest.preprocessing.resized(image, bgr=bgr)
        found = measure(pixels)
        if self._correct and self.manifest.trained_on_noise:
            return _Frame(views(pixels, found), found)
        return _Frame([corrected(pixels, found) if self._correct else pixels], found)

    def _run(self, images: list[Pixels], bulk: bool = False) -> Outputs:
        if self._closed:
            raise BackendError("this recognizer is closed")
        return self._backend.run(np.array(images), bulk=bulk)

    def _answer(self, logits: Sequence[NDArray[np.float32]], found: Conditions) -> Answer:
        mean = logits[0] if len(logits) == 1 else np.mean(logits, axis=0)
        top = rank(mean, self.labels, self._names, self._top)
        frame = (found.quality, found.exposure / 255, found.noise / 255)
        if found.quality in NOTHING_TO_SEE:
            return Answer(None, None, 0.0, "not_food", top, *frame)
        best = top[0]
        sure = best.confidence >= self.manifest.thresholds.recognized
        return Answer(
            best.label, best.name, best.confidence, "recognized" if sure else "unsure", top, *frame
        )


def _or_error(step: Callable[[ImageInput], T], image: ImageInput | ImageError) -> T | ImageError:
    try:
        return image if isinstance(image, ImageError) else step(image)
    except ImageError as error:
        return error


def _raise_error(result: Answer | ImageError) -> Answer:
    if isinstance(result, ImageError):
        raise result
    return result
