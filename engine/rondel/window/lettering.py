"""Text as white textures, so that it is tinted and layered like any other sprite."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

import arcade
from PIL import Image, ImageDraw, ImageFont

from rondel.packs.glyphs import own_font
from rondel.source.text import printable
from rondel.window import pixel_font
from rondel.window.typefaces import Typeface

# Japanese and Chinese have no spaces. A line may end at any of their characters, except before these or after those.
_NEVER_FIRST = "\u3001\u3002\uff0c\uff0e\uff01\uff1f\uff1a\uff09\u300d\u300f\u30fc\u3063\u3083\u3085\u3087\u30c3"
_NEVER_LAST = "\uff08\u300c\u300e"
_LARGEST_GLYPH = 16  # in area, against a square of the font's size
_UNSPACED = re.compile("[\u3001-\u30ff\u3400-\u9fff\uff01-\uff60]")


@lru_cache(maxsize=48)
def _font(file: bytes, pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(file), pixels, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def _length(file: bytes, letters: str, pixels: int) -> float:
    try:
        return max(0, _font(file, pixels).getlength(letters))
    except OSError:  # a pack's font may have a damaged glyph
        return 0


def _advances(file: bytes, text: str, pixels: int) -> list[float]:
    """How far each letter moves the pen, with its kerning against the next."""
    return [
        max(0, _length(file, text[at : at + 2], pixels) - _length(file, text[at + 1 : at + 2], pixels))
        for at in range(len(text))
    ]


@lru_cache(maxsize=2048)
def _glyph(file: bytes, letter: str, pixels: int) -> tuple[Image.Image, int, int] | None:
    """Its mask and its offset from the pen. FreeType is slow, and would draw it afresh for every line."""
    with suppress(Exception):  # a damaged or a huge glyph is left out
        font = _font(file, pixels)
        left, top, right, bottom = map(int, font.getbbox(letter, anchor="ls"))
        if 0 < (right - left) * (bottom - top) <= _LARGEST_GLYPH * pixels**2:
            mask = Image.new("L", (right - left, bottom - top))
            ImageDraw.Draw(mask).text((-left, -top), letter, fill=255, font=font, anchor="ls")
            return mask, left, top
    return None


def _dot(pixels: int) -> int:
    """The side of one of the pixel font's pixels. It is whole, to keep them even."""
    return max(1, int(pixels / pixel_font.EM + 0.5))


@lru_cache(maxsize=4096)
def width_of(text: str, font: Typeface, pixels: int) -> float:
    if font.is_pixelated(text):
        return pixel_font.width_of(text) * _dot(pixels)
    return sum(sum(_advances(file, run, pixels)) for file, run in font.runs(printable(text)))


@lru_cache(maxsize=400)
def texture_of(text: str, font: Typeface, pixels: int) -> arcade.Texture:
    if font.is_pixelated(text):
        mask = pixel_font.mask_of(text)
        mask = mask.resize((mask.width * _dot(pixels), mask.height * _dot(pixels)), Image.Resampling.NEAREST)
    else:
        mask = _smooth_mask(text, font, pixels)
    image = Image.new("RGBA", mask.size, "white")
    image.putalpha(mask)
    return as_texture(image, f"{hash(font)}/{pixels}/{text}")


def _smooth_mask(text: str, font: Typeface, pixels: int) -> Image.Image:
    """Every font stands on the baseline of the window's own, with room above and below for taller letters."""
    own, runs = own_font(font.own), font.runs(printable(text))
    ascent, descent = _font(own, pixels).getmetrics()
    room = pixels // 3 if any(file != own for file, _ in runs) else 0
    mask = Image.new("L", (int(width_of(text, font, pixels)) + 2, ascent + descent + 2 * room))
    pen, x = ImageDraw.Draw(mask), 0.0
    for file, run in runs:
        for letter, advance in zip(run, _advances(file, run, pixels), strict=True):
            if glyph := _glyph(file, letter, pixels):
                pen.bitmap((int(x + 0.5) + glyph[1], room + ascent + glyph[2]), glyph[0], fill=255)
            x += advance
    return mask


def as_texture(image: Image.Image, name: str | None = None) -> arcade.Texture:
    return arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box, hash=name)


@lru_cache(maxsize=1024)
def shortened(text: str, font: Typeface, pixels: int, width: int) -> str:
    if width_of(text, font, pixels) <= width:
        return text
    return text[: _letters_that_fit(text, font, pixels, width - pixels)].rstrip() + "\u2026"


@lru_cache(maxsize=512)
def wrapped(text: str, font: Typeface, pixels: int, width: int) -> tuple[str, ...]:
    return tuple(line for paragraph in text.split("\n") for line in _lines(paragraph, font, pixels, width))


def _lines(text: str, font: Typeface, pixels: int, width: int) -> Iterator[str]:
    while (fit := max(1, _letters_that_fit(text, font, pixels, width))) < len(text):
        end = next((at for at in range(fit, 0, -1) if _may_break(text[at - 1], text[at])), fit)
        yield text[:end]
        text = text[end:].lstrip()
    yield text


def _may_break(before: str, after: str) -> bool:
    is_unspaced = bool(_UNSPACED.search(before + after))
    return after == " " or (is_unspaced and after not in _NEVER_FIRST and before not in _NEVER_LAST)


def _letters_that_fit(text: str, font: Typeface, pixels: int, width: float) -> int:
    used = 0.0
    for count, letter in enumerate(text):
        used += width_of(letter, font, pixels)
        if used > width:
            return count
    return len(text)
