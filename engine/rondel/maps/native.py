"""Reads maps: rows of characters with a legend, and things placed by position."""

from __future__ import annotations

import re
from collections import Counter

from rondel import limits
from rondel.maps.roads import BrokenPath, Point, follow_steps, spell, trace_tiles
from rondel.rules.goals import read_goal
from rondel.rules.model import GameMap, Kind, Placement, StatValues
from rondel.rules.reader import Reader
from rondel.rules.stats import read_stats
from rondel.source.nodes import Map, Node, Scalar

_PATH = "path"  # in a legend, this word marks the path and names no kind
_SMALLEST_FOR_A_RANDOM_PATH = 5
_BLANKS = ". "
_Planted = tuple[Kind, StatValues]


def read_map(reader: Reader) -> GameMap | None:
    entry, node = reader.entry, reader.entry.node
    if entry.abstract:
        return None
    game_map = GameMap(entry.id, entry.name, node.text("description"), bool(node.value("hidden")))
    game_map.endless = bool(node.value("endless"))
    game_map.stats = read_stats(reader, node.map("stats"))
    game_map.goal = read_goal(reader, node.entries["goal"]) if node.map("goal").entries else None
    game_map.boards = tuple(
        dict.fromkeys(each for each in reader.uses("map", node.scalars("boards")) if each.id != entry.id)
    )
    game_map.setup = reader.script(node.scalar("setup"))
    game_map.art = {part: reader.use("sprite", sprite) for part, sprite in node.map("art").scalar_entries()}
    _Layout(game_map, reader).read()
    game_map.random_path = node.value("random_path", 0)
    is_unfit = game_map.path or min(game_map.width, game_map.height) < _SMALLEST_FOR_A_RANDOM_PATH
    if game_map.random_path and is_unfit and not (reader.report.failed or entry.lost):
        message = (
            f"A random path needs a board of {_SMALLEST_FOR_A_RANDOM_PATH} cells each way at least, with no path drawn."
        )
        reader.report.error("bad-map", node.key_places["random_path"], message)
    return game_map


def read_point(text: str) -> Point | None:
    match = re.fullmatch(r"\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*", text)
    return (int(match[1]), int(match[2])) if match else None


