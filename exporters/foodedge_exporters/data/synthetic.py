"""Synthetic pictures, for wherever the user's photos cannot serve."""

from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from foodedge.imaging.resizing import Pixels, resize

Rng = np.random.Generator
SIDE = 224


def heaps(count: int, size: int) -> Pixels:
    """Discs in warm colours: photo-like to a network, and nobody's private photo."""
    rng = np.random.default_rng(0)
    patterns = []
    for _ in range(count):
        image = Image.new("RGB", (size, size), (150, 130, 110))
        for radius in np.geomspace(size / 3, size / 50, 80):
            colour = rng.uniform(40, 235) * rng.uniform((0.9, 0.6, 0.3), (1.0, 0.95, 0.9))
            centre = rng.uniform(0, size, 2).tolist()
            ImageDraw.Draw(image).circle(centre, radius, fill=tuple(map(int, colour)))
        patterns.append(np.asarray(image))
    return np.stack(patterns)


def without_food(count: int) -> list[Pixels]:
    """Static, bare tables, empty plates, desks, clutter and pages, in turn."""
    rng = np.random.default_rng(1)
    kinds: list[Callable[[Rng], Image.Image]] = [_static, _table, _desk, _page]
    kinds += [_plate, _clutter] * 2
    return [np.asarray(kinds[index % len(kinds)](rng)) for index in range(count)]


def _colour(rng: Rng, darkest: int = 20, spread: int = 40) -> tuple[int, ...]:
    levels = rng.uniform(darkest, 250) + rng.uniform(-spread, spread, 3)
    return tuple(levels.clip(0, 255).astype(int).tolist())


def _static(rng: Rng) -> Image.Image:
    side = SIDE // int(rng.choice([1, 2, 4, 8]))
    grains = rng.integers(0, 256, (side, side, rng.choice([1, 3])), np.uint8).squeeze()
    return Image.fromarray(grains).convert("RGB").resize((SIDE, SIDE), Image.Resampling.NEAREST)


def _table(rng: Rng) -> Image.Image:
    """Wood, cloth or stone, by the shape of its grain, and lit from one side."""
    grain = rng.integers(0, 256, (*rng.choice([3, 12, 60, SIDE], 2), 1), np.uint8).repeat(3, 2)
    texture = (resize(grain, SIDE, SIDE) / 255 - 0.5) * rng.uniform(0.05, 0.6)
    light = np.linspace(rng.uniform(0.75, 1.1), rng.uniform(0.75, 1.1), SIDE)[:, None]
    pixels = np.array(_colour(rng)) * (1 + texture) * light
    return Image.fromarray(np.rot90(pixels.clip(0, 255).astype(np.uint8), int(rng.integers(4))))


def _plate(rng: Rng) -> Image.Image:
    image = _table(rng)
    centre = rng.uniform(0.4, 0.6, 2) * SIDE
    radii = rng.uniform(0.3, 0.55) * SIDE * np.array([1, rng.uniform(0.6, 1)])
    china = np.array(_colour(rng, darkest=190, spread=8))
    well = rng.uniform(0.55, 0.8)
    for share, shade in ((1.04, 0.4), (1, 1), (well, 0.85), (well - 0.04, 0.96)):
        box = [*(centre - share * radii), *(centre + share * radii)]
        ImageDraw.Draw(image).ellipse(box, fill=tuple((china * shade).astype(int).tolist()))
    return image.filter(ImageFilter.GaussianBlur(rng.uniform(0.5, 2)))


def _desk(rng: Rng) -> Image.Image:
    image = _table(rng)
    for _ in range(rng.integers(2, 9)):
        corner = rng.uniform(-0.1, 0.9, 2) * SIDE
        box = [*corner, *(corner + rng.uniform(0.03, 0.5, 2) * SIDE)]
        ImageDraw.Draw(image).rectangle(box, fill=_colour(rng), outline=_colour(rng), width=2)
    return image.rotate(rng.uniform(-20, 20), Image.Resampling.BILINEAR, fillcolor=_colour(rng))


def _clutter(rng: Rng) -> Image.Image:
    """A dead-leaves picture, whose edges are distributed like those of a real scene."""
    image, palette = _table(rng), [_colour(rng, spread=rng.choice([10, 40])) for _ in range(6)]
    draw = ImageDraw.Draw(image)
    for radius in np.geomspace(SIDE / 2, rng.uniform(2, 12), rng.integers(20, 250)):
        centre, reach = rng.uniform(0, SIDE, 2), radius * rng.uniform(0.1, 1, 2)
        shape = draw.ellipse if rng.random() < 0.5 else draw.rectangle
        shape([*(centre - reach), *(centre + reach)], fill=palette[rng.integers(6)])
    return image.filter(ImageFilter.GaussianBlur(rng.uniform(0, 1)))


def _page(rng: Rng) -> Image.Image:
    image = Image.new("RGB", (SIDE, SIDE), _colour(rng, darkest=200, spread=8))
    letters = rng.choice(list("aeinorstlh   "), (20, 50))
    text = "\n".join(map("".join, letters))
    ImageDraw.Draw(image).text((8, 8), text, fill="black", font_size=rng.uniform(8, 24))
    return image
