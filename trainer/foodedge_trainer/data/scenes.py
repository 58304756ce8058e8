"""A detector's augmented pictures: crops, collages, and tables laid with cut-out foods."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise, product
from typing import Any

import numpy as np
import scipy.ndimage
from PIL import Image, ImageDraw

from foodedge.imaging.images import load_small
from foodedge.imaging.resizing import Pixels
from foodedge.inference.detector import areas, iou
from foodedge.vectors import Floats
from foodedge_trainer.data.augment import as_in_use, degrade, jitter_colours
from foodedge_trainer.data.boxes import BoxedPhoto
from foodedge_trainer.data.loading import as_images

Rng = np.random.Generator
Scene = tuple[Image.Image, Floats]  # and its boxes, [N, 4], in its pixels

LEAST_VISIBLE = 0.25  # of a box that a crop cuts
SMALLEST_SIDE = 0.035  # of a box, as a share of the scene
WHITE = 240
DRAWN_AT = 320  # px. Shapes get smooth edges as the table is reduced.


class Scenes:
    """Each depends on the seed and its number alone. `settings` are a detector's."""

    def __init__(self, photos: Sequence[BoxedPhoto], settings: Any) -> None:
        self._photos, self._settings = photos, settings
        sizes = Counter(photo.path.parent for photo in photos)
        odds = np.array([sizes[photo.path.parent] ** -settings.balance for photo in photos])
        has_food = np.array([len(photo.boxes) > 0 for photo in photos])
        self._any, self._food, self._empty = (
            np.cumsum(odds * chosen) for chosen in (True, has_food, ~has_food)
        )
        kept = int(0.2e9 * settings.cache_gb / (8 * settings.image_size**2)) + 1
        self._open = lru_cache(kept)(self._decode)
        self._silhouette = lru_cache(kept)(lambda index: silhouette_on_white(self._open(index)[0]))

    def __call__(self, number: int) -> tuple[Pixels, Floats]:
        """As the encoder takes it, with its boxes as fractions."""
        settings, size = self._settings, self._settings.image_size
        rng = np.random.default_rng([settings.seed, 1, number])
        kind = rng.random()
        if kind < settings.table_share:
            scene = self._table(rng)
        elif kind < settings.table_share + settings.collage_share:
            scene = self._collage(rng)
        else:
            index = _pick(self._any, rng)
            if self._silhouette(index):  # a product photo teaches more once it is on a table
                index = _pick(self._any, rng)
            scene = self._view(index, (size, size), rng)
        image, boxes = _cropped(scene, (0, 0, *scene[0].size), (size, size))
        jittered = jitter_colours(as_images([np.asarray(image)]), settings.colour_jitter, rng)
        pixels, boxes = jittered[0].permute(1, 2, 0).byte().numpy(), boxes / size
        if rng.random() < settings.degraded_share:
            pixels = degrade(pixels, rng)
        return as_in_use(pixels), boxes[(boxes[:, 2:] - boxes[:, :2]).min(1) > SMALLEST_SIDE]

    def _decode(self, index: int) -> Scene:
        photo = self._photos[index]
        image = Image.fromarray(load_small(photo.path, self._settings.image_size * 9 // 7))
        return image, photo.boxes * np.tile(image.size, 2).astype(np.float32)

    def _view(self, index: int, size: tuple[int, int], rng: Rng, least_area: float = 0) -> Scene:
        scene = self._open(index)
        whole = np.array(scene[0].size)
        sides = whole * rng.uniform((least_area or self._settings.min_crop) ** 0.5, 1.1, 2).clip(
            0, 1
        )
        start = rng.random(2) * (whole - sides)
        return _turned(_cropped(scene, (*start, *np.minimum(start + sides, whole)), size), rng)

    def _collage(self, rng: Rng) -> Scene:
        size, found = self._settings.image_size, []
        canvas = Image.new("RGB", (size, size))
        cuts = [
            [0, *(size * (np.arange(1, n) + rng.uniform(-0.25, 0.25, n - 1)) / n).astype(int), size]
            for n in rng.choice([1, 2, 2, 3], 2)
        ]
        for (left, right), (top, bottom) in product(*map(pairwise, cuts)):
            tile, boxes = self._view(_pick(self._any, rng), (right - left, bottom - top), rng)
            canvas.paste(tile, (left, top))
            found.append(boxes + np.array([left, top] * 2))
        return canvas, np.concatenate(found)

    def _table(self, rng: Rng) -> Scene:
        """Plates of food, empty ones and other things, on a tray or not, seen a little aslant."""
        canvas, found = self._surface(rng), [np.empty((0, 4), np.float32)]
        draw = ImageDraw.Draw(canvas, "RGBA")
        if rng.random() < 0.5:
            tray = rng.normal((0, 0, 1, 1), 0.06).astype(np.float32)
            _draw_dish(draw, DRAWN_AT * tray, 0.06, 0.2, rng)
        for corner in rng.random((rng.integers(4), 2), np.float32):  # as coins and bottle caps are
            place = np.r_[corner, corner + rng.uniform(0.05, 0.12) * rng.uniform(0.8, 1.2, 2)]
            self._clutter(canvas, draw, DRAWN_AT * place, rng)
        full_share = rng.choice([0, 0.7, 0.85, 1], p=[0.05, 0.35, 0.4, 0.2])
        for place in _places(rng) * DRAWN_AT:
            if rng.random() < full_share:
                found += self._serve(canvas, draw, place, rng)
            else:
                self._clutter(canvas, draw, place, rng)
        return canvas, np.concatenate(found)

    def _clutter(
        self, canvas: Image.Image, draw: ImageDraw.ImageDraw, place: Floats, rng: Rng
    ) -> None:
        """So that neither a round thing nor a pasted edge is a sign of food."""
        if self._empty[-1] and rng.random() < 0.5:
            thing = self._view(_pick(self._empty, rng), _sides(place), rng, 0.05)[0]
            canvas.paste(thing, _corner(place), _ellipse(thing.size))
        else:
            _draw_dish(draw, place, 0.5, 0.5, rng)

    def _surface(self, rng: Rng) -> Image.Image:
        size = (DRAWN_AT, DRAWN_AT)
        if self._empty[-1] and rng.random() < 0.6:
            return self._view(_pick(self._empty, rng), size, rng, 0.01)[0]
        grain = rng.normal(0, rng.uniform(2, 18), (*rng.choice([2, 6, 40, 120], 2), 1))
        pixels = (_colour(0.2, rng) + grain).clip(0, 255).astype(np.uint8)
        return Image.fromarray(pixels).resize(size, Image.Resampling.BILINEAR)

    def _serve(
        self, canvas: Image.Image, draw: ImageDraw.ImageDraw, place: Floats, rng: Rng
    ) -> list[Floats]:
        """Paste one dish there, or two or three foods on one plate. Gives their boxes."""
        index = _pick(self._food, rng)
        alone = len(self._photos[index].boxes) == 1 and self._silhouette(index) is None
        if alone and rng.random() < 0.6:  # with the rim of its own plate
            return [self._paste(canvas, index, place, rng.uniform(1.05, 1.3), rng)]
        if rng.random() < 0.85:
            _draw_dish(draw, place, rng.choice([0.5, 0.1], p=[0.75, 0.25]), 0.7, rng)
        sides = place[2:] - place[:2]
        middle, count = place[:2] + sides / 2, 1
        if sides.min() > 0.3 * DRAWN_AT:
            count = rng.choice([1, 2, 3], p=[0.65, 0.25, 0.1])
        angles = 2 * math.pi * (rng.random() + np.arange(count) / count)
        extent = rng.triangular(0.3, 0.8, 0.9) if count == 1 else rng.uniform(0.4, 0.55)
        away = 0.2 * (0.9 - extent) if count == 1 else 0.21
        boxes = []
        for angle in angles:
            centre = middle + away * sides * (math.cos(angle), math.sin(angle))
            half = sides * extent * rng.triangular(0.6, 1.1, 1.1, 2) / 2
            boxes.append(self._paste(canvas, index, np.r_[centre - half, centre + half], 1, rng))
            index = _pick(self._food, rng)
        return boxes

    def _paste(
        self, canvas: Image.Image, index: int, place: Floats, margin: float, rng: Rng
    ) -> Floats:
        """One of the photo's foods, cut out by its silhouette or else by an ellipse."""
        (image, boxes), silhouette = self._open(index), self._silhouette(index)
        box = boxes[rng.integers(len(boxes))]
        grown = box + (margin - 1) / 2 * (box - np.roll(box, 2))
        region, size = grown.clip(0, np.tile(image.size, 2)), _sides(place)
        food, own = _cropped((image, box[None]), region, size)
        mask = silhouette.resize(size, box=tuple(region)) if silhouette else _ellipse(size)
        canvas.paste(food, _corner(place), mask)
        return own + np.array(_corner(place) * 2, np.float32)


def _pick(summed_odds: Floats, rng: Rng) -> int:
    return int(summed_odds.searchsorted(rng.random() * summed_odds[-1], "right"))


def _cropped(scene: Scene, region: Any, size: tuple[int, int]) -> Scene:
    image, boxes = scene
    start, end = np.array(region[:2]), np.array(region[2:])
    moved = (boxes - np.tile(start, 2)) * np.tile(size / (end - start), 2)
    cut = moved.clip(0, np.tile(size, 2)).astype(np.float32)
    image = image.resize(size, Image.Resampling.BILINEAR, tuple(region))
    return image, cut[areas(cut) > LEAST_VISIBLE * areas(moved)]


def _turned(scene: Scene, rng: Rng) -> Scene:
    """Mirrored half of the time, and now and then on its head or its side."""
    (image, boxes), (width, height) = scene, scene[0].size
    if rng.random() < 0.5:
        image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        boxes = abs(boxes[:, [2, 1, 0, 3]] - np.array([width, 0] * 2))
    if rng.random() < 0.2:
        image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        boxes = abs(boxes[:, [0, 3, 2, 1]] - np.array([0, height] * 2))
    if rng.random() < 0.2 and width == height:
        image, boxes = image.transpose(Image.Transpose.TRANSPOSE), boxes[:, [1, 0, 3, 2]]
    return image, boxes


def _places(rng: Rng) -> Floats:
    """Boxes for plates, as fractions. They hardly overlap, and the further ones come first."""
    count = rng.choice([1, 2, 3, 4, 5, 6, 8, 10, 14])
    aspect = rng.uniform(0.8, 1.25) ** np.array([0.5, -0.5]) * (1, rng.uniform(0.75, 1))
    sizes = np.sort(rng.uniform(0.5, 1.1, count))[::-1] * min(0.95 / count**0.5, 0.7)
    places = np.empty((0, 4), np.float32)
    for size in sizes:
        half = size * aspect * rng.uniform(0.9, 1.1, 2) / 2
        centres = rng.uniform(0.7 * half, 1 - 0.7 * half, (30, 2))
        tried = np.c_[centres - half, centres + half]
        places = np.r_[places, tried[(iou(tried, places) < 0.04).all(1)][:1]]
    return places[places[:, 3].argsort()]


def _draw_dish(
    draw: ImageDraw.ImageDraw, place: Floats, roundness: float, white_share: float, rng: Rng
) -> None:
    """A plate or a tray: its shadow, its rim and its well."""
    colour, sides = _colour(white_share, rng), np.tile(place[2:] - place[:2], 2)
    shape = draw.ellipse
    if roundness < 0.5:
        shape = partial(draw.rounded_rectangle, radius=int(roundness * sides.min()))
    shape(tuple(place + sides * np.tile(rng.uniform(-0.02, 0.05, 2), 2)), fill=(0, 0, 0, 70))
    inwards = sides * (1, 1, -1, -1) * rng.uniform(0.02, 0.06)
    for step, light in enumerate((1, *rng.uniform(0.82, 1.03, 2))):
        shape(tuple(place + step * inwards), fill=tuple((colour * light).clip(0, 255).astype(int)))


def _colour(white_share: float, rng: Rng) -> Floats:
    if rng.random() < white_share:
        return np.asarray(rng.uniform(190, 245) + rng.normal(0, 5, 3))
    return np.asarray(rng.uniform(30, 200) * rng.uniform((0.7, 0.6, 0.4), (1.3, 1.1, 1.1)))


def _ellipse(size: tuple[int, int]) -> Image.Image:
    return _DISC.resize(size, Image.Resampling.BILINEAR)


def silhouette_on_white(image: Image.Image) -> Image.Image | None:
    """The silhouette of what lies on a white ground, as in a product photo."""
    white = np.asarray(image).min(2) > WHITE
    if np.r_[white[0], white[-1], white[:, 0], white[:, -1]].mean() < 0.6:
        return None
    shape = scipy.ndimage.binary_erosion(scipy.ndimage.binary_fill_holes(~white))
    return Image.fromarray(shape).convert("L")


def _sides(place: Floats) -> tuple[int, int]:
    return max(round(place[2] - place[0]), 1), max(round(place[3] - place[1]), 1)


def _corner(place: Floats) -> tuple[int, int]:
    return round(place[0]), round(place[1])


_DISC = Image.radial_gradient("L").point(lambda v: min(max(20 * (183 - v), 0), 255)).reduce(4)
