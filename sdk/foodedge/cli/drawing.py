"""Draws foods' boxes and names on a copy of their photo."""

import io
import logging
from functools import cache
from itertools import count, groupby
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from foodedge import Detection, Detections
from foodedge.imaging.fonts import font_for
from foodedge.imaging.images import image_errors, load_image

log = logging.getLogger(__name__)

COLOURS = {"recognized": "#007a3d", "unsure": "#b85c00"}
LINES = 36  # of text, that would fill the picture


def drawn(photo: Path, foods: Detections) -> bytes:
    """As a JPEG file: upright, full-size, and without the photo's EXIF data."""
    with image_errors(photo):
        picture = Image.fromarray(load_image(photo))
        pen, size = ImageDraw.Draw(picture), max(max(picture.size) // LINES, 12)
        for food in foods:
            pen.rectangle(food.box, outline=COLOURS[food.status], width=size // 6)
        for number, food in reversed(list(enumerate(foods, 1))):  # the best on top
            _caption(pen, number, food, size, picture.width)
        content = io.BytesIO()
        picture.save(content, "JPEG", quality=90)
        return content.getvalue()


def save_as_new(content: bytes, folder: Path, stem: str) -> None:
    """Under the first of `stem.jpg`, `stem-2.jpg` and so on that is free: nothing is replaced."""
    for number in count(1):
        try:
            with (folder / f"{stem}{f'-{number}' * (number > 1)}.jpg").open("xb") as file:
                file.write(content)
            return
        except FileExistsError:
            continue


def _caption(pen: ImageDraw.ImageDraw, number: int, food: Detection, size: int, room: int) -> None:
    """The number and the name are drawn apart, since a script's font may lack digits."""
    name, gap = _runs(food.name or "") or _runs(food.label or ""), size // 4
    runs = [*_runs(str(number)), *name, *(_runs("?") if food.status == "unsure" else ())]
    parts = [(text, ImageFont.truetype(font, size)) for text, font in runs]
    width, height = gap + sum(font.getlength(text) + gap for text, font in parts), size + 2 * gap
    x, y = max(min(food.box[0], room - width), 0), food.box[1]
    pen.rectangle((x, y, x + width, y + height), COLOURS[food.status])
    for text, font in parts:
        pen.text((x + gap, y + size + gap // 2), text, "white", font, anchor="ls")
        x += font.getlength(text) + gap


@cache
def _runs(text: str) -> list[tuple[str, Path]]:
    """The text in one font, or else each run of its words in its own."""
    whole = font_for(text)
    groups = groupby(text.split(), lambda word: whole or font_for(word))
    runs = [(" ".join(words), font) for font, words in groups]
    for words in (words for words, font in runs if font is None):
        log.warning("cannot draw %r; install a font for it, such as Noto, and FriBiDi", words)
    return [(words, font) for words, font in runs if font]
