"""Changes single values of a YAML file, and leaves every other byte as it was."""

from __future__ import annotations

import re
from collections import Counter

from rondel.source.decoding import decode
from rondel.source.nodes import Map, Node, Scalar, Seq, descend
from rondel.source.report import Report
from rondel.source.spans import Source, outside_packs
from rondel.source.yaml_reader import read_yaml
from rondel_tools.apply.spans import LINE_BREAK, Span, spans_of
from rondel_tools.apply.spelling import Speller, quoted

Keys = tuple[str, ...]
_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_BOM = "\ufeff"


class Editor:
    def __init__(self, data: bytes) -> None:
        self.encoding = _encoding_of(data)
        text = data.decode(self.encoding, "surrogateescape")
        self.mark, self.text = (_BOM if text.startswith(_BOM) else ""), text.removeprefix(_BOM)
        self.newline = Counter(LINE_BREAK.findall(text) or ["\n"]).most_common(1)[0][0]
        first_indent = re.search(r"^( +)[^\s#]", text, re.MULTILINE)
        self.speller = Speller(self.encoding, len(first_indent[1]) if first_indent else 2)

    @property
    def data(self) -> bytes:
        return (self.mark + self.text).encode(self.encoding, "surrogateescape")

    def put(self, keys: Keys, node: Node | None) -> None:
        """Sets the value at these keys, making the mappings that lead to it. None takes the key out."""
        parsable = re.sub("[\udc80-\udcff]", "?", self.text)  # bytes that Windows-1252 leaves undefined
        document = read_yaml(Source("", "", LINE_BREAK.sub("\n", parsable)), Report())
        assert document
        parent = spans_of(document, self.text)
        for depth, key in enumerate(keys):
            rest = keys[depth + 1 :]
            if key not in parent.pairs:
                if node:
                    self._add(parent, key, _with(None, rest, node), depth)
                return
            value = parent.pairs[key][1]
            if rest and value.kind == "mapping":
                parent = value
            elif rest:  # an alias, which gets a copy of its own, or a key with no value
                old = descend(document, keys[: depth + 1])
                self._replace(parent, key, _with(old, rest, node), unfolded=int(depth == 0 and value.kind != "alias"))
                return
            elif node:
                self._replace(parent, key, node)
            else:
                self._remove(parent, key)

    def _splice(self, start: int, end: int, new: str) -> None:
        self.text = self.text[:start] + new + self.text[end:]

    def _line_start(self, offset: int) -> int:
        return max((match.end() for match in LINE_BREAK.finditer(self.text, 0, offset)), default=0)

    def _line_end(self, offset: int) -> int:
        match = LINE_BREAK.search(self.text, offset)
        return match.start() if match else len(self.text)

    def _margin(self, span: Span) -> str:
        return " " * (span.start - self._line_start(span.start))

    def _below(self, lines: list[str], margin: str) -> str:
        return "".join(self.newline + (margin + line if line else "") for line in lines)

    def _replace(self, parent: Span, key: str, node: Node, unfolded: int = 0) -> None:
        name, old = parent.pairs[key]
        simple_list = old.items and all(item.kind == "scalar" for item in old.items)
        if simple_list and isinstance(node, Seq) and node.items:
            self._replace_items(old, node)
            return
        first, *more = self.speller.block("_", node, unfolded=unfolded)
        first = first.removeprefix("_:").lstrip()
        if parent.flow:
            first, more = self.speller.inline(node, in_flow=True), []
        was = self.text[old.start : old.end]
        if isinstance(node, Scalar) and isinstance(node.value, str) and not more and first == node.text:
            first = {'"': quoted(first), "'": "'{}'".format(first.replace("'", "''"))}.get(was[:1], first)
        start, end = old.start, old.end
        if not was or not first or (old.kind in ("list", "mapping") and not old.flow):
            start, first = self.text.index(":", name.end) + 1, f" {first}".rstrip()
        elif was[0] in "|>" and (comment := re.match(r"\S+( +#[^\r\n]*)", was)):
            first += comment[1]
        # A comment after the old value stays on the key's line.
        line_end = self._line_end(end)
        self._splice(start, line_end, first + self.text[end:line_end] + self._below(more, self._margin(name)))

    def _replace_items(self, old: Span, node: Seq) -> None:
        """Replaces list items one by one, last first, so that the comments between them are kept."""
        items = [self.speller.inline(item, in_flow=old.flow) for item in node.items]
        last, added = old.items[-1].end, items[len(old.items) :]
        kept = old.items[len(items) - len(added) - 1].end
        if old.flow:
            self._splice(kept, last, "".join(f", {item}" for item in added))
        else:
            lines = self._below([f"- {item}" for item in added], self._margin(old))
            self._splice(self._line_end(kept), self._line_end(last), lines)
        for span, item in reversed(list(zip(old.items, items, strict=False))):
            if self.text[span.start : span.end].strip("\"'") != item:
                self._splice(span.start, span.end, item)

    def _add(self, parent: Span, key: str, node: Node, depth: int) -> None:
        pairs = list(parent.pairs.values())
        if parent.flow:
            at = pairs[-1][1].end if pairs else parent.start + 1
            self._splice(at, at, (", " if pairs else "") + self.speller.pair(key, node))
            return
        name, value = pairs[-1]
        roomy = self._line_end(name.start) < value.end
        lines = self.speller.block(key, node, unfolded=1 if depth == 0 or (depth == 1 and roomy) else 0)
        before = self.text[: self._line_start(name.start)]
        spaced = depth == 0 or (depth == 1 and before.rstrip(" ").endswith(self.newline * 2))
        at = self._line_end(value.end)
        self._splice(at, at, self._below([""] * spaced + lines, self._margin(name)))

    def _remove(self, parent: Span, key: str) -> None:
        name, value = parent.pairs[key]
        if parent.flow:
            earlier = [span.end for _, span in parent.pairs.values() if span.end <= name.start]
            if comma := re.compile(r"\s*,\s*").match(self.text, value.end):
                self._splice(name.start, comma.end(), "")
            elif earlier and "#" not in self.text[earlier[-1] : name.start]:
                self._splice(earlier[-1], value.end, "")
            else:
                self._splice(name.start, value.end, "")
        elif len(parent.pairs) == 1:
            self._splice(name.start, value.end, "{}")
        else:
            following = LINE_BREAK.search(self.text, value.end)
            self._splice(self._line_start(name.start), following.end() if following else len(self.text), "")


def _with(old: Node | None, keys: Keys, node: Node | None) -> Node:
    if not keys:
        assert node
        return node
    place = outside_packs("")
    result = old.copy() if isinstance(old, Map) else Map(place)
    if node is None and len(keys) == 1:
        return result.without(keys[0])
    result.put(keys[0], _with(result.entries.get(keys[0]), keys[1:], node), place)
    return result


def _encoding_of(data: bytes) -> str:
    """Returns the encoding with which the engine would decode this file."""
    wanted = decode(data, "", "", Report()).text
    for encoding in _ENCODINGS:
        try:
            if LINE_BREAK.sub("\n", data.decode(encoding).removeprefix(_BOM)) == wanted:
                return encoding
        except UnicodeDecodeError:
            continue
    return "cp1252"
