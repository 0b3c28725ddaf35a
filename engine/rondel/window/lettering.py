"""Text as white textures, so that it is tinted and layered like any other sprite."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache

import arcade
from PIL import Image, ImageDraw, ImageFont

from rondel.source.text import printable

_FONTS = ":system:fonts/ttf/Liberation/Liberation_{}.ttf"


@cache
def _font(name: str, pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(
        str(arcade.resources.resolve(_FONTS.format(name))), pixels, layout_engine=ImageFont.Layout.BASIC
    )


@lru_cache(maxsize=4096)
def width_of(text: str, font: str, pixels: int) -> float:
    return _font(font, pixels).getlength(printable(text))


@lru_cache(maxsize=400)
def texture_of(text: str, font: str, pixels: int, smooth: bool = True) -> arcade.Texture:
    face = _font(font, pixels)
    mask = Image.new("L", (int(width_of(text, font, pixels)) + 2, sum(face.getmetrics())))
    pen = ImageDraw.Draw(mask)
    pen.fontmode = "L" if smooth else "1"
    pen.text((0, 0), printable(text), fill=255, font=face)
    image = Image.new("RGBA", mask.size, "white")
    image.putalpha(mask)
    return as_texture(image, f"{font}/{pixels}/{smooth}/{text}")


def as_texture(image: Image.Image, name: str | None = None) -> arcade.Texture:
    return arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box, hash=name)


@lru_cache(maxsize=1024)
def shortened(text: str, font: str, pixels: int, width: int) -> str:
    if width_of(text, font, pixels) <= width:
        return text
    return text[: _letters_that_fit(text, font, pixels, width - pixels)].rstrip() + "\u2026"


@lru_cache(maxsize=512)
def wrapped(text: str, font: str, pixels: int, width: int) -> tuple[str, ...]:
    return tuple(line for paragraph in text.split("\n") for line in _lines(paragraph, font, pixels, width))


def _lines(text: str, font: str, pixels: int, width: int) -> Iterator[str]:
    while (fit := max(1, _letters_that_fit(text, font, pixels, width))) < len(text):
        space = text.rfind(" ", 1, fit + 1)
        end = space if space > 0 else fit
        yield text[:end]
        text = text[end:].lstrip()
    yield text


def _letters_that_fit(text: str, font: str, pixels: int, width: float) -> int:
    used = 0.0
    for count, letter in enumerate(text):
        used += width_of(letter, font, pixels)
        if used > width:
            return count
    return len(text)
