"""Everything on screen is a tinted quad. Each frame lists them afresh, for `surface` to draw."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Literal

import arcade
from PIL import Image

from rondel.rules.presentation.sprites import SIDE, Colour
from rondel.window import lettering, theme
from rondel.window.geometry import Box, Point
from rondel.window.surface import Quad
from rondel.window.theme import Style
from rondel.window.typefaces import Typeface, typefaces

Align = Literal["left", "centre", "right"]
_LONGEST_TEXT = 8_000  # more than a window holds
_SHARE_LEFT_OF_ANCHOR = {"left": 0.0, "centre": 0.5, "right": 1.0}
_MOST_DRAWINGS = 600
_SHADOWS = ((1, 1), (-1, 1), (1, -1), (-1, -1), (0, 2))


@lru_cache(maxsize=4096)
def _quad(texture: arcade.Texture, box: Box, colour: Colour, scale: float) -> Quad:
    x, y = round(box.x * scale), round(box.y * scale)
    return texture, x, y, max(0, round(box.right * scale) - x), max(0, round(box.bottom * scale) - y), colour


@lru_cache(maxsize=512)
def _outline(white: arcade.Texture, box: Box, colour: Colour, scale: float) -> tuple[Quad, ...]:
    across, down = box.inset(2, 0), box.inset(0, 2)
    sides = (across.cut_top, across.cut_bottom, down.cut_left, down.cut_right)
    return tuple(_quad(white, side(2)[0], colour, scale) for side in sides)


def _whole_side(size: float, scale: float) -> int:
    return max(1, int(size * scale / SIDE + 0.01)) * SIDE


@lru_cache(maxsize=1024)
def _sprite(texture: arcade.Texture, centre: Point, size: float, colour: Colour, scale: float) -> Quad:
    side = _whole_side(size, scale)
    return texture, round(centre[0] * scale - side / 2), round(centre[1] * scale - side / 2), side, side, colour


@lru_cache(maxsize=512)
def _plate(white: arcade.Texture, box: Box, colour: Colour, edge: Colour, scale: float) -> tuple[Quad, ...]:
    return _quad(white, box.inset(2), colour, scale), *_outline(white, box, edge, scale)


@lru_cache(maxsize=64)
def _pixels(size: int, scale: float) -> int:
    return max(1, round(size * scale))


@lru_cache(maxsize=400)
def _line(
    text: str, font: Typeface, height: int, box: Box, colour: Colour, align: Align, shadow: bool, scale: float
) -> tuple[Quad, ...]:
    if not text.strip():
        return ()
    pixels = _pixels(height, scale)
    texture = lettering.texture_of(lettering.shortened(text, font, pixels, int(box.width * scale) + 2), font, pixels)
    share, size = _SHARE_LEFT_OF_ANCHOR[align], texture.image.size
    x, y = round((box.x + box.width * share) * scale - size[0] * share), round(box.centre[1] * scale - size[1] / 2)
    dark = (*theme.INK[:3], colour[3])
    behind = [(texture, x + dx, y + dy, *size, dark) for dx, dy in _SHADOWS] if shadow else []
    return *behind, (texture, x, y, *size, colour)


class Canvas:
    """Takes positions as for a 1280 by 720 window. Later quads cover earlier ones."""

    def __init__(self) -> None:
        self.scale = 1.0
        self.screen = Box(0, 0, theme.WIDTH, theme.HEIGHT)
        self.quads: list[Quad] = []
        self.typefaces = typefaces((), None)
        self._white = lettering.as_texture(Image.new("RGBA", (2, 2), "white"))
        self._drawings: dict[Hashable, list[Quad]] = {}

    def begin(self, pixels: tuple[int, int]) -> None:
        self.scale = max(0.1, min(pixels[0] / theme.WIDTH, pixels[1] / theme.HEIGHT))
        self.screen = Box(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)
        self.quads = []

    def draw_cached(self, draw: Callable[..., None], *arguments: Hashable) -> None:
        """Calls `draw` with the canvas and the arguments, or repeats its quads. They must depend on nothing else."""
        key = (draw, arguments, self.scale)
        if (known := self._drawings.get(key)) is not None:
            self.quads += known
            return
        if len(self._drawings) >= _MOST_DRAWINGS:
            self._drawings.clear()
        first = len(self.quads)
        draw(self, *arguments)
        self._drawings[key] = self.quads[first:]

    def stretch(self, texture: arcade.Texture, box: Box, colour: Colour = theme.WHITE) -> None:
        self.quads.append(_quad(texture, box, colour, self.scale))

    def fill(self, box: Box, colour: Colour) -> None:
        self.quads.append(_quad(self._white, box, colour, self.scale))

    def outline(self, box: Box, colour: Colour) -> None:
        """With notched corners, to match the pixel art."""
        self.quads += _outline(self._white, box, colour, self.scale)

    def plate(self, box: Box, colour: Colour, edge: Colour) -> None:
        self.quads += _plate(self._white, box, colour, edge, self.scale)

    def snapped(self, size: float) -> float:
        """The largest size up to this at which a sprite's pixels stay whole."""
        return _whole_side(size, self.scale) / self.scale

    def sprite(self, texture: arcade.Texture, centre: Point, size: float, colour: Colour = theme.WHITE) -> None:
        self.quads.append(_sprite(texture, centre, size, colour, self.scale))

    def _font(self, style: Style) -> tuple[Typeface, int]:
        return self.typefaces[style.font], _pixels(style.size, self.scale)

    def width_of(self, text: str, style: Style) -> float:
        return lettering.width_of(text[:_LONGEST_TEXT], *self._font(style)) / self.scale

    def wrap(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        return lettering.wrapped(text[:_LONGEST_TEXT], *self._font(style), int(width * self.scale))

    def text(
        self,
        text: str,
        box: Box,
        style: Style,
        colour: Colour = theme.TEXT,
        align: Align = "left",
        *,
        shadow: bool = False,
    ) -> None:
        """One line in the middle of the box's height, shortened if it is too wide."""
        font = self.typefaces[style.font]
        self.quads += _line(text[:_LONGEST_TEXT], font, style.size, box, colour, align, shadow, self.scale)

    def paragraph(self, text: str, box: Box, style: Style, colour: Colour = theme.TEXT, align: Align = "left") -> float:
        """Wrapped, from the top of the box, as far as it fits. Gives the height used."""
        lines = self.wrap(text, style, box.width)
        room = max(1, int(box.height / style.leading + 0.01))
        lines = (*lines[: room - 1], " ".join(lines[room - 1 :])) if len(lines) > room else lines
        for index, line in enumerate(lines):
            self.text(line, Box(box.x, box.y + index * style.leading, box.width, style.leading), style, colour, align)
        return len(lines) * style.leading

    def bar(self, box: Box, share: float, colour: Colour) -> None:
        self.draw_cached(Canvas._draw_bar, box, share, colour)

    def _draw_bar(self, box: Box, share: float, colour: Colour) -> None:
        self.fill(box, theme.INK)
        inside = box.inset(2 if box.height > 8 else 1)
        self.fill(inside, theme.WELL)
        filled = inside._replace(width=inside.width * min(max(share, 0), 1))
        self.fill(filled, colour)
        self.fill(filled.cut_top(min(2, inside.height / 3))[0], theme.faded(theme.WHITE, 0.22))
