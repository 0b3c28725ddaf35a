from __future__ import annotations

from collections.abc import Sequence

from rondel.errors import ScriptFault
from rondel.language.signatures import Purity
from rondel.rules.model import DIRECTIONS
from rondel.runtime.board import searches, steps
from rondel.runtime.builtins.library import Library
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Cell, Thing

library = Library()
_BY_OFFSET = {offset: name for name, offset in DIRECTIONS.items()}


library.declare("step(mover: thing, direction: direction) -> flag", Purity.WRITES)(steps.take)


@library.declare("step_end(mover: thing, direction: direction) -> cell")
def step_end(runtime: Runtime, mover: Thing, direction: str | None) -> Cell | None:
    """Where that step would end, or `none` if it cannot be taken."""
    return steps.end_of_step(runtime, mover, mover.cell, direction) if mover.cell and direction else None


@library.declare("open_ways(mover: thing) -> list of direction")
def open_ways(runtime: Runtime, mover: Thing) -> list[str]:
    """Those of up, right, down and left in which it can step."""
    return [direction for direction in steps.SIDES if step_end(runtime, mover, direction)]


@library.declare("heading(a: cell, b: cell) -> direction")
def heading(a: Cell, b: Cell) -> str | None:
    """Where `b` lies from `a`: a diagonal unless they share a row or column, and `none` for the same cell."""
    return _BY_OFFSET.get(((b.x > a.x) - (b.x < a.x), (b.y > a.y) - (b.y < a.y)))


@library.declare("way_to(mover: thing, goal: cell) -> direction")
def way_to(runtime: Runtime, mover: Thing, goal: Cell | None) -> str | None:
    """The first step of the cheapest way there, or `none`. Ties go to up, right, down, left, in that order."""
    return searches.first_steps(runtime, [mover], goal).get(mover) if goal else None


@library.declare("step_towards(movers: list of thing, goal: cell)", Purity.WRITES, scans=True)
def step_towards(runtime: Runtime, movers: Sequence[Thing], goal: Cell | None) -> None:
    """Each takes the step that `way_to` gives before any has moved. Those with the same tags share one search."""
    ways = searches.first_steps(runtime, movers, goal) if goal else {}
    for mover in movers:
        steps.take(runtime, mover, ways.get(mover))


@library.declare("reachable(mover: thing, start?: cell) -> list of cell")
def reachable(runtime: Runtime, mover: Thing, start: Cell | None = None) -> list[Cell]:
    """The cells that it could step its way to, nearest first, up to one cell beyond the outermost things."""
    start = start or mover.cell
    if start is None:
        raise ScriptFault(f"This {mover.name} is not on a board.")
    return searches.reachable(runtime, mover, start)
