"""The places of a file's keys and values, as offsets into its text."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Literal

from rondel.source.nodes import Map, Node, Scalar

LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_ALIAS = re.compile(r"\s*:(?:\s|#.*)*(\*[\w-]+)")
_ANCHOR = re.compile(r"&[\w-]+\s*")


@dataclass
class Span:
    kind: Literal["scalar", "alias", "list", "mapping"]
    start: int  # after any anchor
    end: int  # before any comment or blank that follows
    flow: bool = False
    pairs: dict[str, tuple[Span, Span]] = field(default_factory=dict)
    items: list[Span] = field(default_factory=list)


def spans_of(document: Node, text: str) -> Span:
    """`text` is the one that the document was read from, with its own line breaks."""
    lines = [0, *(match.end() for match in LINE_BREAK.finditer(text)), len(text)]

    def span(node: Node, after: int) -> Span:
        """Returns a node's span. An alias shares its anchor's node, so it is detected by starting before `after`."""
        start = lines[node.place.line - 1] + node.place.column - 1
        end = lines[node.place.end_line - 1] + node.place.end_column - 1
        if start < after:
            return Span("alias", *(alias.span(1) if (alias := _ALIAS.match(text, after)) else (after, after)))
        start = min(anchor.end(), end) if (anchor := _ANCHOR.match(text, start)) else start
        if isinstance(node, Scalar):
            return Span("scalar", start, end)
        found = Span("mapping" if isinstance(node, Map) else "list", start, end, text[start] in "[{")
        if isinstance(node, Map):
            for key in node.key_nodes():
                found.pairs[key.text] = (name := span(key, 0), span(node.entries[key.text], name.end))
        else:
            for item in node.items:
                found.items.append(span(item, found.items[-1].end if found.items else start))
        return found

    return span(document, 0)
