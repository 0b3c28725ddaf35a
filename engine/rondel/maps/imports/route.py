"""Reads a file's path, and makes it run clockwise from where the player starts."""

from __future__ import annotations

from rondel.maps.imports.names import fold
from rondel.maps.imports.reading import Reading, listed, name_in, point_in, required
from rondel.maps.imports.things import Placed
from rondel.maps.roads import BrokenPath, Point, clockwise, follow_steps, spell
from rondel.source.json_reader import refuse
from rondel.source.nodes import Node, describe

_LETTERS = {name: word[0].upper() for word in ("up", "down", "left", "right") for name in (word, word[0])}


def read_route(node: Node, width: int, height: int, reading: Reading) -> list[Point]:
    parts = reading.parts(node, "the path", "type", "x", "y", "path")
    type_, usual = parts.entries.get("type"), reading.format.map("path").text("type")
    if type_ and fold(name_in(type_)) != fold(usual):
        reading.unknown("type", name_in(type_), type_.place, [usual], of="the path")
    steps = listed(required(parts, "path", "path"))
    if not steps:
        refuse("broken-path", parts.entries["path"].place, "The path has no steps.")
    letters = "".join(_letter(step, number) for number, step in enumerate(steps, 1))
    try:
        tiles = follow_steps(point_in(parts, "path"), letters, width, height)
    except BrokenPath as broken:
        at_fault = steps[broken.where] if isinstance(broken.where, int) else node
        refuse("broken-path", at_fault.place, broken.message, broken.hint)
    if clockwise(tiles) != tiles:
        reading.report.warning("anticlockwise", node.place, "The path runs anticlockwise, so it is reversed.")
    return clockwise(tiles)


def _letter(step: Node, number: int) -> str:
    letter = _LETTERS.get(fold(name_in(step)))
    if letter is None:
        message = f"Step {number} of the path is {describe(step)}, which is no direction."
        refuse("broken-path", step.place, message, "Write UP, DOWN, LEFT or RIGHT.")
    return letter


def from_start(tiles: list[Point], things: list[Placed], node: Node, reading: Reading) -> list[Point]:
    """Rotates `tiles` to begin at the start marker. If `things` has no marker, adds one on the first tile."""
    marker = reading.format.map("path").text("start")
    if marker not in reading.tags:
        return tiles
    start = next((thing.point for thing in things if marker in reading.tags[thing.kind]), None)
    if start is None:
        things.insert(0, Placed(marker, tiles[0], {}, node.place))
    index = tiles.index(start) if start in tiles else 0
    return tiles[index:] + tiles[:index]


def without_player(things: list[Placed], start: Point, reading: Reading) -> list[Placed]:
    """Returns `things` without the player, whom the game places at the path's start. Warns if that moves them."""
    players = [thing for thing in things if reading.player in reading.tags[thing.kind]]
    for player in players:
        if player.point != start:
            reading.report.warning("misplaced", player.place, f"The {player} starts at {spell(start)} instead.")
    return [thing for thing in things if reading.player not in reading.tags[thing.kind]]
