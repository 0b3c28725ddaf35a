"""The effects on one event or value that hear `of anyone` or `within` a radius."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from operator import attrgetter

from rondel.runtime.state import Budgeted, Cell, Listener, Thing

_FEW = 16  # up to this many owners, scanning them all beats searching the nearby cells
_WORK_PER_CHECK = 8  # a check is charged like copying this many items
_MOST_KEPT = 1_000  # answers
_CELL_OF = attrgetter("cell")


class FarListeners:
    """An index of listeners with constant-time add and remove. Among many, a lookup checks only the nearby ones."""

    def __init__(self) -> None:
        self._local: dict[Thing, list[Listener]] = {}  # with a radius that never changes
        self._others: dict[Thing, list[Listener]] = {}
        self._widest = 0.0  # of the local radii so far
        self._unmeasured: set[Thing] = set()  # a new thing may yet get its stats from the map
        self.all: list[Listener] | None = None  # in running order. A change makes a new list, so an old one is intact
        self._answers: dict[Cell | None, list[Listener]] = {}  # of `reaching`, for owners that stand in `_stands`
        self._stands: list[Cell | None] = []
        self._restless: set[Thing] = set()  # the owners with a radius that may change

    def ordered(self) -> list[Listener]:
        if self.all is None:
            self.all = sorted([each for group in (*self._local.values(), *self._others.values()) for each in group])
        return self.all

    def add(self, listener: Listener) -> None:
        _, _, effect, owner = listener
        if effect.has_fixed_radius:
            self._unmeasured.add(owner)
        elif effect.radius:
            self._restless.add(owner)
        (self._local if effect.has_fixed_radius else self._others).setdefault(owner, []).append(listener)
        self.all, self._stands = None, []

    def discard(self, owner: Thing) -> None:
        self._local.pop(owner, None)
        self._others.pop(owner, None)
        self._unmeasured.discard(owner)
        self._restless.discard(owner)
        self.all, self._stands = None, []

    def reaching(self, runtime: Budgeted, cell: Cell | None) -> list[Listener]:
        """The listeners whose scope covers a subject in this cell, in running order. Do not change the list."""
        if self._restless or not 0 < len(self._local) <= _FEW:
            return self._search(runtime, cell)
        stands = [*map(_CELL_OF, self._local)]
        if stands != self._stands or None in stands or len(self._answers) > _MOST_KEPT:
            self._stands, self._answers = stands, {}
        if (found := self._answers.get(cell)) is None:
            found = self._answers[cell] = self._search(runtime, cell)
        return found

    def _search(self, runtime: Budgeted, cell: Cell | None) -> list[Listener]:
        candidates = self._near(runtime, cell) if len(self._local) > _FEW else self.all or self.ordered()
        if len(candidates) > _FEW:
            runtime.spend_on_bulk(len(candidates) * _WORK_PER_CHECK)
        found = []
        grid, x, y = (cell.grid, cell.x, cell.y) if cell else (None, 0, 0)
        for listener in candidates:
            _, _, effect, owner = listener
            measure = effect.radius
            if measure is None:
                found.append(listener)
            elif (centre := owner.cell or owner.position) and centre.grid is grid:
                radius, dx, dy = measure(runtime, owner), centre.x - x, centre.y - y
                if dx * dx + dy * dy <= radius * radius and radius >= 0:
                    found.append(listener)
        return found

    def _near(self, runtime: Budgeted, cell: Cell | None) -> list[Listener]:
        for owner in self._unmeasured:
            radii = (effect.radius(runtime, owner) for _, _, effect, _ in self._local[owner] if effect.radius)
            self._widest = max(self._widest, *radii)
        self._unmeasured = set()
        reach = int(self._widest)
        if (2 * reach + 1) ** 2 > len(self._local):
            return self.ordered()
        found = [listener for group in self._others.values() for listener in group]
        if cell:
            known, span = cell.grid.cells.get, range(-reach, reach + 1)
            cells = filter(None, (known((cell.x + dx, cell.y + dy)) for dy in span for dx in span))
            things = [thing for near in cells for thing in _with_contents(near.things)]
            runtime.spend_on_bulk(len(span) ** 2 + len(things))
            found += [listener for thing in things for listener in self._local.get(thing, ())]
        return sorted(found)


def _with_contents(things: Sequence[Thing]) -> Iterator[Thing]:
    for thing in things:
        yield thing
        for container in thing.containers:
            yield from _with_contents(container.things)
