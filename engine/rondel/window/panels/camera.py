"""Which part of a board is in view, and how large."""

from __future__ import annotations

import math
from typing import NamedTuple

from rondel.window.canvas import Canvas
from rondel.window.geometry import Box, Point
from rondel.window.panels.ground import Ground

_LARGEST_TILE = 112
_SMALLEST_TILE_TO_WALK_ON = 32
_FOLLOWING_TILE = 48


class Camera(NamedTuple):
    box: Box
    tile: float
    origin: Point  # of cell 0,0

    def cell_box(self, x: float, y: float) -> Box:
        return Box(self.origin[0] + x * self.tile, self.origin[1] + y * self.tile, self.tile, self.tile)

    def cell_at(self, point: Point) -> tuple[int, int]:
        return math.floor((point[0] - self.origin[0]) / self.tile), math.floor((point[1] - self.origin[1]) / self.tile)

    def in_view(self) -> tuple[range, range]:
        (left, top) = self.cell_at((self.box.x, self.box.y))
        (right, bottom) = self.cell_at((self.box.right - 0.1, self.box.bottom - 0.1))
        return range(left, right + 1), range(top, bottom + 1)


def aim(canvas: Canvas, box: Box, ground: Ground, followed: Point) -> Camera:
    """The whole board if it fits, and else the player's surroundings.

    A board with a path is worth seeing whole even when tiny, since things are dropped anywhere on it.
    """
    fit = min(box.width / len(ground.columns), box.height / len(ground.rows), _LARGEST_TILE)
    tile = canvas.snapped(fit if ground.has_path or fit >= _SMALLEST_TILE_TO_WALK_ON else _FOLLOWING_TILE)
    middle = [
        _middle(cells, span / tile, at)
        for cells, span, at in zip((ground.columns, ground.rows), (box.width, box.height), followed, strict=True)
    ]
    x, y = (
        round((centre - cell * tile) * canvas.scale) / canvas.scale
        for centre, cell in zip(box.centre, middle, strict=True)
    )
    return Camera(box, tile, (x, y))


def _middle(cells: range, room: float, followed: float) -> float:
    """The board position to put in the middle of the view, along one axis."""
    if len(cells) <= room + 0.01:
        middle = (cells.start + cells.stop) / 2
    else:
        middle = min(max(followed + 0.5, cells.start + room / 2), cells.stop - room / 2)
    return min(max(middle, followed + 1 - room / 2), followed + room / 2)  # an endless board can be walked off
