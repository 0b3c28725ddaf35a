"""Turns a pack's sprites into textures."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cache

import arcade
from PIL import Image, ImageOps

from rondel.play.painting import paint, placeholder
from rondel.rules.presentation.sprites import SIDE, Sprite
from rondel.window.lettering import as_texture

Joined = frozenset[tuple[int, int]]  # the offsets of the neighbours that a cell joins
_HALF = SIDE // 2
# All that is drawn shares one texture of the graphics card, so many PNG files are each kept smaller.
_LARGEST_SIDE, _PIXELS_FOR_FILES, _MOST_TEXTURES = 256, 4_000_000, 2_000
_FALLBACK = "icon_unknown"


def scatter(x: int, y: int, salt: int = 0) -> int:
    """A fixed, even-looking number for each cell. Looks never touch the game's dice."""
    mixed = (x * 374761393 + y * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    mixed = ((mixed ^ (mixed >> 13)) * 1274126177) & 0xFFFFFFFF
    return mixed ^ (mixed >> 16)


class Pictures:
    def __init__(self, sprites: dict[str, Sprite]) -> None:
        self.sprites = sprites
        files = sum(isinstance(each, bytes) for sprite in sprites.values() for each in sprite.pictures.values())
        self._side = _LARGEST_SIDE
        while self._side > SIDE and files * self._side**2 > _PIXELS_FOR_FILES:
            self._side //= 2
        self._images: dict[tuple[str | None, str], Image.Image] = {}
        self._counts: dict[str | None, int] = {
            name: len(sprite.pictures) for name, sprite in sprites.items() if sprite.form != "joins"
        }
        self._textures: dict[object, arcade.Texture] = {}

    def form(self, name: str | None) -> str:
        return self.sprites[name].form if name in self.sprites else "frames"

    def image(self, name: str | None, index: int = 0) -> Image.Image:
        """One of its frames or variants; the index wraps round."""
        return self._picture(name, self._key(name, index))

    def _key(self, name: str | None, index: int) -> str:
        sprite = self.sprites.get(name or "")
        return "0" if sprite is None else "alone" if sprite.form == "joins" else str(index % len(sprite.pictures))

    def _picture(self, name: str | None, key: str) -> Image.Image:
        if (name, key) not in self._images:
            sprite = self.sprites.get(name or "") or self.sprites.get(_FALLBACK)
            self._images[name, key] = paint(sprite, key, self._side) if sprite else placeholder()
        return self._images[name, key]

    def texture(
        self, name: str | None, index: int = 0, *, mirrored: bool = False, white: bool = False
    ) -> arcade.Texture:
        key = (name, index % self._counts.get(name, 1), mirrored, white)
        if key not in self._textures:
            if len(self._textures) >= _MOST_TEXTURES:
                del self._textures[next(iter(self._textures))]
            image = self.image(name, index)
            image = ImageOps.mirror(image) if mirrored else image
            self._textures[key] = as_texture(_silhouette(image) if white else image)
        return self._textures[key]

    def joined_image(self, name: str, joined: Joined) -> Image.Image:
        if self.form(name) != "joins":
            return self.image(name)
        image, has_full = Image.new("RGBA", (SIDE, SIDE)), "full" in self.sprites[name].pictures
        for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
            key = (("alone", "along"), ("across", "cross"))[(dx, 0) in joined][(0, dy) in joined]
            key = "full" if key == "cross" and (dx, dy) in joined and has_full else key
            left, top = _HALF * (dx > 0), _HALF * (dy > 0)
            image.paste(self._picture(name, key).crop((left, top, left + _HALF, top + _HALF)), (left, top))
        return image

    def joined_texture(self, name: str, joined: Joined) -> arcade.Texture:
        if (name, joined) not in self._textures:
            self._textures[name, joined] = as_texture(self.joined_image(name, joined))
        return self._textures[name, joined]


def _silhouette(image: Image.Image) -> Image.Image:
    white = Image.new("RGBA", image.size, "white")
    white.putalpha(image.getchannel("A"))
    return white


@cache
def glow() -> arcade.Texture:
    """A soft disc in a few steps, like the rest of the art."""
    return _disc(lambda distance: round(max(0, 1 - distance) ** 1.4 * 8) * 32)


@cache
def shadow() -> arcade.Texture:
    return _disc(lambda distance: 255 * (distance < 1), 16)


def _disc(opacity: Callable[[float], int], side: int = 64) -> arcade.Texture:
    middle = (side - 1) / 2
    alphas = (opacity(math.hypot(x - middle, y - middle) / (side / 2)) for y in range(side) for x in range(side))
    image = Image.new("RGBA", (side, side), "white")
    image.putalpha(Image.frombytes("L", (side, side), bytes(min(alpha, 255) for alpha in alphas)))
    return as_texture(image)
