"""Draws the program's icon: the hero of The Loop, inside a ring of road."""

from __future__ import annotations

from pathlib import Path

from PIL import Image, ImageDraw

import rondel
from rondel.play.painting import paint
from rondel.rules.presentation.sprites import SIDE

_GRID = 2 * SIDE  # pixels of art across; each size is a whole multiple of it
_ROAD_WIDTH = 4
_OUTLINE = (24, 20, 37, 255)
_SIZES = (32, 64, 128, 256)


def draw_icon() -> Image.Image:
    sprites = rondel.load("loop").new_game(seed=0).runtime.ruleset.sprites
    icon = Image.new("RGBA", (_GRID, _GRID))
    road = paint(sprites["path"], "cross", SIDE).crop((5, 5, SIDE - 5, SIDE - 5))
    icon.paste(_OUTLINE, mask=_disc(0))
    icon.paste(_tiled(road), mask=_disc(1))
    icon.paste(_tiled(paint(sprites["ground"], "0", SIDE)), mask=_disc(1 + _ROAD_WIDTH))
    icon.alpha_composite(paint(sprites["hero"], "0", SIDE), (SIDE // 2, SIDE // 2))
    return icon


def _disc(margin: int) -> Image.Image:
    mask = Image.new("L", (_GRID, _GRID))
    ImageDraw.Draw(mask).ellipse((margin, margin, _GRID - 1 - margin, _GRID - 1 - margin), 255)
    return mask


def _tiled(tile: Image.Image) -> Image.Image:
    image = Image.new("RGBA", (_GRID, _GRID))
    for y in range(0, _GRID, tile.height):
        for x in range(0, _GRID, tile.width):
            image.paste(tile, (x, y))
    return image


def write_icons(folder: Path) -> tuple[Path, Path]:
    """Returns a PNG for the window, and an ICO for the program's file on Windows."""
    icon, png, ico = draw_icon(), folder / "icon.png", folder / "icon.ico"
    *smaller, largest = (icon.resize((side, side), Image.Resampling.NEAREST) for side in _SIZES)
    largest.save(png)
    largest.save(ico, sizes=[(side, side) for side in (16, *_SIZES)], append_images=smaller)
    return png, ico
