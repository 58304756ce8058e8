"""Batches of images as one picture, for a run's folder."""

from collections.abc import Sequence
from itertools import zip_longest

from PIL import Image, ImageDraw
from torch import Tensor

CELL, GAP, HEADING = 192, 6, 48


def picture_grid(columns: Sequence[Tensor], titles: Sequence[str]) -> Image.Image:
    """Each batch [B, 3, H, W], on a 0-255 scale, becomes a column under its title."""
    rows, pitch = max(map(len, columns)), CELL + GAP
    grid = Image.new("RGB", (GAP + len(columns) * pitch, HEADING + rows * pitch), "white")
    for column, (title, images) in enumerate(zip_longest(titles, columns)):
        left = GAP + column * pitch
        ImageDraw.Draw(grid).multiline_text((left, GAP), title or "", "black", font_size=15)
        for row, pixels in enumerate(images.round().byte().permute(0, 2, 3, 1).cpu().numpy()):
            # Unfiltered, or the picture would hide the noise that it is there to show.
            cell = Image.fromarray(pixels).resize((CELL, CELL), Image.Resampling.NEAREST)
            grid.paste(cell, (left, HEADING + row * pitch))
    return grid