class _Layout:
    def __init__(self, game_map: GameMap, reader: Reader) -> None:
        self.map, self.entry, self.node = game_map, reader.entry, reader.entry.node
        self.reader, self.report = reader, reader.report
        self.drawing = self.node.scalar("rows")
        self.rows = [row.rstrip() for row in self.drawing.text.rstrip().split("\n")] if self.drawing else []
        self.tiles: dict[Point, str] = {}
        self.unreadable = False  # an unknown letter may have been meant as path

    def read(self) -> None:
        game_map = self.map
        game_map.width = self.node.value("width", max(map(len, self.rows), default=0))
        game_map.height = self.node.value("height", len(self.rows))
        if max(game_map.width, game_map.height) > limits.MAP_SIDE:
            self.report.error("limit", self.entry.place, f"A map is at most {limits.MAP_SIDE} cells wide and high.")
        elif not (game_map.width and game_map.height):
            if not self.entry.lost:
                self.report.error(
                    "missing-key", self.entry.place, "This map has no cells.", "Give it rows, or a width and height."
                )
        elif self.count() > limits.THINGS:
            message = f"This map places {self.count():,} things, and a game holds at most {limits.THINGS:,}."
            self.report.error("limit", self.entry.place, message)
        else:
            game_map.placements = (*self.drawn(), *self.listed())
            game_map.path = tuple(self.path())

    def count(self) -> int:
        """How many things the map places, without making any."""
        legend, listing, cells = self.node.map("legend"), self.node.map("place"), Counter("".join(self.rows))
        drawn = sum(
            cells[letter] for letter in legend.entries for item in legend.items(letter) if item.plain() != _PATH
        )
        return drawn + sum(len(listing.items(position)) for position in listing.entries)

    def fault_at(self, point: Point, code: str, message: str, hint: str) -> None:
        assert self.drawing
        lines = self.drawing.text.split("\n")
        offset = sum(len(line) + 1 for line in lines[: point[1]]) + point[0]
        self.report.error(code, self.drawing.place_at(offset, offset + 1), message, hint)

    def planted(self, node: Node) -> _Planted | None:
        """Parses `kind` or `{kind: {stat: value}}` into a kind and its stats. None if the kind is unknown."""
        stats = Map(node.place)
        if isinstance(node, Map):
            name = next(iter(node.entries))
            stats = node.map(name)
            node = Scalar(node.key_places[name], name, name)
        assert isinstance(node, Scalar)
        kind = self.reader.use("kind", node)
        return (kind, read_stats(self.reader, stats)) if kind else None

    def drawn(self) -> list[Placement]:
        legend, placements = self.node.map("legend"), []
        on_path = {letter for letter in legend.entries if _PATH in [item.plain() for item in legend.items(letter)]}
        meanings: dict[str, list[_Planted]] = {letter: [] for letter in _BLANKS} | {
            letter: [found for item in legend.items(letter) if item.plain() != _PATH and (found := self.planted(item))]
            for letter in legend.entries
        }
        for y, row in enumerate(self.rows):
            for x, letter in enumerate(row):
                if letter not in meanings:
                    meanings[letter] = []
                    self.unreadable = True
                    if not self.entry.lost:
                        hint = f"Add it to the legend, which has: {' '.join(legend.entries)}"
                        self.fault_at((x, y), "unknown-symbol", f"'{letter}' is not in the legend.", hint)
                if letter in on_path:
                    self.tiles[x, y] = letter
                placements += [Placement(kind, x, y, stats) for kind, stats in meanings[letter]]
        for point in (*self.tiles, *((placement.x, placement.y) for placement in placements)):
            if not self.on_board(point):
                self.fault_at(point, "bad-map", "This lies outside the map's width and height.", "")
                break
        return placements

    def on_board(self, point: Point) -> bool:
        if self.map.endless:
            return max(map(abs, point)) <= limits.MAP_SIDE
        return 0 <= point[0] < self.map.width and 0 <= point[1] < self.map.height

    def listed(self) -> list[Placement]:
        placements, listing = [], self.node.map("place")
        for position, place in listing.key_places.items():
            point = read_point(position)
            if point is None or not self.on_board(point):
                self.report.error("bad-map", place, f"{position} is not on the board.", "x and y count from 0.")
                continue
            found = filter(None, map(self.planted, listing.items(position)))
            placements += [Placement(kind, *point, stats) for kind, stats in found]
        return placements

    def path(self) -> list[Point]:
        steps, written = self.node.scalar("steps"), self.node.scalar("start")
        if not (steps or self.tiles) or self.unreadable or self.entry.lost:
            return []
        start = self.start(written) if written else next(iter(self.tiles), None)
        if start is None or not (steps or start in self.tiles):
            hint = "Give 'start' as a letter of the legend that is on the path, or as x,y."
            self.report.error("bad-map", (written or self.entry).place, "The path's start is not on the path.", hint)
            return []
        try:
            return self.stepped(start, steps) if steps else trace_tiles(self.tiles, start)
        except BrokenPath as broken:
            if isinstance(broken.where, tuple):
                self.fault_at(broken.where, "broken-path", broken.message, broken.hint)
            elif steps:
                offsets = [index for index, letter in enumerate(steps.text) if not letter.isspace()]
                self.report.error("broken-path", steps.place_at(offsets[broken.where]), broken.message, broken.hint)
            return []

    def stepped(self, start: Point, steps: Scalar) -> list[Point]:
        path = follow_steps(start, "".join(steps.text.split()), self.map.width, self.map.height)
        walked = set(path)
        for tile in self.tiles:
            if tile not in walked:
                hint = "Change the steps along with the rows."
                raise BrokenPath(tile, f"The path is drawn at {spell(tile)}, where its steps never come.", hint)
        return path

    def start(self, written: Scalar) -> Point | None:
        drawn = ((row.index(written.text), y) for y, row in enumerate(self.rows) if written.text in row)
        return read_point(written.text) or next(drawn, None)
