"""Accuracy against the severity of each of a camera's flaws."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from foodedge.imaging import degradations
from foodedge.imaging.conditions import NOTHING_TO_SEE, measure
from foodedge.imaging.images import load_small
from foodedge.imaging.resizing import Pixels
from foodedge.parallel import ordered_map
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.evaluation.predictor import Predictor
from foodedge_trainer.progress import progress_bar

SHORT_SIDE = 224


class Flaw(NamedTuple):
    title: str
    unit: str
    apply: Callable[[Pixels, float, degradations.Rng], Pixels]
    severities: tuple[float, ...]  # mildest first


FLAWS = {
    "gaussian_noise": Flaw(
        "Gaussian noise", "sigma", degradations.gaussian_noise, (0.01, 0.05, 0.1, 0.15, 0.2)
    ),
    "low_light": Flaw(
        "Low light", "brightness", degradations.low_light, (0.5, 0.3, 0.2, 0.1, 0.05)
    ),
    "jpeg": Flaw("JPEG", "quality", degradations.jpeg, (50, 30, 20, 10, 5)),
    "blur": Flaw("Blur", "sigma in px", degradations.blur, (0.6, 1.2, 1.8, 2.4, 3.6)),
    "colour_cast": Flaw(
        "Colour cast", "strength", degradations.colour_cast, (0.1, 0.2, 0.3, 0.4, 0.5)
    ),
}


class Robustness(NamedTuple):
    short_side: int
    clean: float  # top-1 on the reduced photos
    top1: dict[str, dict[float, float]]  # by flaw and severity


def measure_robustness(
    predictor: Predictor, photos: Sequence[Photo], short_side: int, flaws: dict[str, Flaw] = FLAWS
) -> Robustness:
    """Each photo is reduced, degraded, and then treated as any other input. The seeds are fixed.

    One that the SDK would report as blank or too dark counts as wrong.
    """
    cases = [(name, severity) for name, flaw in flaws.items() for severity in flaw.severities]

    def versions(index: int) -> list[Pixels]:
        clean = load_small(photos[index].path, short_side)
        return [clean] + [
            flaws[name].apply(clean, severity, np.random.default_rng(index))
            for name, severity in cases
        ]

    withheld: list[bool] = []

    def images(advance: Callable[[int], None]) -> Iterator[Pixels]:
        for group in ordered_map(versions, range(len(photos))):
            for pixels in map(predictor.preprocessing.resized, group):
                withheld.append(measure(pixels).quality in NOTHING_TO_SEE)
                yield pixels
            advance(1)

    with progress_bar("Scoring degraded photos", len(photos)) as advance:
        found = np.array([top[0].label for top in predictor.rankings(images(advance))], object)
    found[withheld] = None
    wanted = np.array([[photo.label] for photo in photos], object)
    clean, *degraded = (found.reshape(len(photos), -1) == wanted).mean(0).tolist()
    top1: dict[str, dict[float, float]] = {name: {} for name in flaws}
    for (name, severity), value in zip(cases, degraded, strict=True):
        top1[name][severity] = value
    return Robustness(short_side, clean, top1)
