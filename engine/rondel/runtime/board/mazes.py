"""Randomised Prim: a maze with exactly one way between any two of its places."""

from __future__ import annotations

from collections.abc import Callable

from rondel.rules.model import DIRECTIONS
from rondel.runtime.board.steps import SIDES

Point = tuple[int, int]


def carve(width: int, height: int, below: Callable[[int], int]) -> set[Point]:
    """Returns a maze's open points, including 0,0 and the far corner. `below(n)` rolls an integer under n."""
    opened: set[Point] = set()
    frontier: list[tuple[Point, Point]] = [((0, 0), (0, 0))]  # a junction, and the gap that would lead to it
    while frontier:
        index = below(len(frontier))
        frontier[index], frontier[-1] = frontier[-1], frontier[index]
        (x, y), gap = frontier.pop()
        if (x, y) not in opened:
            opened |= {(x, y), gap}
            frontier += [
                ((x + 2 * dx, y + 2 * dy), (x + dx, y + dy))
                for dx, dy in map(DIRECTIONS.__getitem__, SIDES)
                if 0 <= x + 2 * dx < width and 0 <= y + 2 * dy < height
            ]
    # Junctions have even coordinates, so an even side needs a short spur to its corner.
    return opened | {(width - 1, (height - 1) // 2 * 2), (width - 1, height - 1)}
