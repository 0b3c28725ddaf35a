"""The mistakes that people make when they type a pack, one at a time."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple

from rondel.packs.pack import Pack
from rondel.source.nodes import Map, Node, Scalar, Seq
from rondel.source.report import Report
from rondel.source.scalars import is_number
from rondel.source.spans import Place

_ART = {"sprites", "palettes"}
_PROSE = ("description", "name", "text", "title", "label", "because", "said", "hint", "rows")
_WORD = re.compile(r"[a-z_][a-z0-9_]{2,}")
_BAD_NUMBERS = (".nan", ".inf", "-5", "0", "0,3", "130%", "1e30", "1O", "2.5", "999999999")


class Site(NamedTuple):
    """A stretch of one line."""

    pack: Pack
    file: str
    place: Place
    text: str
    entry: range  # the lines of the definition that it is in


class Mistake(NamedTuple):
    kind: str
    site: Site
    typed: str  # in place of the site's text

    @property
    def file_text(self) -> str:
        source, line, column = self.site.place[:3]
        lines = source.text.splitlines(keepends=True)
        lines[line - 1] = (
            lines[line - 1][: column - 1] + self.typed + lines[line - 1][column - 1 + len(self.site.text) :]
        )
        return "".join(lines)

    def __str__(self) -> str:
        return f"{self.site.place}: {self.kind}: {self.site.text!r} -> {self.typed!r}"


def _misspelt(word: str, dice: Random) -> str:
    at = dice.randrange(1, len(word) - 1)
    head, letter, tail = word[:at], word[at], word[at + 1 :]
    slips = (head + tail, head + letter * 2 + tail, head + tail[0] + letter + tail[1:])
    return dice.choice([slip for slip in slips if slip != word])


def _shifted(indent: str, dice: Random) -> str:
    return " " * dice.choice([len(indent) + step for step in (-2, -1, 1, 2) if len(indent) + step >= 0])


KINDS: dict[str, Callable[[str, Random], str]] = {
    "misspelt key": _misspelt,
    "misspelt id": _misspelt,
    "misspelt name in a script": _misspelt,
    "dropped line": lambda _text, _dice: "",
    "wrong indent": _shifted,
    "wrong type": lambda text, dice: dice.choice((f"[{text}]", "{a: 1}", "true", "7" if text[0].isalpha() else "many")),
    "bad number": lambda text, dice: dice.choice([number for number in _BAD_NUMBERS if number != text]),
}


def mistakes_in(packs: Sequence[Pack], seed: int) -> Iterator[Mistake]:
    """Without end: the kinds in turn, each at any of its sites with equal odds."""
    sites: dict[str, list[Site]] = {}
    for pack in packs:
        for file in pack.content_files:
            document = pack.document(file, Report())
            if document and not document.entries.keys() <= _ART:
                starts = _entry_starts(document)
                for kind, place, text in (*_in_node(document, ""), *_in_lines(document.place)):
                    first = max(line for line in starts if line <= place.line)
                    entry = range(first, min(line for line in starts if line > place.line))
                    sites.setdefault(kind, []).append(Site(pack, file, place, text, entry))
    dice = Random(seed)
    for kind in cycle([kind for kind in KINDS if kind in sites]):
        site = dice.choice(sites[kind])
        yield Mistake(kind, site, KINDS[kind](site.text, dice))


def _entry_starts(document: Map) -> list[int]:
    holders = (document, *(section for _, section in document.maps()))
    end = document.place.source.text.count("\n") + 2
    return [1, *(place.line for holder in holders for place in holder.key_places.values()), end]


def _in_lines(start: Place) -> Iterator[tuple[str, Place, str]]:
    for number, line in enumerate(start.source.text.splitlines(keepends=True), 1):
        if line.strip()[:1] not in ("", "#"):
            yield "dropped line", Place(start.source, number), line
            yield "wrong indent", Place(start.source, number), line.removesuffix(line.lstrip(" "))


def _in_node(node: Node, key: str) -> Iterator[tuple[str, Place, str]]:
    if isinstance(node, Map):
        for name, child in node.entries.items():
            yield from _words("misspelt key", Scalar(node.key_places[name], name, name))
            yield from _in_node(child, name)
    elif isinstance(node, Seq):
        for item in node.items:
            yield from _in_node(item, key)
    elif node.text:
        if not node.style and _stands_at(node.place, node.text):
            yield "wrong type", node.place, node.text
            if is_number(node.value):
                yield "bad number", node.place, node.text
        if isinstance(node.value, str) and key not in _PROSE:
            yield from _words("misspelt id" if _WORD.fullmatch(node.text) else "misspelt name in a script", node)


def _words(kind: str, node: Scalar) -> Iterator[tuple[str, Place, str]]:
    for word in _WORD.finditer(node.text):
        if _stands_at(place := node.place_at(word.start()), word[0]):
            yield kind, place, word[0]


def _stands_at(place: Place, text: str) -> bool:
    return place.source.line(place.line).startswith(text, place.column - 1)
