from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from rondel.errors import ScriptFault
from rondel.language.signatures import Purity
from rondel.rules.model import DIRECTIONS
from rondel.runtime.board import mazes, searches
from rondel.runtime.builtins.board import beside
from rondel.runtime.builtins.library import Library
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Cell

library = Library()


@library.declare("corners() -> list of cell")
def corners(runtime: Runtime) -> list[Cell]:
    """The top left and bottom right of the smallest rectangle round all that stands on the player's board."""
    grid = runtime.grid
    cells = [cell for cell in searches.occupied_cells(runtime) if cell.grid is grid]
    if not cells:
        return []
    left, top, right, bottom = searches.Bounds.of(cells)
    return [cell for cell in (grid.at(left, top), grid.at(right, bottom)) if cell]


@library.declare("touching(cells: list of cell) -> list of cell", scans=True)
def touching(cells: Sequence[Cell]) -> list[Cell]:
    """The cells that share a side or a corner with any of these."""
    found = (cell.grid.at(cell.x + dx, cell.y + dy) for cell in cells for dx, dy in DIRECTIONS.values())
    return [cell for cell in dict.fromkeys(found) if cell]


@library.declare("flood(starts: list of cell, through: tag) -> list of cell", scans=True)
def flood(runtime: Runtime, starts: Sequence[Cell], through: str) -> list[Cell]:
    """The starts, and the cells joined to them side by side through things of that kind, tag or status."""

    def onward(cell: Cell, direction: str) -> Cell | None:
        other = beside(cell, direction)
        return other if other and any(through in thing.tags for thing in runtime.walk(other.things)) else None

    return searches.flood(runtime, starts, onward)


@library.declare("carve_maze(top_left: cell, bottom_right: cell) -> list of cell", Purity.ROLLS)
def carve_maze(runtime: Runtime, roll_name: str, top_left: Cell, bottom_right: Cell) -> list[Cell]:
    """The passages of a new maze that fills the rectangle and joins its two corners, row by row."""
    grid, left, top = top_left.grid, top_left.x, top_left.y
    width, height = bottom_right.x - left + 1, bottom_right.y - top + 1
    if bottom_right.grid is not grid or width < 1 or height < 1:
        raise ScriptFault(f"{top_left} and {bottom_right} are not the top left and bottom right of a rectangle.")
    runtime.spend(width * height)
    opened = mazes.carve(width, height, partial(runtime.dice.below, roll_name))
    return [
        cell for y in range(height) for x in range(width) if (x, y) in opened and (cell := grid.at(left + x, top + y))
    ]
