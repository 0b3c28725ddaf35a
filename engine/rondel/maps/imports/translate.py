"""Turns a JSON map file into the map that a pack would hold. Its nodes keep their places in that file."""

from __future__ import annotations

from collections import defaultdict
from pathlib import Path
from typing import Any

from rondel import limits
from rondel.maps.imports.drawing import draw
from rondel.maps.imports.formats import format_of
from rondel.maps.imports.goals import read_goal
from rondel.maps.imports.names import fold
from rondel.maps.imports.reading import OTHER_GAME, Reading, is_null, listed, located, name_in, number_in, whole_number
from rondel.maps.imports.route import from_start, read_route, without_player
from rondel.maps.imports.things import Placed, read_things
from rondel.maps.roads import Point
from rondel.packs.tree import Tree
from rondel.source.json_reader import read_map_file, refuse
from rondel.source.nodes import Map, Node
from rondel.source.report import Report

_SIDES = ("width", "height")


def translate(path: Path, tree: Tree, report: Report) -> Map:
    """Warnings go to the report. Raises ContentError at the first fault that makes the map unplayable."""
    document = read_map_file(path, report)
    return _File(document, Reading(format_of(document, tree), tree, report)).native()


class _File:
    def __init__(self, document: Map, reading: Reading) -> None:
        self.place, self.reading, self.format = document.place, reading, reading.format
        self.endless = bool(self.format.value("endless"))
        self.keys = self.format.map("keys")
        self.by_role: dict[str, list[Node]] = defaultdict(list)
        self.lists: dict[str, list[Node]] = {}
        spellings = {fold(key): key for key in self.keys.entries}
        for written, node in document.entries.items():
            key = spellings.get(fold(written))
            if key is None:
                reading.unknown("key", written, document.key_places[written], self.keys.entries)
            elif isinstance(rule := self.keys.entries[key], Map):
                self.lists.setdefault(rule.text("stat"), []).extend(self.kinds(node, rule))
            elif not is_null(node):
                self.by_role[self.keys.text(key)].append(node)

    def native(self) -> Map:
        things = read_things(self.all_of("things"), self.reading)
        size = [self.side(side) for side in _SIDES]
        bounds = (size[0] or limits.MAP_SIDE, size[1] or limits.MAP_SIDE)
        route = self.route_node()
        path = read_route(route, *bounds, self.reading) if route else []
        on_path = set(path)
        things = [thing for thing in things if self.may_stand(thing, bounds, on_path)]
        if route:
            path = from_start(path, things, route, self.reading)
            things = without_player(things, path[0], self.reading)
        else:
            self.check_player(things)
        points = [*path, *(thing.point for thing in things)]
        base = self.format.entries["base"]
        inherited = self.reading.tree.root.map("maps").map(name_in(base))
        parts: dict[str, Any] = {
            "extends": base,
            "goal": self.goal(),
            "stats": {
                stat: list({kind.plain(): kind for kind in kinds}.values()) for stat, kinds in self.lists.items()
            },
            "endless": self.endless and not inherited.value("endless"),
            **{
                side: self.fitted(side, size[axis], [point[axis] for point in points])
                for axis, side in enumerate(_SIDES)
            },
            **draw(things, path, inherited),
        }
        native = located({key: part for key, part in parts.items() if part}, self.place)
        assert isinstance(native, Map)
        return native

    def all_of(self, role: str) -> list[Node]:
        return [item for node in self.by_role[role] for item in listed(node)]

    def kinds(self, node: Node, rule: Map) -> list[Node]:
        """A list of names, each perhaps wrapped in an object of its own."""
        reading, found = self.reading, []
        allowed = [kind for kind in reading.kinds.ids if reading.is_among(kind, rule.scalars("of"))]
        for item in listed(node):
            name = next(iter(item.entries.values())) if isinstance(item, Map) and len(item.entries) == 1 else item
            if (kind := reading.kinds.find(name_in(name))) in allowed:
                found.append(located(kind, name.place))
            else:
                reading.unknown("name", name_in(name), name.place, allowed, of=f"the {rule.text('stat')}")
        return found

    def side(self, side: str) -> int | None:
        """Returns the file's width or height, or None if it is absent or the board is endless."""
        if self.endless or not self.by_role[side]:
            return None
        node = self.by_role[side][-1]
        cells = whole_number(node, side)
        if not 1 <= cells <= limits.MAP_SIDE:
            refuse("limit", node.place, f"A map's {side} is from 1 to {limits.MAP_SIDE} cells, not {cells}.")
        return cells

    def fitted(self, side: str, fixed: int | None, coordinates: list[int]) -> int:
        """Returns `fixed`, or else a size that fits the coordinates and any valid size in the file, up to the limit."""
        written = (number_in(node) for node in self.by_role[side])
        usable = (cells for cells in written if isinstance(cells, int) and cells <= limits.MAP_SIDE)
        return fixed or min(max(1, max(coordinates) + 1, *usable), limits.MAP_SIDE)

    def route_node(self) -> Node | None:
        key = next((key for key, role in self.keys.scalar_entries() if role.text == "path"), None)
        if key and not self.by_role["path"]:
            refuse("missing-key", self.place, f"This map has no '{key}'.", OTHER_GAME)
        return self.by_role["path"][-1] if key else None

    def may_stand(self, thing: Placed, bounds: Point, path: set[Point]) -> bool:
        reading, (x, y) = self.reading, thing.point
        if self.endless and max(abs(x), abs(y)) > limits.MAP_SIDE:
            refuse("limit", thing.place, f"The {thing} is more than {limits.MAP_SIDE} cells from 0,0.")
        if not (self.endless or (0 <= x < bounds[0] and 0 <= y < bounds[1])):
            cause = "is off the board"
        elif reading.is_among(thing.kind, self.format.scalars("leave_out")) and not self.keeps_to_path(thing):
            cause = "cannot be placed in advance"
        elif self.keeps_to_path(thing) and thing.point not in path:
            cause = "is off the path"
        else:
            return True
        reading.report.warning("misplaced", thing.place, f"The {thing} {cause}; it is left out.")
        return False

    def keeps_to_path(self, thing: Placed) -> bool:
        return self.reading.is_among(thing.kind, self.format.map("path").scalars("only_on_it"))

    def check_player(self, things: list[Placed]) -> None:
        players = [thing for thing in things if self.reading.player in self.reading.tags[thing.kind]]
        if not players:
            refuse("bad-map", self.place, "This map has no player.", OTHER_GAME)
        if len(players) > 1:
            hint = f"Keep one. The first is on line {players[0].place.line}."
            refuse("bad-map", players[1].place, f"This map has {len(players)} players.", hint)

    def goal(self) -> Node | None:
        goal = read_goal(self.all_of("goal"), self.reading)
        if goal is None and self.format.map("goals").value("expected"):
            self.reading.report.warning("no-goal", self.place, "This map has no goal, so play is endless.")
        return goal
