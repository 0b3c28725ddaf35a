"""Path search and flood fill. Both keep to the occupied bounds plus one cell, so they end on an endless board."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from rondel.rules.model import DIRECTIONS
from rondel.runtime.board import steps
from rondel.runtime.codegen.hooks import write_search
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Cell, Grid, Thing

_SIDES = tuple((rank, name, *DIRECTIONS[name]) for rank, name in enumerate(steps.SIDES))
_Arrival = tuple[Cell, int]  # where a step starts, and the rank of its direction


class Bounds(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of(cls, cells: Sequence[Cell], margin: int = 0) -> Bounds:
        xs, ys = [cell.x for cell in cells], [cell.y for cell in cells]
        return cls(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)


def occupied_cells(runtime: Runtime) -> list[Cell]:
    runtime.spend(len(runtime.things) >> 2)
    return list({thing.cell: None for thing in runtime.things.values() if thing.cell})


class _Area:
    """The part of each board that a search may cover."""

    def __init__(self, runtime: Runtime, origin: Cell) -> None:
        self.occupied = occupied_cells(runtime)
        by_grid: dict[Grid, list[Cell]] = {}
        for cell in (origin, *self.occupied):
            by_grid.setdefault(cell.grid, []).append(cell)
        self._bounds = {grid: Bounds.of(cells, margin=1) for grid, cells in by_grid.items()}

    def at(self, grid: Grid, x: int, y: int) -> Cell | None:
        bounds = self._bounds.get(grid)
        return grid.at(x, y) if bounds and bounds[0] <= x <= bounds[2] and bounds[1] <= y <= bounds[3] else None

    def __iter__(self) -> Iterator[Cell]:
        for grid, (left, top, right, bottom) in self._bounds.items():
            yield from filter(None, (grid.at(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)))


def flood(runtime: Runtime, starts: Iterable[Cell], onward: Callable[[Cell, str], Cell | None]) -> list[Cell]:
    """Breadth-first search: returns the starts and every cell reachable from them, nearest first."""
    found = list(dict.fromkeys(starts))
    seen = set(found)
    for cell in found:
        runtime.spend(1)
        for direction in steps.SIDES:
            if (other := onward(cell, direction)) and other not in seen:
                seen.add(other)
                found.append(other)
    return found


def reachable(runtime: Runtime, mover: Thing, start: Cell) -> list[Cell]:
    area = _Area(runtime, start)

    def onward(cell: Cell, direction: str) -> Cell | None:
        end = steps.end_of_step(runtime, mover, cell, direction)
        return end and area.at(end.grid, end.x, end.y)

    return flood(runtime, [start], onward)


def first_steps(runtime: Runtime, movers: Sequence[Thing], goal: Cell) -> dict[Thing, str]:
    """Returns the first direction of each mover's cheapest path, if any. Movers with equal tags share a search."""
    groups: dict[frozenset[str], dict[Thing, Cell]] = {}
    for mover in movers:
        if mover.cell and mover.cell is not goal:
            groups.setdefault(mover.tags, {})[mover] = mover.cell
    found: dict[Thing, str] = {}
    for group in groups.values():
        field = _distance_field(runtime, next(iter(group)), goal, set(group.values()))
        found |= {mover: steps.SIDES[field[cell][1]] for mover, cell in group.items() if cell in field}
    return found


def _distance_field(runtime: Runtime, mover: Thing, goal: Cell, wanted: set[Cell]) -> dict[Cell, tuple[float, int]]:
    """Dijkstra's search, backwards from the goal until the wanted cells are settled: each cell's cost and direction."""
    area = _Area(runtime, goal)
    diverted, detours = _detours(runtime, mover, area)
    field: dict[Cell, tuple[float, int]] = {goal: (0, 0)}
    queue: list[tuple[float, int, Cell]] = [(0, 0, goal)]
    order = count(1)
    while queue and wanted:
        distance, _, cell = heappop(queue)
        if distance > field[cell][0]:
            continue
        runtime.spend(1)
        wanted.discard(cell)
        arrivals = [
            (start, rank)
            for rank, _, dx, dy in _SIDES
            if (start := area.at(cell.grid, cell.x - dx, cell.y - dy)) and (start, rank) not in diverted
        ]
        for start, rank in (*arrivals, *detours.get(cell, ())):
            known = field.get(start)
            if known and known[0] <= distance:
                continue
            cost = runtime.hooks.step_cost.modified(runtime, cell, mover, steps.SIDES[rank], 1)
            if cost > 0 and (known is None or (distance + cost, rank) < known):
                field[start] = (distance + cost, rank)
                heappush(queue, (distance + cost, next(order), start))
    return field


def _detours(runtime: Runtime, mover: Thing, area: _Area) -> tuple[set[_Arrival], dict[Cell, list[_Arrival]]]:
    """Returns the steps that an effect diverts from the next cell, as a set and grouped by where they land."""
    hook = runtime.hooks.step_landing
    hearing = runtime.ruleset.linker.compiler.shared("hearing_step_landing", write_search, hook)
    diverted: set[_Arrival] = set()
    detours: dict[Cell, list[_Arrival]] = {}
    for cell in area.occupied if hook.scopes <= {"here"} else area:
        runtime.spend(1)
        for rank, name, dx, dy in _SIDES if hearing(runtime, cell) else ():
            start = area.at(cell.grid, cell.x - dx, cell.y - dy)
            if start and (end := hook.modified(runtime, cell, mover, name, cell)) is not cell:
                diverted.add((start, rank))
                if end:
                    detours.setdefault(end, []).append((start, rank))
    return diverted, detours
