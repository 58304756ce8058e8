"""From a dish's photos to its prototype."""

import hashlib
import math
import os
from functools import partial

import numpy as np
import simplejpeg
from msgspec.structs import replace

from foodedge.errors import ImageError, MenuError
from foodedge.imaging.images import ImageInput, load_small
from foodedge.menus.file import Dish, StoredPrototype
from foodedge.parallel import ordered_map
from foodedge.scoring.classifier import Classifier
from foodedge.scoring.open_set import is_food
from foodedge.scoring.prototypes import Prototype, projected
from foodedge.vectors import Floats, unit

CLEARLY_FOOD = 1.0  # in log odds, above the bar
PHOTO_SIDE, PHOTO_QUALITY = 256, 85


def small_copy(photo: ImageInput, bgr: bool, name: str, classifier: Classifier) -> bytes:
    pixels = load_small(photo, PHOTO_SIDE, bgr=bgr)
    frame = classifier.encoder.frame(pixels)
    if frame.conditions.is_empty:  # the dish may be at one end
        frame = max(classifier.encoder.tiles(frame), key=lambda tile: tile.conditions.contrast)
    pixels, conditions = frame.whole, frame.conditions
    if conditions.is_empty:
        which = os.fspath(photo) if isinstance(photo, str | os.PathLike) else "a photo"
        quality = conditions.quality.replace("_", " ")
        raise MenuError(f"{which} of {name!r} is {quality}; leave it out")
    copy: bytes = simplejpeg.encode_jpeg(np.ascontiguousarray(pixels), PHOTO_QUALITY)
    return copy


def learnt(dish: Dish, classifier: Classifier) -> Dish:
    """With this model's prototype. It comes from the small copies, so it is always the same."""
    if dish.prototype and dish.prototype.digest == _digest(dish, dish.prototype, classifier):
        return dish
    if not dish.photos:
        return replace(dish, prototype=None)
    try:
        embeddings = np.stack(list(ordered_map(partial(_embed, classifier), dish.photos)))
    except ImageError as error:
        raise MenuError(f"the menu's photos of {dish.name!r} are damaged") from error
    points = projected(embeddings, classifier.open_set)
    # Some photos of a dish near the bar fall below it, so only a clear food is held to it.
    thresholds = classifier.manifest.thresholds
    higher = replace(thresholds, food=thresholds.food + CLEARLY_FOOD)
    food = is_food(embeddings.mean(0), classifier.open_set, higher)
    mean, residuals = unit(points.mean(0)).astype("<f4"), (points - points.mean(0)).astype("<f2")
    embedding = unit(embeddings.mean(0)).astype("<f2")
    stored = StoredPrototype(mean.tobytes(), food, "", residuals.tobytes(), embedding.tobytes())
    return replace(dish, prototype=replace(stored, digest=_digest(dish, stored, classifier)))


def prototype_of(dish: Dish, classifier: Classifier) -> Prototype | None:
    """A mean of many photos is nearer to any new one, so it is scaled to count as one does."""
    if dish.prototype is None:
        return None
    count, alike = len(dish.photos), max(classifier.manifest.thresholds.same_dish, 0)
    scale = math.sqrt((1 + (count - 1) * alike) / count)
    mean = np.frombuffer(dish.prototype.mean, "<f4")
    residuals = np.frombuffer(dish.prototype.residuals, "<f2").reshape(-1, len(mean))
    embedding = np.frombuffer(dish.prototype.embedding, "<f2").astype(np.float32)
    return Prototype(mean * scale, residuals.astype(np.float32), dish.prototype.is_food, embedding)


def _embed(classifier: Classifier, photo: bytes) -> Floats:
    """Of the food alone, where the model can find it."""
    encoder, localizer = classifier.encoder, classifier.localizer
    if localizer:
        return encoder.embed_augmented(*localizer.on_food(localizer.load(photo)[0], bulk=True))
    frame = encoder.frame(photo)
    return encoder.embed_augmented(frame, encoder.encode_once([frame], bulk=True)[0])


def _digest(dish: Dish, stored: StoredPrototype, classifier: Classifier) -> str:
    """It differs with another model, and where the file has been edited or damaged."""
    arrays = (stored.mean, stored.residuals, stored.embedding)
    parts = (classifier.manifest.digest.encode(), *arrays, *dish.photos)
    return hashlib.sha256(b"".join(parts)).hexdigest()[:32]
