"""Reads one YAML file into located nodes.

It builds from the parser's events: the C composer recurses without a limit and hides repeated keys.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import Any

import yaml

from rondel import limits
from rondel.source.diagnostics import LostId
from rondel.source.fixes import Fix
from rondel.source.indents import LOADER
from rondel.source.nodes import Map, Node, Scalar, Seq
from rondel.source.report import Report
from rondel.source.scalars import read_plain
from rondel.source.spans import Place, Source
from rondel.source.yaml_errors import explain_syntax_error

_PROSE = frozenset(("name", "description", "text", "reason", "story", "ending"))


def read_yaml(source: Source, report: Report, headings: Collection[str] = ()) -> Node | None:
    """The file's one document, or None if it is empty or unreadable. `headings` help to explain an error."""
    report.count("characters", len(source.text), limits.CHARACTERS, Place(source))
    try:
        builder = _Builder(source, report)
        document = builder.document()
        report.count("keys and values", builder.values - builder.aliased, limits.VALUES, Place(source))
        return document
    except yaml.YAMLError as error:
        report.add(explain_syntax_error(error, source, headings))
    except _Refused as refusal:
        report.error(*refusal.args, facts=LostId() if isinstance(refusal, _RunTogether) else None)
    return None


class _Refused(Exception):
    """Carries the arguments of a diagnostic after which the file cannot be read further."""


class _RunTogether(_Refused):
    """Two entries were parsed as one, probably because the line with the second id is missing."""


def _refuse_cut_calls(items: Seq) -> None:
    for item in items.items[:-1]:
        if isinstance(item, Scalar) and not item.style and item.text.count("(") > item.text.count(")"):
            message = "Inside [...], a comma ended this value before its closing bracket."
            raise _Refused("yaml-syntax", item.place, message, "Put the whole value in quotes.")


