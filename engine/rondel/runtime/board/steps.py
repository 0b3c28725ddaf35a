"""One step on a board. Moves and searches both ask here, so a plan never disagrees with a move."""

from __future__ import annotations

from typing import Any

from rondel.language.vocabulary import Hook
from rondel.rules.model import DIRECTIONS
from rondel.runtime import things
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Cell, Thing

SIDES = tuple(DIRECTIONS)[:4]  # up, right, down, left: the order that breaks ties


def _modified(game: Runtime, hook: Hook, arguments: tuple[Cell, Thing, str], base: Any) -> Any:
    """As `game.value`, but free for a cell that no effect cares about."""
    if not (hook in game.listeners.heard and (listeners := game.listeners.hearing(game, hook, arguments[0]))):
        return base
    game.descend()
    value = game.modify(listeners, arguments, base)
    game.depth -= 1
    return value


def cost(game: Runtime, cell: Cell, mover: Thing, direction: str) -> float:
    """Of landing in this cell. At 0 or less the mover cannot."""
    found: float = _modified(game, game.rules.values.step_cost, (cell, mover, direction), 1)
    return found


def landing(game: Runtime, cell: Cell, mover: Thing, direction: str) -> Cell | None:
    """Where a step into this cell ends."""
    found: Cell | None = _modified(game, game.rules.values.step_landing, (cell, mover, direction), cell)
    return found


def end_of_step(game: Runtime, mover: Thing, start: Cell, direction: str) -> Cell | None:
    """None if the step cannot be taken."""
    dx, dy = DIRECTIONS[direction]
    cell = start.grid.at(start.x + dx, start.y + dy)
    cell = cell and landing(game, cell, mover, direction)
    return cell if cell and cost(game, cell, mover, direction) > 0 else None


def take(game: Runtime, mover: Thing, direction: str) -> bool:
    start, events = mover.cell, game.rules.events
    cell = start and end_of_step(game, mover, start, direction)
    if cell is None or not game.emit(events.stepping, (mover, direction)) or mover.cell is not start:
        return False
    things.move(game, mover, cell)
    if mover.cell is cell:
        game.emit(events.stepped, (mover, direction))
    return True
