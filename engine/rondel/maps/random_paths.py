"""Draws a closed path from a seed, as the outline of a blob of squares grown one at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from rondel.dice import Dice
from rondel.maps.roads import Point, trace_tiles

_SIDE = 2  # of a square, in steps, so that stretches of the path never touch
_RING = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


@lru_cache(maxsize=8)  # each copy of a game asks again
def random_path(width: int, height: int, length: int, seed: int) -> Sequence[Point]:
    """At least `length` tiles if the board has room. It has its own dice, so a saved game finds the same path."""
    dice = Dice(f"path/{seed}")
    columns, rows = (width - 3) // _SIDE, (height - 3) // _SIDE
    blob = [(dice.below("start", columns), dice.below("start", rows))]
    while len(tiles := _outline(blob)) < length:
        taken = set(blob)
        beside = sorted({(x + dx, y + dy) for x, y in blob for dx, dy in _RING[::2]} - taken)
        options = [(x, y) for x, y in beside if 0 <= x < columns and 0 <= y < rows and _lengthens((x, y), taken)]
        if not options:
            break
        blob.append(options[dice.below("square", len(options))])
    return trace_tiles(tiles, min(tiles, key=lambda tile: (tile[1], tile[0])))


def _lengthens(square: Point, blob: set[Point]) -> bool:
    """Whether adding the square lengthens the outline: it shares one side, and touches no separate part of the blob."""
    around = [(square[0] + dx, square[1] + dy) in blob for dx, dy in _RING]
    runs = sum(here and not around[index - 1] for index, here in enumerate(around))
    return runs == 1 and sum(around[::2]) == 1


def _outline(blob: list[Point]) -> list[Point]:
    """The tiles on the sides that belong to one square only."""
    corners = ((0, 0), (1, 0), (1, 1), (0, 1))
    sides = Counter(
        (2 * x + corners[index][0] + corners[index - 1][0], 2 * y + corners[index][1] + corners[index - 1][1])
        for x, y in blob
        for index in range(4)
    )
    tiles = set()
    for (x, y), squares in sides.items():
        if squares == 1:
            tiles |= {(x + 1 + step * (x % 2), y + 1 + step * (y % 2)) for step in (-1, 0, 1)}
    return sorted(tiles)
