"""The picture behind the title and a chapter's story: an evening sky and hills, over a strip of a map's own ground."""

from __future__ import annotations

import math
from collections.abc import Mapping

import arcade
from PIL import Image, ImageDraw, ImageEnhance

from rondel.rules.presentation.sprites import SIDE
from rondel.window import pixel_font, theme
from rondel.window.canvas import Canvas
from rondel.window.geometry import Box
from rondel.window.lettering import as_texture
from rondel.window.panels.ground import lay
from rondel.window.pictures import Pictures, scatter

_ROAD_ABOVE_THE_FOOT = 2 * SIDE  # to the middle of the road
_GROUND = 3 * SIDE + SIDE // 2
_SKY = (
    (20, 16, 28),
    (28, 22, 44),
    (40, 29, 60),
    (58, 37, 72),
    (84, 46, 80),
    (122, 60, 84),
    (168, 84, 80),
    (214, 124, 78),
)
_HILLS = (((74, 44, 76), 26, 0.9), ((48, 34, 62), 16, 2.3), ((30, 26, 44), 7, 4.1))  # colour, height, phase
_MOON, _CRATER = (232, 214, 170), (204, 182, 146)
_ACROSS = frozenset({(-1, 0), (1, 0)})


class Skyline:
    def __init__(self, art: Mapping[str, str], pictures: Pictures) -> None:
        self.art, self.pictures = art, pictures
        self._painted: arcade.Texture | None = None

    def draw(self, canvas: Canvas) -> float:
        """Fills the screen, and returns the height at which the road runs."""
        screen, dot = canvas.screen, canvas.snapped(4 * SIDE) / SIDE
        width, height = math.ceil(screen.width / dot), math.ceil(screen.height / dot)
        if self._painted is None or self._painted.size != (width, height):
            self._painted = as_texture(_paint((width, height), self.art, self.pictures))
        canvas.stretch(self._painted, Box(0, screen.height - height * dot, width * dot, height * dot))
        return screen.height - _ROAD_ABOVE_THE_FOOT * dot


def _paint(size: tuple[int, int], art: Mapping[str, str], pictures: Pictures) -> Image.Image:
    image, horizon = Image.new("RGBA", size, theme.INK), size[1] - _GROUND
    pen = ImageDraw.Draw(image)
    _draw_sky(pen, size[0], horizon)
    for colour, height, phase in _HILLS:
        for x in range(size[0]):
            swell = (
                math.sin(x / 37 + phase) * 0.4 + math.sin(x / 15 + phase * 3) * 0.16 + math.sin(x / 6 + phase) * 0.04
            )
            pen.line((x, horizon - round(height * (1 + swell)), x, horizon), colour)
    image.paste(_ground(size[0], art, pictures), (0, horizon))
    for column in range(size[0] // 11) if "scenery" in art else ():
        if scatter(column, 0, 3) % 3 == 0 and abs(column * 11 + SIDE / 2 - size[0] / 2) > size[0] / 5.5:
            tree = pictures.image(art["scenery"], scatter(column, 1)).resize((SIDE, SIDE), Image.Resampling.NEAREST)
            dim = ImageEnhance.Brightness(tree).enhance(0.75)
            image.alpha_composite(dim, (column * 11, horizon - SIDE + 4 + scatter(column, 2) % 5))
    return image


def _draw_sky(pen: ImageDraw.ImageDraw, width: int, horizon: int) -> None:
    for number, colour in enumerate(_SKY):
        top = round((horizon - 22) * (number / len(_SKY)) ** 0.6)
        pen.rectangle((0, top, width, horizon), colour)
        pen.point([(x, top - 1 - x % 2) for x in range(width) if x % 4 != 3], colour)  # dithers the edge
    for star in range(width // 3):
        x, y = scatter(star, 1) % width, scatter(star, 2) % max(1, horizon * 3 // 5)
        if y < 8 or (abs(x - width / 2) > width / 5 and abs(y - horizon * 0.48) > 8):  # clear of the title's words
            pen.point((x, y), _MOON if star % 7 == 0 else theme.EDGE)
    x, y = width * 7 // 8, horizon // 4
    pen.ellipse((x - 11, y - 11, x + 11, y + 11), _MOON)
    for across, down, radius in ((-4, -3, 3), (5, 2, 2), (-1, 6, 1), (4, -6, 1)):
        pen.ellipse((x + across - radius, y + down - radius, x + across + radius, y + down + radius), _CRATER)


def _ground(width: int, art: Mapping[str, str], pictures: Pictures) -> Image.Image:
    image = Image.new("RGBA", (width, _GROUND))
    for column in range(width // SIDE + 1):
        for row in range(_GROUND // SIDE + 1):
            tile = Image.new("RGBA", (SIDE, SIDE), theme.WELL)
            if "ground" in art:
                lay(tile, pictures.image(art["ground"], scatter(column, row)))
            if row == 1 and "path" in art:
                lay(tile, pictures.joined_image(art["path"], _ACROSS))
            image.paste(tile, (column * SIDE, row * SIDE))
    return image


def logo(word: str) -> Image.Image:
    """The headings' letters at twice the detail, so that they can have an outline and a lit edge."""
    mask = pixel_font.mask_of(word)
    mask = mask.resize((mask.width * 2, mask.height * 2), Image.Resampling.NEAREST)
    image = Image.new("RGBA", (mask.width + 2, mask.height))
    for x, y in ((x, y) for x in (0, 1, 2) for y in (-1, 0, 1, 2, 3)):
        image.paste(theme.INK, (x, y), mask)
    for y, colour in ((2, theme.BRASS), (1, theme.BRASS), (0, theme.TEXT)):
        image.paste(colour, (1, y), mask)
    face = Image.new("L", mask.size)
    face.paste(mask, (0, 1), mask)
    image.paste(theme.ACCENT, (1, 0), Image.composite(face, Image.new("L", mask.size), mask))
    return image
