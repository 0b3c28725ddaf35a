"""Colours and text styles. Sizes are for a 1280 by 720 window, and grow with it."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from rondel.rules.presentation.sprites import Colour

WIDTH, HEIGHT = 1280, 720

INK: Colour = (20, 16, 28, 255)
PANEL: Colour = (30, 25, 41, 255)
WELL: Colour = (42, 35, 56, 255)
RAISED: Colour = (58, 51, 72, 255)
EDGE: Colour = (87, 80, 104, 255)
FAINT: Colour = (140, 137, 160, 255)
MUTED: Colour = (184, 186, 202, 255)
TEXT: Colour = (242, 239, 230, 255)
WHITE: Colour = (255, 255, 255, 255)
ACCENT: Colour = (244, 192, 74, 255)
BRASS: Colour = (125, 87, 56, 255)
GOOD: Colour = (147, 194, 90, 255)
BAD: Colour = (240, 113, 100, 255)
BLOOD: Colour = (168, 44, 58, 255)
MOSS: Colour = (62, 112, 56, 255)
SKY: Colour = (95, 168, 216, 255)
FIRE: Colour = (255, 170, 70, 255)


class Style(NamedTuple):
    font: str
    size: int

    @property
    def leading(self) -> int:
        return round(self.size * 1.3)


HEADING_FONT = "Pixel"
SMALL = Style("Sans_Regular", 14)
SMALL_BOLD = Style("Sans_Bold", 14)
BODY = Style("Sans_Regular", 16)
BOLD = Style("Sans_Bold", 16)
NUMBER = Style("Sans_Bold", 22)
HEADING = Style(HEADING_FONT, 24)
TITLE = Style(HEADING_FONT, 34)
BANNER = Style(HEADING_FONT, 48)


@lru_cache(maxsize=256)
def faded(colour: Colour, opacity: float) -> Colour:
    return (*colour[:3], round(255 * min(max(opacity, 0), 1)))
