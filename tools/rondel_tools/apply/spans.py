"""Where each key and value of a YAML text starts and ends. The engine's nodes know only the start."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_ANCHOR = re.compile(r"&[\w-]+\s*")


@dataclass
class Span:
    kind: Literal["scalar", "alias", "list", "mapping"]
    start: int  # after any anchor
    end: int  # before any comment or blank that follows
    flow: bool = False
    pairs: dict[str, tuple[Span, Span]] = field(default_factory=dict)
    items: list[Span] = field(default_factory=list)


def spans_of(text: str) -> Span:
    """The top mapping of a text that the engine has read without a fault."""
    return next(span for span in _Reader(text).documents() if span.kind == "mapping")


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = [0, *(match.end() for match in LINE_BREAK.finditer(text)), len(text)]
        self.events: Iterator[Any] = yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))

    def documents(self) -> Iterator[Span]:
        return (self.span(next(self.events)) for event in self.events if isinstance(event, yaml.DocumentStartEvent))

    def offset(self, mark: Any) -> int:
        return int(self.lines[mark.line] + mark.column)

    def span(self, event: Any) -> Span:
        start, end = self.offset(event.start_mark), self.offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Span("alias", start, end)
        if event.anchor and (anchor := _ANCHOR.match(self.text, start)):
            start = min(anchor.end(), end)
        if isinstance(event, yaml.ScalarEvent):
            return Span("scalar", start, start + len(self.text[start:end].rstrip()))
        is_mapping = isinstance(event, yaml.MappingStartEvent)
        span = Span("mapping" if is_mapping else "list", start, end, bool(event.flow_style))
        while not isinstance(inner := next(self.events), yaml.CollectionEndEvent):
            last = self.span(inner)
            if is_mapping:
                key, last = last, self.span(next(self.events))
                span.pairs[getattr(inner, "value", "")] = (key, last)
            else:
                span.items.append(last)
            span.end = last.end
        if span.flow:
            span.end = self.offset(inner.end_mark)
        return span
