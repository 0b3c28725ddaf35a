"""One step on a board. Moves and searches both ask here, so a plan never disagrees with a move."""

from __future__ import annotations

from typing import Any

from rondel.rules.model import DIRECTIONS, Hook
from rondel.runtime import things
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Cell, Thing

SIDES = tuple(DIRECTIONS)[:4]  # up, right, down, left: the order that breaks ties


def _modified(runtime: Runtime, hook: Hook, arguments: tuple[Cell, Thing, str], base: Any) -> Any:
    """Applies a hook's modifiers to `base`. It costs no steps if no effect listens at the cell."""
    if not (hook in runtime.listeners.heard and (listeners := runtime.listeners.hearing(runtime, hook, arguments[0]))):
        return base
    runtime.descend()
    value = runtime.modify(listeners, arguments, base)
    runtime.depth -= 1
    return value


def cost(runtime: Runtime, cell: Cell, mover: Thing, direction: str) -> float:
    """Returns the cost of landing in this cell. At 0 or less the mover cannot enter it."""
    found: float = _modified(runtime, runtime.ruleset.hooks.step_cost, (cell, mover, direction), 1)
    return found


def landing(runtime: Runtime, cell: Cell, mover: Thing, direction: str) -> Cell | None:
    """Where a step into this cell ends."""
    found: Cell | None = _modified(runtime, runtime.ruleset.hooks.step_landing, (cell, mover, direction), cell)
    return found


def end_of_step(runtime: Runtime, mover: Thing, start: Cell, direction: str) -> Cell | None:
    """Returns the cell where a step from `start` ends, or None if the step cannot be taken."""
    dx, dy = DIRECTIONS[direction]
    cell = start.grid.at(start.x + dx, start.y + dy)
    cell = cell and landing(runtime, cell, mover, direction)
    return cell if cell and cost(runtime, cell, mover, direction) > 0 else None


def take(runtime: Runtime, mover: Thing, direction: str) -> bool:
    start, events = mover.cell, runtime.ruleset.hooks
    cell = start and end_of_step(runtime, mover, start, direction)
    if cell is None or not runtime.emit(events.stepping, (mover, direction)) or mover.cell is not start:
        return False
    things.move(runtime, mover, cell)
    if mover.cell is cell:
        runtime.emit(events.stepped, (mover, direction))
    return True
