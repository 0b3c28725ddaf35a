"""The pieces of a running game. `snapshot` turns them into plain data and back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from rondel import limits
from rondel.errors import ScriptFault
from rondel.maps.random_paths import random_path
from rondel.rules.model import Action, ContainerRule, Effect, GameMap, Hook, Kind, Procedure, Stat, Status

Listener = tuple[tuple[int, ...], int, Effect, "Thing"]  # sorts by the effect's rank, then by its owner's age
Table = dict[Hook, list[Listener]]
GIVEN = 2  # in an action's call, the actor and the provider come before the parameters


class Budgeted(Protocol):
    def spend_on_bulk(self, size: int) -> None: ...


@dataclass(slots=True)
class Attached:
    """A thing's cached listeners: `own` for events about the thing, and `here` for events in its cell."""

    own: Table
    here: Table
    providers: dict[Action, tuple[Thing]] | None = None  # of the actions that it has or is lent; made when needed


@dataclass(slots=True, eq=False)
class ActiveStatus:
    """One application of a status."""

    status: Status
    left: float | None  # None for endless
    values: dict[Stat, Any] = field(default_factory=dict)  # where they differ from the status's own


class Thing:
    __slots__ = (
        "alive",
        "attached",
        "cell",
        "container",
        "containers",
        "id",
        "kind",
        "referrers",
        "slots",
        "statuses",
        "tags",
    )

    def __init__(self, id_: int, kind: Kind) -> None:
        self.id = id_
        self.kind = kind
        self.alive = True
        self.tags = kind.tags  # with those of its statuses
        self.slots = kind.slots  # shared until `set_slot` is first called, so that most things pay for no stat
        self.cell: Cell | None = None
        self.container: Container | None = None
        self.containers: Sequence[Container] = ()
        self.statuses: tuple[ActiveStatus, ...] = ()
        self.attached: Attached | None = None  # worked out when first needed
        self.referrers: set[tuple[Thing, Stat]] | None = None
        if kind.containers:
            self._make_containers()

    def _make_containers(self) -> None:
        self.containers = [Container(self, rule) for rule in self.kind.containers]
        for container in self.containers:
            self.set_slot(container.rule.stat, container)

    def set_slot(self, stat: Stat, value: Any) -> None:
        if self.slots is self.kind.slots:
            self.slots = self.slots.copy()
        self.slots[stat.index] = value

    @property
    def name(self) -> str:
        return self.kind.name

    @property
    def holder(self) -> Thing | None:
        return self.container.holder if self.container else None

    @property
    def position(self) -> Cell | None:
        """Its own cell, or that of whoever carries it."""
        return self.container.holder.position if self.container else self.cell

    def __str__(self) -> str:
        return self.kind.name

    def __repr__(self) -> str:
        return f"<{self.kind.id} {self.id}>"


class Container:
    __slots__ = ("active", "capacity", "holder", "name", "rule", "things")

    def __init__(self, holder: Thing, rule: ContainerRule) -> None:
        self.holder = holder
        self.rule = rule
        self.name, self.capacity, self.active = rule.name, rule.capacity, rule.active
        self.things: tuple[Thing, ...] = ()  # oldest first

    def accepts(self, thing: Thing) -> bool:
        tags = self.rule.accepts
        return not tags or not tags.isdisjoint(thing.tags)

    def __str__(self) -> str:
        return self.name


class Cell:
    __slots__ = ("board", "grid", "listeners", "neighbours", "on_path", "path_index", "things", "x", "y")

    def __init__(self, grid: Grid, x: int, y: int) -> None:
        self.grid, self.board, self.x, self.y = grid, grid.map, x, y
        self.things: tuple[Thing, ...] = ()  # in order of arrival
        self.listeners: Table | None = None  # worked out when first needed
        self.neighbours: Sequence[Cell] = ()  # likewise
        self.on_path = False
        self.path_index = 0

    def __str__(self) -> str:
        return f"{self.x},{self.y}"


class Grid:
    """A board in play. Each position has one Cell, made when first asked for."""

    def __init__(self, game_map: GameMap, seed: int) -> None:
        self.map = game_map
        self._within_edges: tuple[Cell, ...] = ()  # `cached_property` would slow every other attribute
        self.cells: dict[tuple[int, int], Cell] = {}
        self.nearby: dict[tuple[Cell, float], list[Cell]] = {}  # by centre and radius
        length = game_map.random_path
        tiles = random_path(game_map.width, game_map.height, length, seed) if length else game_map.path
        self.path = tuple([cell for x, y in tiles if (cell := self.at(x, y))])
        self.start = self.path[0] if self.path else None
        for index, cell in enumerate(self.path):
            cell.on_path, cell.path_index = True, index

    @property
    def within_edges(self) -> tuple[Cell, ...]:
        """Every cell within the map's width and height, row by row."""
        if not self._within_edges:
            rows, columns = range(self.map.height), range(self.map.width)
            self._within_edges = tuple(cell for y in rows for x in columns if (cell := self.at(x, y)))
        return self._within_edges

    def at(self, x: int, y: int) -> Cell | None:
        """Returns the cell at x,y, creating it if needed, or None if it is off the edge of a bounded board."""
        cell = self.cells.get((x, y))
        if cell is None and (self.map.endless or (0 <= x < self.map.width and 0 <= y < self.map.height)):
            if len(self.cells) >= limits.CELLS:
                raise ScriptFault(f"A board grew past the limit of {limits.CELLS:,} cells.")
            cell = self.cells[x, y] = Cell(self, x, y)
        return cell


@dataclass(slots=True, eq=False)
class Frame:
    """A procedure in progress."""

    procedure: Procedure
    arguments: tuple[Any, ...]
    index: int = 0  # of the next step, or of the loop in progress
    items: list[Any] | None = None  # what an `each` has yet to visit, last first
    repeats: int | None = None  # how many more times a `repeat` may run
    then: tuple[Frame, ...] = ()  # queued procedures that wait for this one
    resumes: Choice | None = None  # the choice that they have interrupted


@dataclass(slots=True)
class Choice:
    name: str
    actor: Thing


class Blame(NamedTuple):
    killer: Thing | None = None
    cause: str = ""
    certain: bool = False  # it dies whatever its vital stats say
