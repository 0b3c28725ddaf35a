"""Lays things and a path out as a map's rows, legend and steps."""

from __future__ import annotations

import json
import string
import textwrap
from collections import Counter
from collections.abc import Sequence
from typing import Any

from rondel.maps.imports.reading import located
from rondel.maps.imports.things import Placed
from rondel.maps.roads import BrokenPath, Point, spell, steps_along, trace_tiles
from rondel.source.nodes import Map, Node

_LETTERS = string.ascii_letters + string.digits + "#@$%&*+=~^!?<>/"
_DRAWN_SIDE = 100  # a thing further out is placed by position, so that the rows fit an editor
_STEPS_PER_LINE = 60


def draw(things: Sequence[Placed], path: Sequence[Point], base: Map) -> dict[str, Any]:
    """The keys of a map that say what stands where. Letters keep the meaning that they have in `base`."""
    cells: dict[Point, list[Node]] = {tile: [located("path", base.place)] for tile in path}
    for thing in things:
        written = {thing.kind: thing.stats} if thing.stats else thing.kind
        cells.setdefault(thing.point, []).append(located(written, thing.place))
    meanings = {point: _meaning(cells[point]) for point in sorted(cells, key=lambda point: point[::-1])}
    near = {point: meaning for point, meaning in meanings.items() if 0 <= min(point) <= max(point) < _DRAWN_SIDE}
    letters = _letters(Counter(near.values()), base.map("legend"))
    drawn = {point: letters[meaning] for point, meaning in near.items() if meaning in letters}
    legend: dict[str, Any] = {}
    for point, letter in drawn.items():
        legend.setdefault(letter, _contents(cells[point]))
    on_path = set(path)
    rest = {point: cells[point][point in on_path :] for point in meanings if point not in drawn}
    parts = {
        "start": spell(path[0]) if path else "",
        "steps": "" if _shows(drawn, path) else "\n".join(textwrap.wrap(steps_along(path), _STEPS_PER_LINE)),
        "legend": legend,
        "rows": _rows(drawn),
        "place": {spell(point): _contents(nodes) for point, nodes in rest.items() if nodes},
    }
    return {key: part for key, part in parts.items() if part}


def _meaning(nodes: Sequence[Node]) -> str:
    return json.dumps([node.plain() for node in nodes], sort_keys=True)


def _contents(nodes: list[Node]) -> Node | list[Node]:
    """Unwraps a single node from its list, unless it is a mapping, which would merge with an inherited one."""
    return nodes[0] if len(nodes) == 1 and not isinstance(nodes[0], Map) else nodes


def _letters(uses: Counter[str], inherited: Map) -> dict[str, str]:
    """Assigns legend letters to cell contents until none are left, preferring one from the top kind's name."""
    letters = {_meaning(inherited.items(letter)): letter for letter in inherited.entries if letter not in ". "}
    free = [letter for letter in _LETTERS if letter not in inherited]
    for meaning, _ in uses.most_common():
        if free and meaning not in letters:
            top = json.loads(meaning)[-1]
            name = top if isinstance(top, str) else next(iter(top))
            wishes = (case for letter in name for case in (letter, letter.upper()))
            letters[meaning] = next((letter for letter in wishes if letter in free), free[0])
            free.remove(letters[meaning])
    return letters


def _rows(drawn: dict[Point, str]) -> str:
    width, height = (max((point[axis] + 1 for point in drawn), default=0) for axis in (0, 1))
    return "".join("".join(drawn.get((x, y), ".") for x in range(width)) + "\n" for y in range(height))


def _shows(drawn: dict[Point, str], path: Sequence[Point]) -> bool:
    """Whether the rows alone give this path."""
    try:
        return not path or (all(tile in drawn for tile in path) and trace_tiles(set(path), path[0]) == list(path))
    except BrokenPath:
        return False
