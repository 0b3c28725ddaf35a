"""The located tree. Nodes are never changed once read, so entries and modes share them freely."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rondel.source.spans import Place

Plain = str | int | float | bool | None
KeyPath = tuple[str, ...]
_OPENING = re.compile(r"""(&\S+ *)?["']?""")  # an anchor, a quote
_LETTER = re.compile(r"(\S)")
_ESCAPED_LETTER = re.compile(r"\\(?:[nrt\s]|$)|(\\(?:x.{2}|u.{4}|U.{8}|.)|\S)")


@dataclass(slots=True, eq=False)
class Scalar:
    place: Place
    value: Plain
    text: str  # as written: `version: 1.10` and the script `10%` need it
    style: str = ""  # YAML's: "" for plain, or one of ' " | >

    def plain(self) -> Any:
        return self.value

    def place_at(self, start: int, end: int = 0) -> Place:
        """Where `text[start:end]` stands in the file, whatever quoting and folding lie between."""
        first = self._letter_at(start)
        if end <= start:
            return first
        last = self._letter_at(len(self.text[:end].rstrip()) - 1)
        escape = self.style == '"' and _ESCAPED_LETTER.match(last.source.line(last.line), last.column - 1)
        return first._replace(end_line=last.line, end_column=last.column + (len(escape[0]) if escape else 1))

    def letter_places(self) -> dict[int, Place]:
        """The place of each character of `text` that is not blank, by its offset. Many `place_at` in one pass."""
        found, written = {}, self._written_letters()
        for offset, letter in enumerate(self.text):
            for place, spelling in written if letter.strip() else ():
                if spelling == letter or len(spelling) > 1:
                    found[offset] = Place(*place[:3], place.line, place.column + len(spelling))
                    break
        return found

    def _letter_at(self, offset: int) -> Place:
        head = self.text[: offset + 1].rstrip()
        found = self._end_if_verbatim(head) or self._end_of("".join(head.split()))
        past_the_word = head and not self.text[offset : offset + 1].strip()
        return found._replace(column=found.column + 1) if past_the_word else found

    def _end_if_verbatim(self, head: str) -> Place | None:
        """Fast path: returns the place of the last character of `head` if it is written verbatim on one line."""
        line = self.place.source.line(self.place.line)
        opening = _OPENING.match(line, self.place.column - 1)
        if (
            head
            and opening
            and self.style not in ("|", ">")
            and "\\" not in head
            and line.startswith(head, opening.end())
        ):
            return Place(self.place.source, self.place.line, opening.end() + len(head))
        return None

    def _end_of(self, wanted: str) -> Place:
        found, matched = Place(*self.place[:3]), 0
        for place, written in self._written_letters():
            if matched == len(wanted):
                break
            if written == wanted[matched] or len(written) > 1:
                found, matched = place, matched + 1
        return found

    def _written_letters(self) -> Iterator[tuple[Place, str]]:
        """Yields each non-blank source character from the value's start, with its place. An escape counts as one."""
        source, line, column = self.place[:3]
        if self.style in ("|", ">"):
            line, column = line + 1, 1
        elif opening := _OPENING.match(source.line(line), column - 1):
            column = opening.end() + 1
        letters = _ESCAPED_LETTER if self.style == '"' else _LETTER
        for number in range(line, len(source.lines) + 1):
            for match in letters.finditer(source.line(number), column - 1 if number == line else 0):
                if match[1]:
                    yield Place(source, number, match.start() + 1), match[1]


@dataclass(slots=True, eq=False)
class Seq:
    place: Place
    items: list[Node] = field(default_factory=list)

    def plain(self) -> Any:
        return [item.plain() for item in self.items]


@dataclass(slots=True, eq=False)
class Map:
    """A mapping. The typed getters are for trees that passed their schema, and treat absence as emptiness."""

    place: Place
    entries: dict[str, Node] = field(default_factory=dict)
    key_places: dict[str, Place] = field(default_factory=dict)

    def plain(self) -> Any:
        return {key: node.plain() for key, node in self.entries.items()}

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def copy(self) -> Map:
        return Map(self.place, dict(self.entries), dict(self.key_places))

    def put(self, key: str, node: Node, place: Place) -> None:
        self.entries[key] = node
        self.key_places.setdefault(key, place)

    def drop(self, key: str) -> None:
        self.entries.pop(key, None)
        self.key_places.pop(key, None)

    def without(self, *keys: str) -> Map:
        rest = self.copy()
        for key in keys:
            rest.drop(key)
        return rest

    def value(self, key: str, default: Any = None) -> Any:
        return self.entries[key].plain() if key in self.entries else default

    def scalar(self, key: str) -> Scalar | None:
        node = self.entries.get(key)
        return node if isinstance(node, Scalar) else None

    def text(self, key: str, default: str = "") -> str:
        node = self.scalar(key)
        return node.text.strip() if node else default

    def map(self, key: str) -> Map:
        node = self.entries.get(key)
        return node if isinstance(node, Map) else Map(self.place)

    def items(self, key: str) -> list[Node]:
        """Returns the list under `key`. A single value becomes a list of one, and a missing key an empty list."""
        node = self.entries.get(key)
        return [] if node is None else node.items if isinstance(node, Seq) else [node]

    def scalars(self, key: str) -> list[Scalar]:
        return [item for item in self.items(key) if isinstance(item, Scalar)]

    def key_nodes(self) -> list[Scalar]:
        return [Scalar(self.key_places[key], key, key) for key in self.entries]

    def maps(self) -> Iterator[tuple[str, Map]]:
        return ((key, node) for key, node in self.entries.items() if isinstance(node, Map))

    def scalar_entries(self) -> Iterator[tuple[str, Scalar]]:
        return ((key, node) for key, node in self.entries.items() if isinstance(node, Scalar))


Node = Scalar | Seq | Map


def descend(node: Node | None, path: KeyPath) -> Node | None:
    for key in path:
        node = node.entries.get(key) if isinstance(node, Map) else None
    return node


def words_in(node: Node) -> Iterator[str]:
    """Every key and text below a node: the names that it might define or use."""
    if isinstance(node, Scalar):
        yield node.text
    elif isinstance(node, Seq):
        for item in node.items:
            yield from words_in(item)
    else:
        for key, child in node.entries.items():
            yield key
            yield from words_in(child)


def describe(node: Node) -> str:
    if isinstance(node, Scalar):
        shown = node.text if len(node.text) <= 40 else node.text[:37] + "..."
        return "nothing" if node.value is None else f"'{shown.strip()}'"
    return "a list" if isinstance(node, Seq) else "a mapping"
