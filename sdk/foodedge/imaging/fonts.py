"""Finds a font that can write a text: the package's own, or else one of the system's."""

import os
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from PIL import ImageFont, features

SHIPPED_FONT = Path(__file__).parents[1] / "fonts" / "wqy-microhei.ttc"  # European scripts and CJK
_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "$WINDIR/Fonts",
)
_NO_CHARACTER = "\U0010ffff"  # drawn as the font's mark for a glyph that it lacks


@lru_cache(maxsize=1024)
def font_for(text: str) -> Path | None:
    """None if no font has every glyph, or if the letters must be joined and Pillow cannot."""
    if any(map(_needs_shaping, text)) and not features.check("raqm"):
        return None
    for path in _installed():
        with suppress(OSError):  # a damaged font, or one of bitmaps
            font = ImageFont.truetype(path, 16, layout_engine=ImageFont.Layout.BASIC)
            missing = bytes(font.getmask(_NO_CHARACTER))
            if all(bytes(font.getmask(c)) != missing for c in set(text) if not _is_blank(c)):
                return path
    return None


def _installed() -> Iterator[Path]:
    yield SHIPPED_FONT
    for folder in _FOLDERS:
        yield from sorted(Path(os.path.expandvars(os.path.expanduser(folder))).rglob("*.[ot]t[cf]"))


def _needs_shaping(character: str) -> bool:
    is_mark = unicodedata.category(character).startswith("M")
    return is_mark or unicodedata.bidirectional(character) in ("R", "AL")


def _is_blank(character: str) -> bool:
    return unicodedata.category(character) in ("Zs", "Cf")
