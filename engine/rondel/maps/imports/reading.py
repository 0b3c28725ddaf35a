"""What every part of the translation needs: the format, the game, and lenient access to the file's values."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rondel.maps.imports.names import Names, fold
from rondel.maps.roads import Point
from rondel.packs.tree import Tree
from rondel.source.json_reader import refuse
from rondel.source.nodes import Map, Node, Scalar, Seq, describe
from rondel.source.report import Report
from rondel.source.scalars import is_number, read_plain
from rondel.source.spans import Place
from rondel.source.spelling import nearest

OTHER_GAME = "If the file is for another game, name that one with --game."


class Reading:
    def __init__(self, format_: Map, tree: Tree, report: Report) -> None:
        self.format, self.tree, self.report = format_, tree, report
        game = tree.root.map("game")
        self.player = game.text("player")
        self.tags = {
            entry.id: entry.tags for entry in tree.of("kind") if not entry.abstract and entry.id != game.text("world")
        }
        self.kinds = Names(self.tags, format_.map("aliases"))
        self._named: set[tuple[str, str]] = set()

    def is_among(self, kind: str, tags: Iterable[Scalar]) -> bool:
        return any(tag.text in self.tags[kind] for tag in tags)

    def unknown(self, what: str, name: str, place: Place, known: Iterable[str] = (), of: str = "") -> None:
        """Warns at a name's first use only, since a file may repeat it thousands of times."""
        if (what + of, name) not in self._named:
            self._named.add((what + of, name))
            meant = nearest(name, known, 0.8)
            message = f"Unknown {what} '{name[:80]}'{of and f' of {of}'}; it is ignored."
            self.report.warning(f"unknown-{what}", place, message, f"Did you mean '{meant}'?" if meant else "")

    def parts(self, node: Node, what: str, *known: str) -> Map:
        """An object's values by their folded keys, with a warning for each key that is not `known`."""
        written = as_object(node, what)
        for key, place in written.key_places.items():
            if fold(key) not in known:
                self.unknown("key", key, place, known, of=what)
        return folded(written)


def as_object(node: Node, what: str) -> Map:
    if not isinstance(node, Map):
        refuse("wrong-type", node.place, f"Expected {what} as {{...}}, not {describe(node)}.")
    return node


def folded(written: Map) -> Map:
    """Returns the mapping with keys normalised by `fold`, and null values dropped."""
    result = Map(written.place)
    for key, node in written.entries.items():
        if not is_null(node):
            result.put(fold(key), node, written.key_places[key])
    return result


def is_null(node: Node) -> bool:
    return isinstance(node, Scalar) and node.value is None


def listed(node: Node) -> list[Node]:
    return [item for item in (node.items if isinstance(node, Seq) else [node]) if not is_null(item)]


def required(parts: Map, key: str, what: str) -> Node:
    if key not in parts:
        refuse("missing-key", parts.place, f"This {what} has no '{key}'.")
    return parts.entries[key]


def name_in(node: Node) -> str:
    if not isinstance(node, Scalar):
        refuse("wrong-type", node.place, f"Expected a name, not {describe(node)}.")
    return node.text.strip()


def number_in(node: Node) -> int | float | None:
    """Returns the number in a node, even if it is written as a string, or else None."""
    value = read_plain(node.text.strip()) if isinstance(node, Scalar) and "%" not in node.text else None
    return value if is_number(value) else None


def whole_number(node: Node, key: str) -> int:
    value = number_in(node)
    if not isinstance(value, int):
        refuse("wrong-type", node.place, f"'{key}' is a whole number such as 12, not {describe(node)}.")
    return value


def point_in(parts: Map, what: str) -> Point:
    return whole_number(required(parts, "x", what), "x"), whole_number(required(parts, "y", what), "y")


def located(value: Any, place: Place) -> Node:
    """Converts plain data to nodes located at `place`. Existing nodes inside it keep their own places."""
    if isinstance(value, Scalar | Seq | Map):
        return value
    if isinstance(value, dict):
        return Map(place, {key: located(item, place) for key, item in value.items()}, dict.fromkeys(value, place))
    if isinstance(value, list):
        return Seq(place, [located(item, place) for item in value])
    return Scalar(place, value, str(value).lower() if isinstance(value, bool) else str(value))