class _Builder:
    def __init__(self, source: Source, report: Report) -> None:
        self.source = source
        self.report = report
        self.events: Iterator[Any] = yaml.parse(source.text, Loader=LOADER)
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # node, values in it, its height
        self.values = 0
        self.aliased = 0
        self.deepest = 0
        self.last = self.closing = Place(source)  # the latest value, and the latest bracket

    def document(self) -> Node | None:
        found: Node | None = None
        for event in self.events:
            if not isinstance(event, yaml.DocumentStartEvent):
                continue
            node = self.node(next(self.events), 0)
            if isinstance(node, Scalar) and node.value is None:
                continue
            if found is not None:
                raise _Refused("yaml-syntax", self.place(event), "A second document starts here.", "Remove the ---.")
            found = node
        return found

    def place(self, event: Any) -> Place:
        start, end = event.start_mark, event.end_mark
        return Place(self.source, start.line + 1, start.column + 1, end.line + 1, end.column + 1)

    def without_blank_end(self, place: Place) -> Place:
        """Trims trailing blank lines, which YAML includes in a block scalar, from `place`."""
        line, text = place.end_line, self.source.line(place.end_line)[: place.end_column - 1]
        while line > place.line and not text.strip():
            line, text = line - 1, self.source.line(line - 1)
        return place._replace(end_line=line, end_column=len(text.rstrip()) + 1)

    def node(self, event: Any, depth: int) -> Node:
        place = self.place(event)
        if isinstance(event, yaml.AliasEvent):
            self.last = place
            return self.alias(str(event.anchor), place, depth)
        self.reach(depth, place)
        if self.values - self.aliased > limits.VALUES:
            self.report.count("keys and values", self.values, limits.VALUES, place)
        if event.tag:
            raise _Refused("yaml-syntax", place, "YAML tags are not used in packs.", "Quote text that starts with !.")
        before, deepest = self.values, self.deepest
        self.values, self.deepest = before + 1, depth
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            place = self.without_blank_end(place) if event.style in ("|", ">") else place
            node = Scalar(
                place, event.value if event.style else read_plain(event.value), event.value, event.style or ""
            )
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Seq(place, [self.node(item, depth + 1) for item in self.until(yaml.SequenceEndEvent)])
            if event.flow_style:
                _refuse_cut_calls(node)
        else:
            node = self.mapping(place, bool(event.flow_style), depth)
        self.last = place if isinstance(node, Scalar) else self.closing if event.flow_style else self.last
        if not isinstance(node, Scalar):
            node.place = place.to(self.last)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.values - before, self.deepest - depth)
        if deepest > self.deepest:
            self.deepest = deepest
        return node

    def reach(self, depth: int, place: Place) -> None:
        if depth > limits.YAML_DEPTH:
            raise _Refused("limit", place, f"This is nested more than {limits.YAML_DEPTH} levels deep.")
        if depth > self.deepest:
            self.deepest = depth

    def until(self, closing: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), closing):
            yield event
        self.closing = self.place(event)

    def alias(self, name: str, place: Place, depth: int) -> Node:
        if name not in self.anchors:
            raise _Refused(
                "yaml-syntax", place, f"No anchor &{name} comes before this.", "Quote text that starts with *."
            )
        node, size, height = self.anchors[name]
        self.reach(depth + height, place)
        self.values += size
        self.aliased += size
        if self.aliased > limits.YAML_ALIASED_VALUES:
            raise _Refused("limit", place, f"Aliases repeat more than {limits.YAML_ALIASED_VALUES:,} values.")
        return node

    def mapping(self, place: Place, in_braces: bool, depth: int) -> Map:
        result = Map(place)
        repeated: list[Scalar] = []
        for event in self.until(yaml.MappingEndEvent):
            key, value = self.node(event, depth + 1), self.node(next(self.events), depth + 1)
            if not isinstance(key, Scalar):
                raise _Refused("yaml-syntax", key.place, "A key must be a word.", "Quote text that starts with { or [.")
            if in_braces and isinstance(value, Scalar) and not value.text and not value.style:
                self.bare_key(key, result)
            elif key.text in result:
                repeated.append(key)
                if result.value(key.text) in (None, ""):
                    result.put(key.text, value, key.place)
            else:
                result.put(key.text, value, key.place)
                if (
                    key.text.rpartition(".")[2] in _PROSE
                    and isinstance(value, Scalar)
                    and value.text
                    and not value.style
                ):
                    self.warn_if_cut(value)
        if repeated and depth > 1 and not in_braces:
            self.refuse_joined_blocks(result, repeated)
        for key in repeated:
            first = ("first written here", result.key_places[key.text])
            message = f"The key '{key.text}' is written twice."
            self.report.error("duplicate-key", key.place, message, "Join the two, or remove one.", first)
        return result

    def warn_if_cut(self, text: Scalar) -> None:
        """Warns if ` #word` right after a value starts a comment, since it was probably meant as part of the text."""
        place = Place(self.source, text.place.line, text.place.column + len(text.text) + 1)
        if re.match(r" #\w", self.source.line(place.line)[place.column - 2 :]):
            hint = "Put the whole text in quotes, or a space after the # of a comment."
            self.report.warning("cut-text", place, "This # starts a comment, so the text ends before it.", hint)

    def refuse_joined_blocks(self, block: Map, repeated: list[Scalar]) -> None:
        """Keys repeat when two entries run together, because the second one's id is indented too far or lost."""
        again = repeated[0]
        for name, node in block.scalar_entries():
            if not node.text and not node.style and block.key_places[name].line == again.place.line - 1:
                message = f"'{name}' has nothing under it, and the next line repeats the key '{again.text}'."
                raise _Refused("duplicate-key", block.key_places[name], message, "To start an entry, indent it less.")
        if len(repeated) > 1:
            message = f"The keys '{again.text}' and '{repeated[1].text}' are both written twice."
            hint = "If another entry starts here, put its id on a line above. If not, join them."
            first = ("first written here", block.key_places[again.text])
            raise _RunTogether("duplicate-key", again.place, message, hint, first)

    def bare_key(self, key: Scalar, into: Map) -> None:
        """Inside braces, a key without a value is a missing space or a value cut at a comma."""
        if pair := re.fullmatch(r"([\w.]+):(.+)", key.text):
            hint: str = Fix.of(f"Write {pair[1]}: {pair[2]}", f"{pair[1]}:", f"{pair[1]}: ")
            self.report.error("yaml-syntax", key.place, "There is no space after this colon.", hint)
            into.put(pair[1], Scalar(key.place, read_plain(pair[2]), pair[2]), key.place)
        elif not into.entries or re.match(r"\w+ *:", self.source.line(key.place.line)[key.place.column - 1 :]):
            hint = f"Write {key.text}: VALUE, or put text that starts with {{ in quotes."
            raise _Refused("yaml-syntax", key.place, f"'{key.text}' has no value.", hint)
        else:
            hint = "Put the whole value in quotes." + (" Fractions take a point: 0.3" if key.text.isdigit() else "")
            raise _Refused("yaml-syntax", key.place, "Inside {...}, the comma before this ended the value.", hint)
