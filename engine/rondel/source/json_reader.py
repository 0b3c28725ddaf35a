"""Reads a JSON file into located nodes, which the json module cannot give. Trailing commas and comments pass."""

from __future__ import annotations

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

from rondel import limits
from rondel.errors import ContentError
from rondel.source.decoding import decode
from rondel.source.diagnostics import Diagnostic
from rondel.source.nodes import Map, Node, Scalar, Seq, describe
from rondel.source.report import Report
from rondel.source.scalars import read_plain
from rondel.source.spans import Place, Source, outside_packs

_TOKEN = re.compile(
    r"""(?:\s|//.*|/\*(?s:.*?)\*/)*+
    (?: (?P<text>"(?:[^"\\\n]|\\.)*+")
      | (?P<plain>-?[0-9]++(?:\.[0-9]++)?(?:[eE][-+]?[0-9]++)?|true|false|null)(?![\w.])
      | (?P<other>[\w.]+|.|\Z) )""",
    re.VERBOSE,
)
_DEPTH = limits.YAML_DEPTH - 4  # room for the levels that a pack puts around a map
_HINTS = {
    "<": "If these are the marks of a merge conflict, keep one side of it.",
    '"': "Close the quotes on the same line.",
    **dict.fromkeys("'\u2018\u201c\u201d", 'JSON takes straight double quotes: "'),
}


def refuse(code: str, place: Place, message: str, hint: str = "") -> NoReturn:
    raise ContentError([Diagnostic("error", code, place, message, hint)])


def read_map_file(path: Path, report: Report) -> Map:
    """Raises ContentError unless the file holds one JSON object."""
    nowhere = outside_packs(path.as_posix())
    try:
        if not path.is_file():
            cause = "This is not a file." if path.exists() else "There is no such file."
            refuse("unreadable-file", nowhere, cause, "Name a JSON map file.")
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        refuse("unreadable-file", nowhere, f"This file cannot be read: {error.strerror}.")
    if len(data) > limits.FILE_BYTES:
        refuse("limit", nowhere, f"This file is larger than {limits.FILE_BYTES:,} bytes.")
    node = read_json(decode(data, "", path.as_posix(), report), report)
    if not isinstance(node, Map):
        refuse("wrong-type", node.place, f"A map file holds one {{...}}, not {describe(node)}.")
    return node


def read_json(source: Source, report: Report) -> Node:
    parser = _Parser(source, report)
    node = parser.node(0)
    if parser.word:
        parser.fail("the end of the file")
    return node


class _Parser:
    def __init__(self, source: Source, report: Report) -> None:
        self.source, self.report = source, report
        self.line_starts = [0, *(match.end() for match in re.finditer("\n", source.text))]
        self.tokens = _TOKEN.finditer(source.text)
        self.advance()

    def advance(self) -> None:
        token = next(self.tokens)
        self.sort = str(token.lastgroup)
        self.word, self.offset = token[self.sort], token.start(self.sort)

    @property
    def place(self) -> Place:
        line = bisect_right(self.line_starts, self.offset)
        column = self.offset - self.line_starts[line - 1] + 1
        return Place(self.source, line, column, line, column + len(self.word))

    def fail(self, wanted: str) -> NoReturn:
        found = f"'{self.word[:40]}'" if self.word else "the end of the file"
        message = f"This is not JSON: expected {wanted}, not {found}."
        refuse("json-syntax", self.place, message, _HINTS.get(self.word, ""))

    def skip(self, mark: str, wanted: str) -> None:
        if self.word != mark:
            self.fail(wanted)
        self.advance()

    def node(self, depth: int) -> Node:
        place = self.place
        if depth > _DEPTH:
            refuse("limit", place, f"This is nested more than {_DEPTH} levels deep.")
        if self.word == "{":
            node: Map | Seq = self.mapping(depth)
        elif self.word == "[":
            node = Seq(place, [self.node(depth + 1) for _ in self.members("]")])
        else:
            return self.scalar()
        node.place = place.to(self.place)
        self.advance()
        return node

    def scalar(self) -> Scalar:
        if self.sort == "other":
            self.fail("a value")
        if self.sort == "plain":
            node = Scalar(self.place, read_plain(self.word), self.word)
        else:
            try:
                text = json.loads(self.word, strict=False) if "\\" in self.word else self.word[1:-1]
            except ValueError:
                refuse("json-syntax", self.place, "This is not JSON: this text has a stray \\.", "Write it as \\\\.")
            node = Scalar(self.place, text, text, '"')
        self.advance()
        return node

    def members(self, closing: str) -> Iterator[None]:
        """Yields at the start of each member of an object or array, for the caller to parse, until `closing`."""
        self.advance()
        while self.word != closing:
            yield
            if self.word != closing:
                self.skip(",", f"a comma or {closing}")

    def mapping(self, depth: int) -> Map:
        result = Map(self.place)
        for _ in self.members("}"):
            if self.sort != "text":
                self.fail("a key in double quotes")
            key = self.scalar()
            self.skip(":", "a colon")
            if key.text in result:
                message = f"The key '{key.text}' is written twice; the last one counts."
                self.report.warning("duplicate-key", key.place, message)
            result.put(key.text, self.node(depth + 1), key.place)
        return result
