"""The SDK's front door."""

import logging
import math
import os
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain
from typing import Any, Literal, TypeVar, overload

from foodedge.bundles.bundle import DEFAULT_MODEL, SHIPPED, Bundle, Model
from foodedge.errors import ImageError, SettingsError
from foodedge.foods.names import name_key
from foodedge.foods.nutrition import Nutrition, Table, read_nutrition
from foodedge.imaging.images import ImageInput, is_one_image, snapshot
from foodedge.imaging.regions import Box, cut
from foodedge.inference.encoder import Frame
from foodedge.menus import Menu
from foodedge.menus.file import MenuFile
from foodedge.parallel import cores, in_groups, ordered_map
from foodedge.scoring.answers import Answer
from foodedge.scoring.classifier import Classifier
from foodedge.scoring.detections import Detections
from foodedge.vectors import Floats
from foodedge.video.sources import USUAL_FPS
from foodedge.video.streams import Source, timed_answers, timed_detections

log = logging.getLogger(__name__)

T = TypeVar("T")
MOST_IN_A_GROUP = 32
File = str | os.PathLike[str]


class Recognizer:
    """Recognises food in images. One recognizer can be shared between threads.

    `model` is a shipped model's name or a bundle's folder. `backend` is "auto" or a backend's
    name; one that is named works or raises. With a `menu`, or a menu's file, it answers from that.
    `nutrition` is a CSV file whose rows go before the shipped table's.
    `top` is how many candidates an answer ranks.
    Dim and noisy frames are corrected for the model, unless `correct` is False.
    `language`, such as "zh", chooses among the display names that the bundle has.
    """

    def __init__(
        self,
        model: Model = DEFAULT_MODEL,
        *,
        backend: str = "auto",
        menu: Menu | MenuFile | File | None = None,
        nutrition: File | Table | None = None,
        top: int = 5,
        correct: bool = True,
        language: str | None = None,
    ) -> None:
        if not isinstance(top, int) or top < 1:
            raise SettingsError(f"top must be a whole number from 1 up, not {top!r}")
        bundle = Bundle.open(model)
        rows = (
            nutrition
            if isinstance(nutrition, dict)
            else read_nutrition(nutrition)
            if nutrition
            else {}
        )
        self.classifier = Classifier(bundle, backend, correct, top, language, rows)
        self.manifest, self._encoder = bundle.manifest, self.classifier.encoder
        self.backend, self.device = self._encoder.backend_name, self._encoder.backend.device
        self._arguments: dict[str, Any] = {
            "model": model if model in SHIPPED else bundle.folder.absolute(),
            "backend": backend,
            "menu": None,
            "nutrition": rows,
            "top": top,
            "correct": correct,
            "language": language,
        }
        if menu is not None:
            self.use_menu(menu)
        if rows and (unused := self.classifier.catalogue.unused_rows(self.labels)):
            log.warning("these nutrition rows match no dish: %s", ", ".join(map(repr, unused)))

    def __reduce__(self) -> tuple[Callable[[], "Recognizer"], tuple[()]]:
        """It is pickled as its arguments, with its menu and nutrition table as they are now."""
        return partial(type(self), **self._arguments), ()

    @property
    def labels(self) -> tuple[str, ...]:
        """What it can answer: the menu's dishes, or else the model's."""
        return self.classifier.scorer.labels

    def nutrition_of(self, label: str) -> Nutrition | None:
        """For any of its `labels`, such as a candidate that was not the best."""
        scorer = self.classifier.scorer
        if label in scorer.labels:
            return scorer.choices[scorer.labels.index(label)].nutrition()
        keys = [name_key(own) for own in scorer.labels]
        for name in (label, self.classifier.catalogue.label_for(label)):
            if name and name_key(name) in keys:
                return scorer.choices[keys.index(name_key(name))].nutrition()
        raise SettingsError(f"{label!r} is not one of this recognizer's labels")

    def use_menu(self, menu: Menu | MenuFile | File | None) -> None:
        """From now on, answer from this menu as it is now, or from the model's own dishes."""
        if isinstance(menu, str | os.PathLike):
            menu = MenuFile.read(menu)
        file = menu.as_file() if isinstance(menu, Menu) else menu
        own = Menu(self, with_model_dishes=True) if file is None else Menu.of(file, self)
        self.classifier.choose_among(own.choices())
        self._arguments["menu"] = file and own.as_file()

    def predict(self, image: ImageInput, *, bgr: bool = False) -> Answer:
        """Recognise a path, bytes, a binary file, a PIL image or a uint8 array.

        An array is RGB, unless `bgr=True` says that it is in OpenCV's order.
        """
        return self._answers([self.classifier.frame(image, bgr)])[0]

    def detect(self, image: ImageInput, *, bgr: bool = False) -> Detections:
        """An answer for each food in the image, with its `box`. The list can add them up."""
        return self.classifier.detect(image, bgr)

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

        An unreadable image raises in its turn, and iteration can go on after it.
        With `return_errors`, its ImageError is yielded there instead.
        """
        if is_one_image(images):
            raise ImageError("predict_many takes a list or other iterable of images; use predict")
        copies = map(partial(_or_error, snapshot), images)
        groups = in_groups(copies, max(self._encoder.backend.batch_size, _group_size(images)))
        results = chain.from_iterable(ordered_map(partial(self._answer_group, bgr=bgr), groups))
        return results if return_errors else map(_raise_error, results)

    def predict_regions(
        self, image: ImageInput, boxes: Iterable[Box], *, bgr: bool = False
    ) -> list[Answer]:
        """An answer for each box (left, top, right, bottom), in pixels of the upright image."""
        regions = cut(image, boxes, self.manifest.preprocessing.size, bgr)
        return self._answers(list(map(self._encoder.frame, regions)))

    def stream(
        self, source: Source, *, steady: bool = True, fps: float = USUAL_FPS, bgr: bool = False
    ) -> Generator[Answer, None, None]:
        """An answer for each frame, smoothed over time unless `steady` is False.

        `source` is a camera's number, "csi", a URL, a GStreamer pipeline, a video file, or an
        iterable of images, for which `fps` and `bgr` hold. A live source gives only its newest
        frame, and is reopened if it drops out. Leaving the loop, or `close`, releases it.
        """
        with closing(timed_answers(self, source, steady, fps, bgr)) as timed:
            yield from (answer for _, answer in timed)

    def track(
        self, source: Source, *, fps: float = USUAL_FPS, bgr: bool = False
    ) -> Generator[Detections, None, None]:
        """As `detect`, for each frame of a source that `stream` takes.

        A food keeps its `track_id` between frames, and is classified again only if it changes.
        """
        with closing(timed_detections(self, source, fps, bgr)) as timed:
            yield from (foods for _, foods in timed)

    def embed(self, image: ImageInput, *, bgr: bool = False) -> Floats:
        """The image's features at unit length, so that a dot product is a cosine similarity."""
        return self._encoder.encode_once([self._encoder.frame(image, bgr)])[0].embedding

    def close(self) -> None:
        """Free the model now, without waiting for the garbage collector."""
        self.classifier.close()

    def __enter__(self) -> "Recognizer":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _answers(self, frames: list[Frame], bulk: bool = False) -> list[Answer]:
        return [answer for answer, _ in self.classifier.classify(frames, bulk)]

    def _answer_group(
        self, images: list[ImageInput | ImageError], bgr: bool
    ) -> list[Answer | ImageError]:
        frames = [_or_error(partial(self.classifier.frame, bgr=bgr), image) for image in images]
        good = [frame for frame in frames if isinstance(frame, Frame)]
        answers = iter(self._answers(good, bulk=True))
        return [next(answers) if isinstance(frame, Frame) else frame for frame in frames]


def _group_size(images: Iterable[ImageInput]) -> int:
    """Decoding several and then running them keeps the caches warm. These kinds need no copy."""
    free_to_hold = (str, os.PathLike, bytes)
    if isinstance(images, list | tuple) and all(isinstance(i, free_to_hold) for i in images):
        return min(math.ceil(len(images) / (2 * cores())), MOST_IN_A_GROUP)
    return 1


def _or_error(step: Callable[[ImageInput], T], image: ImageInput | ImageError) -> T | ImageError:
    try:
        return image if isinstance(image, ImageError) else step(image)
    except ImageError as error:
        return error


def _raise_error(result: Answer | ImageError) -> Answer:
    if isinstance(result, ImageError):
        raise result
    return result
