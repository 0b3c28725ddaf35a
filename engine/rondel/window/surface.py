"""Gets quads onto the screen, redrawing only where they differ from the last frame's.

Without a graphics card, filling pixels is what a frame costs, so the picture is kept from one frame to the next.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import cast

import arcade
from arcade.gl import NEAREST
from arcade.gl.backends.opengl.framebuffer import OpenGLFramebuffer
from pyglet import gl

from rondel.rules.presentation.sprites import Colour
from rondel.window import theme

Quad = tuple[arcade.Texture, int, int, int, int, Colour]  # x, y, width and height in pixels, from the top left
_Patch = tuple[int, int, int, int]  # left, top, right, bottom
_PIXELS_WORTH_A_DRAW_CALL = 12_000
_MOST_PATCHES = 16


class Surface:
    def __init__(self, context: arcade.ArcadeContext, size: tuple[int, int]) -> None:
        self.context, self.size = context, size
        self.picture = context.framebuffer(color_attachments=[context.texture(size)])
        self.picture.clear(color=theme.INK)
        whole = arcade.LBWH(0, 0, *size)
        self._camera = arcade.Camera2D(whole, position=(0, 0), projection=whole, render_target=self.picture)
        self._sprites: arcade.SpriteList[arcade.BasicSprite] = arcade.SpriteList()
        self._loaded: Sequence[Quad] = ()
        self._shown: Counter[Quad] = Counter()

    def paint(self, quads: Sequence[Quad]) -> None:
        shown, self._shown = self._shown, Counter(quads)
        patches = _patches((quad for quad, _ in shown.items() ^ self._shown.items()), *self.size)
        if not patches:
            return
        self._load(_touching(quads, patches))
        with self._camera.activate():
            for left, top, right, bottom in patches:
                area = (left, self.size[1] - bottom, right - left, bottom - top)
                self.picture.clear(color=theme.INK, viewport=area)
                self.picture.scissor = area
                self._sprites.draw(filter=(NEAREST, NEAREST))
            self.picture.scissor = None

    def _load(self, quads: Sequence[Quad]) -> None:
        sprites, loaded = self._sprites, self._loaded
        while len(sprites) > len(quads):
            sprites.pop()
        while len(sprites) < len(quads):
            sprites.append(arcade.BasicSprite(quads[len(sprites)][0]))
        for index, quad in enumerate(quads):
            if index >= len(loaded) or loaded[index] != quad:
                sprite, (texture, x, y, width, height, colour) = sprites[index], quad
                sprite.texture, sprite.size, sprite.color = texture, (width, height), colour
                sprite.position = x + width / 2, self.size[1] - y - height / 2
        self._loaded = quads

    def show(self) -> None:
        # Arcade's copy_framebuffer also copies depth, which fails where the window's has another format.
        self.context.screen.use(force=True)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, cast(OpenGLFramebuffer, self.picture).glo)
        gl.glBlitFramebuffer(0, 0, *self.size, 0, 0, *self.size, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        self.context.screen.use(force=True)


def _touching(quads: Sequence[Quad], patches: list[_Patch]) -> list[Quad]:
    found = []
    for quad in quads:
        _, x, y, width, height, _ = quad
        for left, top, right, bottom in patches:
            if x < right and y < bottom and x + width > left and y + height > top:
                found.append(quad)
                break
    return found


def _area(patch: _Patch) -> int:
    return (patch[2] - patch[0]) * (patch[3] - patch[1])


def _patches(changed: Iterable[Quad], width: int, height: int) -> list[_Patch]:
    """A few rectangles that cover the quads."""
    patches: list[_Patch] = []
    boxes = {
        (max(x, 0), max(y, 0), min(x + across, width), min(y + down, height)) for _, x, y, across, down, _ in changed
    }
    for box in sorted((box for box in boxes if box[0] < box[2] and box[1] < box[3]), key=_area, reverse=True):
        for index, patch in enumerate(patches):
            both = (min(box[0], patch[0]), min(box[1], patch[1]), max(box[2], patch[2]), max(box[3], patch[3]))
            if _area(both) <= _area(box) + _area(patch) + _PIXELS_WORTH_A_DRAW_CALL:
                patches[index] = both
                break
        else:
            patches.append(box)
        if len(patches) > _MOST_PATCHES:
            break
    whole = (0, 0, width, height)
    return [whole] if len(patches) > _MOST_PATCHES or sum(map(_area, patches)) > _area(whole) * 0.8 else patches
