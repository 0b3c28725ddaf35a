"""Cuts the screen into tiles. A set of them is the bits of a number, so that an overlap is a single `&`."""

from __future__ import annotations

import re
from itertools import accumulate
from typing import NamedTuple

Tiles = int
_COLUMNS, _ROWS = 40, 24
_RUN = re.compile("1+(?:01+)*")  # a gap of one tile is not worth another draw call
_FIRST_COLUMN = (0, *accumulate(1 << row * _COLUMNS for row in range(_ROWS)))  # of so many rows from the top


class Patch(NamedTuple):
    tiles: Tiles
    left: int
    top: int
    right: int
    bottom: int


class Tiling:
    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._across, self._down = -(-width // _COLUMNS), -(-height // _ROWS)
        self.whole = self.under(0, 0, width, height)

    def under(self, left: int, top: int, right: int, bottom: int) -> Tiles:
        left, top, right, bottom = max(left, 0), max(top, 0), min(right, self._width), min(bottom, self._height)
        if left >= right or top >= bottom:
            return 0
        columns = (1 << -(-right // self._across)) - (1 << left // self._across)
        return columns * (_FIRST_COLUMN[-(-bottom // self._down)] - _FIRST_COLUMN[top // self._down])

    def within(self, left: int, top: int, right: int, bottom: int) -> Tiles:
        """The tiles that lie wholly inside a rectangle."""
        across, down = self._across, self._down
        return self.under(left + -left % across, top + -top % down, right - right % across, bottom - bottom % down)

    def patches(self, tiles: Tiles) -> list[Patch]:
        """A few rectangles that cover the tiles."""
        bits = f"{tiles:0{_COLUMNS * _ROWS}b}"[::-1]
        tops: dict[tuple[int, int], int] = {}  # of the rectangles that reach the row above, by their columns
        found: list[Patch] = []
        for row in range(_ROWS + 1):
            runs = {run.span() for run in _RUN.finditer(bits[row * _COLUMNS : (row + 1) * _COLUMNS])}
            found += [
                self._patch(start, top, end, row) for (start, end), top in tops.items() if (start, end) not in runs
            ]
            tops = {run: tops.get(run, row) for run in runs}
        return found

    def _patch(self, column: int, row: int, end_column: int, end_row: int) -> Patch:
        right, bottom = min(end_column * self._across, self._width), min(end_row * self._down, self._height)
        sides = (column * self._across, row * self._down, right, bottom)
        return Patch(self.under(*sides), *sides)
