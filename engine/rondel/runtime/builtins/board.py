from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache

from rondel.errors import ScriptFault
from rondel.language.operations import whole
from rondel.language.signatures import Purity
from rondel.rules.model import DIRECTIONS, GameMap
from rondel.runtime import things
from rondel.runtime.builtins.library import Library
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Cell, Grid

library = Library()
_SIDES = tuple(DIRECTIONS.values())[:4]
_BY_OFFSET = {offset: name for name, offset in DIRECTIONS.items()}
_FAR_AWAY = 10**9
_MOST_KEPT, _LARGEST_KEPT = 2_000, 100


def _grid(runtime: Runtime, board: GameMap | None) -> Grid:
    if board is not None and board not in runtime.grids:
        raise ScriptFault(f"The map '{board.id}' is not a board of this game.")
    return runtime.grid if board is None else runtime.grids[board]


library.declare("move(thing: thing, cell: cell)", Purity.WRITES)(things.move)


@library.declare("distance(a: cell, b: cell) -> number")
def distance(a: Cell, b: Cell) -> float:
    """In a straight line. Cells on different boards are very far apart."""
    dx, dy = a.x - b.x, a.y - b.y
    return math.sqrt(dx * dx + dy * dy) if a.grid is b.grid else _FAR_AWAY


@library.declare("steps_apart(a: cell, b: cell) -> number")
def steps_apart(a: Cell, b: Cell) -> int:
    """On open ground, where a diagonal is one step. Cells on different boards are very far apart."""
    return max(abs(a.x - b.x), abs(a.y - b.y)) if a.grid is b.grid else _FAR_AWAY


@library.declare("directions() -> list of direction")
def directions() -> list[str]:
    """All eight: up, right, down, left, and then the diagonals clockwise from `up_right`."""
    return list(DIRECTIONS)


@library.declare("direction_to(start: cell, end: cell) -> direction")
def direction_to(start: Cell, end: Cell) -> str | None:
    """Diagonal until the two share a row or column. `none` for the same cell, or one on another board."""
    offset = (end.x > start.x) - (end.x < start.x), (end.y > start.y) - (end.y < start.y)
    return _BY_OFFSET.get(offset) if start.grid is end.grid else None


@library.declare("cell_at(x: number, y: number, board?: map) -> cell")
def cell_at(runtime: Runtime, x: float, y: float, board: GameMap | None = None) -> Cell | None:
    """A cell of the player's board or another, or `none` off its edge. Both count from 0, and y grows downward."""
    return _grid(runtime, board).at(whole(x), whole(y))


@library.declare("cells(board?: map) -> list of cell")
def cells(runtime: Runtime, board: GameMap | None = None) -> Sequence[Cell]:
    """Every cell within the map's width and height, row by row."""
    grid = _grid(runtime, board)
    runtime.spend(grid.map.width * grid.map.height)
    return grid.within_edges


@library.declare("beside(cell: cell, direction: direction) -> cell")
def beside(cell: Cell, direction: str | None) -> Cell | None:
    """The next cell that way, or `none` off the edge."""
    if direction is None:
        raise ScriptFault("The direction is none.")
    dx, dy = DIRECTIONS[direction]
    return cell.grid.at(cell.x + dx, cell.y + dy)


@library.declare("neighbours(cell: cell) -> list of cell")
def neighbours(cell: Cell) -> Sequence[Cell]:
    """The cells that share a side with it: up, right, down, left."""
    cell.neighbours = cell.neighbours or tuple(_at_offsets(cell, _SIDES))
    return cell.neighbours


@library.declare("around(centre: cell, radius: number) -> list of cell")
def around(runtime: Runtime, centre: Cell, radius: float) -> list[Cell]:
    """The cells no further than the radius in a straight line, the centre too, row by row."""
    side, kept = 2 * int(radius) + 1, centre.grid.nearby
    runtime.spend(side * side if side > 0 else 0)
    if (found := kept.get((centre, radius))) is None:
        found = _at_offsets(centre, _disc(radius))
        if len(found) <= _LARGEST_KEPT and len(kept) < _MOST_KEPT:  # bots ask for the same ones again and again
            kept[centre, radius] = found
    return found


def _at_offsets(centre: Cell, offsets: Sequence[tuple[int, int]]) -> list[Cell]:
    grid, x, y = centre.grid, centre.x, centre.y
    known = grid.cells.get
    return [cell for dx, dy in offsets if (cell := known((x + dx, y + dy)) or grid.at(x + dx, y + dy))]


@lru_cache(maxsize=4)  # a wide one is large
def _disc(radius: float) -> list[tuple[int, int]]:
    reach = range(-int(radius), int(radius) + 1)
    return [(dx, dy) for dy in reach for dx in reach if dx * dx + dy * dy <= radius * radius]


@library.declare("path(board?: map) -> list of cell")
def path(runtime: Runtime, board: GameMap | None = None) -> Sequence[Cell]:
    """The cells of the board's closed path, from its start."""
    return (runtime.grid if board is None else _grid(runtime, board)).path


@library.declare("along(cell: cell, steps: number) -> cell")
def along(cell: Cell, steps: float) -> Cell:
    """The cell so many steps further round the path, or back if negative."""
    if not cell.on_path:
        raise ScriptFault(f"The cell {cell} is not on the path.")
    loop = cell.grid.path
    return loop[(cell.path_index + (steps if type(steps) is int else whole(steps))) % len(loop)]
