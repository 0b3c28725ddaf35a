"""Reads maps: rows of characters with a legend, and things placed by position."""

from __future__ import annotations

import re
from collections import Counter
from typing import Any

from rondel import limits
from rondel.language import types as t
from rondel.language.vocabulary import Stat
from rondel.maps.roads import BrokenPath, Point, follow_steps, spell, trace_tiles
from rondel.packs.tree import Entry
from rondel.rules.goals import read_goal
from rondel.rules.model import GameMap, GoalRule, Kind, Placement
from rondel.rules.presentation.sprites import Art
from rondel.rules.scripts import ScriptContext, Scripts
from rondel.rules.stats import read_stats
from rondel.source.nodes import Map, Node, Scalar

_PATH = "path"  # in a legend, this word marks the path and names no kind
_SMALLEST_FOR_A_RANDOM_PATH = 5
_BLANKS = ". "
_Planted = tuple[Kind, tuple[tuple[Stat, Any], ...]]


def fill_map(game_map: GameMap, entry: Entry, goals: dict[str, GoalRule], scripts: Scripts, art: Art) -> None:
    node = entry.node
    game_map.description, game_map.hidden = node.text("description"), bool(node.value("hidden"))
    game_map.endless = bool(node.value("endless"))
    game_map.stats = read_stats(node.map("stats"), scripts)
    game_map.goal = read_goal(node.entries["goal"], goals, scripts) if node.map("goal").entries else None
    game_map.boards = tuple(
        dict.fromkeys(
            other for other in scripts.symbols(node.scalars("boards"), t.MAP, GameMap) if other is not game_map
        )
    )
    game_map.setup = scripts.script(node.scalar("setup"), ScriptContext())
    game_map.art = {part: art.named(sprite) for part, sprite in node.map("art").scalar_entries()}
    _Layout(game_map, entry, scripts).read()
    game_map.random_path = node.value("random_path", 0)
    is_unfit = game_map.path or min(game_map.width, game_map.height) < _SMALLEST_FOR_A_RANDOM_PATH
    if game_map.random_path and is_unfit and not scripts.report.failed_in(entry.place):
        message = (
            f"A random path needs a board of {_SMALLEST_FOR_A_RANDOM_PATH} cells each way at least, with no path drawn."
        )
        scripts.report.error("bad-map", node.key_places["random_path"], message)


def read_point(text: str) -> Point | None:
    match = re.fullmatch(r"\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*", text)
    return (int(match[1]), int(match[2])) if match else None


class _Layout:
    def __init__(self, game_map: GameMap, entry: Entry, scripts: Scripts) -> None:
        self.map, self.entry, self.node = game_map, entry, entry.node
        self.scripts, self.report = scripts, scripts.report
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
            if not self.report.excuses("rows", "width", "height"):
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
        self.report.error(code, self.drawing.place_at(offset), message, hint)

    def planted(self, node: Node) -> _Planted | None:
        """`kind`, or `{kind: {stat: value}}`."""
        stats = Map(node.place)
        if isinstance(node, Map):
            name = next(iter(node.entries))
            stats = node.map(name)
            node = Scalar(node.key_places[name], name, name)
        assert isinstance(node, Scalar)
        kind = self.scripts.symbol(node, t.KIND)
        return (kind, read_stats(stats, self.scripts)) if isinstance(kind, Kind) else None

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
                    if not self.report.excuses(letter, "legend"):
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
        if not (steps or self.tiles) or self.unreadable:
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
