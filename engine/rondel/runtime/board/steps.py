"""One step on a board. Moves and searches both ask here, so a plan never disagrees with a move."""

from __future__ import annotations

from rondel.rules.model import DIRECTIONS
from rondel.runtime import things
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Cell, Thing

SIDES = tuple(DIRECTIONS)[:4]  # up, right, down, left: the order that breaks ties


def end_of_step(runtime: Runtime, mover: Thing, start: Cell, direction: str) -> Cell | None:
    """Returns the cell where a step from `start` ends, or None if the step cannot be taken."""
    dx, dy = DIRECTIONS[direction]
    hooks, position = runtime.hooks, (start.x + dx, start.y + dy)
    cell = start.grid.cells.get(position) or start.grid.at(*position)
    if cell and hooks.step_landing in runtime.heard:
        cell = hooks.step_landing.modified(runtime, cell, mover, direction, cell)
    return cell if cell and hooks.step_cost.modified(runtime, cell, mover, direction, 1) > 0 else None


def take(runtime: Runtime, mover: Thing, direction: str | None) -> bool:
    """Moves a thing to its `step_landing` if the `step_cost` there is above 0, and says whether it did.

    It emits `stepping` first, which an effect can replace, and `stepped` last. With `none` the thing stays.
    """
    if direction is None:
        return False
    start, hooks = mover.cell, runtime.hooks
    cell = start and end_of_step(runtime, mover, start, direction)
    if cell is None or not hooks.stepping.run(runtime, mover, direction) or mover.cell is not start:
        return False
    things.move(runtime, mover, cell)
    if mover.cell is cell:
        hooks.stepped.run(runtime, mover, direction)
    return True
