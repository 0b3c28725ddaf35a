"""Turns a sprite into an image. It needs no window."""

from __future__ import annotations

import io
from functools import lru_cache

from PIL import Image, ImageOps

from rondel.rules.presentation.sprites import SIDE, Sprite


def paint(sprite: Sprite, key: str, side: int) -> Image.Image:
    if isinstance(picture := sprite.pictures[key], bytes):
        try:
            image = _squared(_opened(picture).crop(sprite.cuts.get(key)), side)
        except (OSError, ValueError, SyntaxError):
            return placeholder()
    else:
        image = Image.frombytes(
            "RGBA", (len(picture), len(picture)), b"".join(bytes(sprite.colours[letter]) for letter in "".join(picture))
        )
    return ImageOps.mirror(image) if sprite.flip else image


@lru_cache(maxsize=4)
def _opened(png: bytes) -> Image.Image:
    """Kept, so that a sheet is not decoded again for each frame."""
    image = Image.open(io.BytesIO(png), formats=["PNG"])
    image.load()
    return image


def _squared(image: Image.Image, side: int) -> Image.Image:
    """In the middle of a clear square of at most that side, since every sprite is drawn as a square."""
    if image.mode == "I;16":  # `convert` would cut off such greys instead of scaling them
        image = image.point(lambda grey: grey / 256)
    image = image.convert("RGBA")
    image.thumbnail((side, side), Image.Resampling.BOX)
    square = Image.new("RGBA", (max(image.size), max(image.size)))
    square.paste(image, ((square.width - image.width) // 2, (square.height - image.height) // 2))
    return square


def placeholder() -> Image.Image:
    image = Image.new("RGBA", (SIDE, SIDE))
    image.paste((207, 143, 220, 255), (3, 3, SIDE - 3, SIDE - 3))
    return image
