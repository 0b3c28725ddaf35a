"""Gets quads onto the screen, redrawing only where they differ from the last frame's.

Without a graphics card, filling pixels is what a frame costs, so the picture is kept from one frame to the next.
Arcade's sprite lists would cost more than that to keep up to date, so each quad is packed into vertices once.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import compress, count
from operator import or_
from struct import Struct
from typing import cast

import arcade
from arcade.gl import BufferDescription
from arcade.gl.backends.opengl.framebuffer import OpenGLFramebuffer
from pyglet import gl

from rondel.rules.presentation.sprites import Colour
from rondel.window import theme
from rondel.window.tiling import Patch, Tiles, Tiling

Quad = tuple[arcade.Texture, int, int, int, int, Colour]  # x, y, width and height in pixels, from the top left
_VERTEX = Struct("4f4B")  # its place on the screen and in the atlas, and its tint
_CORNERS = 6  # of a quad's two triangles
_MOST_KEPT = 6_000  # quads
_OPAQUE = 255
_SHARE_OF_A_COVER = 1 / 6  # of the screen. What a smaller quad hides is not worth finding
_LEAST_ATLAS = 2048  # a small one fills up with texts, and is then packed again from scratch
_VERTEX_SHADER = """#version 330
uniform vec2 size;
in vec4 places;
in vec4 colour;
out vec2 texel;
flat out vec4 tint;
void main() {
    gl_Position = vec4(2.0 * places.xy / size - 1.0, 0.0, 1.0);
    texel = places.zw;
    tint = colour;
}"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D atlas;
in vec2 texel;
flat in vec4 tint;
out vec4 colour;
void main() {
    colour = texelFetch(atlas, ivec2(texel), 0) * tint;
}"""


class Surface:
    def __init__(self, context: arcade.ArcadeContext, size: tuple[int, int]) -> None:
        self.context, self.size = context, size
        # It lies top row first and blue first, as a window does, so that a software driver shows it by a plain copy.
        (texture := context.texture(size)).use()
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
        self.picture = context.framebuffer(color_attachments=[texture])
        context.atlas_size = (_LEAST_ATLAS, _LEAST_ATLAS)  # it is made when first asked for
        self._atlas, self._tiling = context.default_atlas, Tiling(*size)
        self._program = context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        self._program["size"] = size
        self._buffer = context.buffer(reserve=_VERTEX.size * _CORNERS, usage="stream")
        self._geometry = context.geometry([BufferDescription(self._buffer, "4f 4f1", ["places", "colour"])])
        self._packed_for: int | None = None  # the version of the atlas
        self._vertices: dict[Quad, bytes] = {}
        self._tiles: dict[bytes, Tiles] = {}
        self._covers: dict[bytes, Tiles] = {}  # the tiles that a large opaque quad fills
        self._shown: Counter[bytes] = Counter()

    def paint(self, quads: Sequence[Quad]) -> None:
        stale = 0
        if len(self._vertices) > len(quads) + _MOST_KEPT:
            self._vertices = {quad: each for quad in quads if (each := self._vertices.get(quad))}
            self._tiles = {each: self._tiles[each] for each in (*self._shown, *self._vertices.values())}
            self._covers = {each: tiles for each, tiles in self._covers.items() if each in self._tiles}
        packed = [self._vertices.get(quad) or self._pack(quad) for quad in quads]
        while self._packed_for != self._atlas.version:  # its textures have moved
            stale, self._packed_for = self._tiling.whole, self._atlas.version
            self._vertices, self._tiles, self._covers, self._shown = {}, {}, {}, Counter()
            packed = [*map(self._pack, quads)]
        packed = self._in_sight(packed)
        shown, self._shown = self._shown, Counter(packed)
        if stale := reduce(or_, [self._tiles[each] for each, _ in shown.items() ^ self._shown.items()], stale):
            self._draw(self._batches(packed, stale))

    def _pack(self, quad: Quad) -> bytes:
        texture, left, top, width, height, colour = quad
        region, right, bottom = self._atlas.add(texture)[1], left + width, top + height
        u, v = region.x + region.width, region.y + region.height
        across = _VERTEX.pack(right, top, u, region.y, *colour) + _VERTEX.pack(left, bottom, region.x, v, *colour)
        first, last = _VERTEX.pack(left, top, region.x, region.y, *colour), _VERTEX.pack(right, bottom, u, v, *colour)
        self._vertices[quad] = vertices = first + across + across + last
        self._tiles[vertices] = self._tiling.under(left, top, right, bottom)
        is_large = width * height > self.size[0] * self.size[1] * _SHARE_OF_A_COVER
        if is_large and colour[3] == _OPAQUE and texture.image.getchannel("A").getextrema()[0] == _OPAQUE:
            self._covers[vertices] = self._tiling.within(left, top, right, bottom)
        return vertices

    def _touching(self, packed: list[bytes], tiles: Tiles) -> list[bytes]:
        return [*compress(packed, map(tiles.__and__, map(self._tiles.__getitem__, packed)))]

    def _covering(self, packed: list[bytes]) -> list[int]:
        """The positions of the quads that hide much, the topmost first."""
        return [*compress(count(), map(self._covers.__contains__, packed))][::-1]

    def _in_sight(self, packed: list[bytes]) -> list[bytes]:
        """Leaves out what is wholly hidden, such as a board's figures behind a dialog."""
        uncovered, end, kept = self._tiling.whole, len(packed), list[bytes]()
        for start in self._covering(packed):
            kept[:0] = self._touching(packed[start:end], uncovered)
            uncovered, end = uncovered & ~self._covers[packed[start]], start
        return self._touching(packed[:end], uncovered) + kept

    def _batches(self, packed: list[bytes], stale: Tiles) -> list[tuple[Patch, bytes]]:
        """Each patch to redraw, with its vertices. Where a quad covers all of one, drawing starts from that quad."""
        batches = []
        covers = [(start, self._covers[packed[start]]) for start in self._covering(packed)]
        for start, cover in (*covers, (0, self._tiling.whole)):
            if stale & cover:
                patches = self._tiling.patches(stale & cover)
                near = self._touching(packed[start:], reduce(or_, [patch.tiles for patch in patches]))
                under = [*map(self._tiles.__getitem__, near)]
                batches += [(patch, b"".join(compress(near, map(patch.tiles.__and__, under)))) for patch in patches]
                stale &= ~cover
        return batches

    def _draw(self, batches: list[tuple[Patch, bytes]]) -> None:
        if vertices := b"".join([batch for _, batch in batches]):
            self._buffer.orphan(len(vertices))
            self._buffer.write(vertices)
        context, first = self.context, 0
        context.blend_func = context.BLEND_DEFAULT
        with self.picture.activate(), context.enabled(context.BLEND):
            self._atlas.texture.use()
            gl.glClearColor(*(channel / _OPAQUE for channel in theme.INK))
            for (_, left, top, right, bottom), batch in batches:
                self.picture.scissor = (left, top, right - left, bottom - top)
                gl.glClear(gl.GL_COLOR_BUFFER_BIT)
                if length := len(batch) // _VERTEX.size:
                    self._geometry.render(self._program, mode=context.TRIANGLES, first=first, vertices=length)
                    first += length
            self.picture.scissor = None

    def show(self) -> None:
        # Arcade's copy_framebuffer also copies depth, which fails where the window's has another format.
        self.context.screen.use(force=True)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, cast(OpenGLFramebuffer, self.picture).glo)
        width, height = self.size
        gl.glBlitFramebuffer(0, 0, width, height, 0, height, width, 0, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        self.context.screen.use(force=True)
