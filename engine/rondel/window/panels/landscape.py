"""The picture behind a line-up: a sky, the map's backdrop or scenery on the horizon, and its ground."""

from __future__ import annotations

import math
from collections.abc import Mapping

import arcade
from PIL import Image, ImageEnhance, ImageStat

from rondel.rules.presentation.sprites import SIDE
from rondel.window import theme
from rondel.window.lettering import as_texture
from rondel.window.pictures import Pictures, scatter

_ZENITH, _HAZE = (38, 42, 88), (168, 134, 150)
_SKY_BANDS = 7
_SHADE = 0.8  # so that the figures stand out
_Rgb = tuple[int, ...]


def landscape(pictures: Pictures, art: Mapping[str, str], size: tuple[int, int], horizon: int) -> arcade.Texture:
    """`size` and `horizon` are in the pixels of a sprite."""
    width, height = size
    image = Image.new("RGBA", size, theme.WELL)
    earth = _average(pictures.image(art["ground"])) if "ground" in art else theme.WELL[:3]
    haze = _mixed(_HAZE, earth, 0.25)
    for y in range(horizon):
        band = (y * _SKY_BANDS // horizon) / (_SKY_BANDS - 1)
        image.paste((*_mixed(_ZENITH, haze, band**1.5), 255), (0, y, width, y + 1))
    if "backdrop" not in art:
        _draw_hills(image, horizon, _mixed(haze, earth, 0.5), 13, 0)
        _draw_hills(image, horizon, _mixed(theme.INK[:3], earth, 0.7), 7, 40)
    for column, x in enumerate(range(0, width, SIDE)):
        for row, y in enumerate(range(horizon, height, SIDE)) if "ground" in art else ():
            image.alpha_composite(_tile(pictures, art["ground"], scatter(column, row)), (x, y))
    for column, x in enumerate(range(0, width, SIDE)):
        if "backdrop" in art:
            index = column if pictures.form(art["backdrop"]) == "frames" else scatter(column, 0, 7)
            image.alpha_composite(_tile(pictures, art["backdrop"], index), (x, horizon - SIDE))
        elif "scenery" in art and scatter(column, 0, 3) % 4:
            scenery = ImageEnhance.Brightness(_tile(pictures, art["scenery"], scatter(column, 0, 5))).enhance(_SHADE)
            image.alpha_composite(scenery, (x, horizon - SIDE + 4))
    return as_texture(ImageEnhance.Brightness(image).enhance(_SHADE))


def _draw_hills(image: Image.Image, horizon: int, colour: _Rgb, tallest: int, offset: int) -> None:
    for x in range(image.width):
        rise = 0.6 + 0.28 * math.sin((x + offset) / 13) + 0.12 * math.sin((x + 3 * offset) / 5.3)
        image.paste((*colour, 255), (x, horizon - round(tallest * rise), x + 1, horizon))


def _tile(pictures: Pictures, name: str, index: int) -> Image.Image:
    return pictures.image(name, index).resize((SIDE, SIDE), Image.Resampling.NEAREST)


def _average(image: Image.Image) -> _Rgb:
    return tuple(round(each) for each in ImageStat.Stat(image.convert("RGB")).mean)


def _mixed(one: _Rgb, other: _Rgb, share: float) -> _Rgb:
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
