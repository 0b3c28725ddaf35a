"""Walks the player to a clicked cell, one of the pack's step actions at a time."""

from __future__ import annotations

from collections import deque

from rondel.play.session import Session
from rondel.play.words import tr
from rondel.rules.model import DIRECTIONS
from rondel.rules.presentation.panels import BoardPanel, Walking
from rondel.runtime.board.steps import end_of_step
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Cell

_MOST_CELLS = 4_000  # an endless board would be searched for ever


class Walk:
    """It finds the way again before each step, since other things move too."""

    def __init__(self, session: Session, panel: BoardPanel, goal: Cell) -> None:
        self.session, self.panel, self.goal = session, panel, goal
        route = self._route()
        self._steps_left = 2 * len(route)  # so that a thing which keeps barring the way ends it
        self._has_begun, self._due_in = False, 0.0
        if not route:
            session.notice = tr("There is no clear way there.")

    @property
    def is_over(self) -> bool:
        return self._steps_left <= 0

    def advance(self, seconds: float) -> None:
        self._due_in -= seconds
        if self._due_in <= 0 and not self.is_over:
            self._due_in = self.session.step_seconds
            self._steps_left = self._steps_left - 1 if self._step() else 0

    def _step(self) -> bool:
        """Returns whether to go on. An avoided cell is entered only by a click from beside it."""
        session, walking, route = self.session, self.panel.walk, self._route()
        if not (walking and route) or (
            self._has_begun and session.ask(_is_avoided, walking, route[0][1], otherwise=True)
        ):
            return False
        self._has_begun, before = True, self._bar()
        return session.act(dict(walking.steps)[route[0][0]]) and len(route) > 1 and self._bar() >= before

    def _route(self) -> list[tuple[str, Cell]]:
        return [] if self.session.is_over else list(self.session.listing(_route_to, self.panel.walk, self.goal))

    def _bar(self) -> float:
        bar = self.panel.bar
        return (self.session.runtime.player.slots[bar.index] or 0) if bar else 0


def _is_avoided(runtime: Runtime, walking: Walking, cell: Cell) -> bool:
    return walking.avoid is not None and any(walking.avoid(runtime, thing) for thing in cell.things)


def _route_to(runtime: Runtime, walking: Walking, goal: Cell) -> list[tuple[str, Cell]]:
    """The fewest steps, each with the cell where it ends. A step into the goal counts even if it lands elsewhere."""
    start = runtime.player.cell
    if start is None or start is goal or start.grid is not goal.grid:
        return []
    came_by: dict[Cell, tuple[str, Cell] | None] = {start: None}
    frontier = deque([start])
    while frontier and len(came_by) < _MOST_CELLS:
        cell = frontier.popleft()
        for direction, _ in walking.steps:
            if (end := end_of_step(runtime, runtime.player, cell, direction)) is None:
                continue
            if end is goal or (goal.x - cell.x, goal.y - cell.y) == DIRECTIONS[direction]:
                route = [(direction, end)]
                while step := came_by[cell]:
                    route.append((step[0], cell))
                    cell = step[1]
                return route[::-1]
            if end not in came_by and not _is_avoided(runtime, walking, end):
                came_by[end] = (direction, cell)
                frontier.append(end)
    return []
