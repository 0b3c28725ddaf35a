"""Makes half-typed YAML readable without moving anything in it."""

from __future__ import annotations

from collections import deque
from itertools import islice

import yaml

from rondel.source.decoding import decode
from rondel.source.indents import LOADER
from rondel.source.nodes import Map, Seq
from rondel.source.report import Report
from rondel.source.spans import Source
from rondel.source.yaml_reader import read_yaml

_MOST_LINES_DROPPED, _MOST_SUSPECTS = 4, 3


def source_of(text: str, pack: str = "", file: str = "") -> Source:
    """An editor's text as the engine would read it from a file."""
    return decode(text.encode(errors="replace"), pack, file, Report())


def document_in(source: Source) -> Map | None:
    """Parses a file without working out why it fails, which is slow."""
    try:
        deque(yaml.parse(source.text, Loader=LOADER), maxlen=0)
    except yaml.YAMLError:
        return None
    node = read_yaml(source, Report())
    return node if isinstance(node, Map) else None


def readable(text: str) -> str:
    """Returns the text itself if it can be read, and otherwise with the faulty lines left blank."""
    mended = text
    for _ in range(_MOST_LINES_DROPPED):
        source, report = source_of(mended), Report()
        if isinstance(read_yaml(source, report), Map) or not report.failed:
            return mended
        fault = next(each for each in reversed(report.found.values()) if each.severity == "error")
        # The parser may stumble only after the line at fault, as when that ends in an open bracket.
        suspects = islice((each for each in range(fault.line, 0, -1) if source.line(each).strip()), _MOST_SUSPECTS)
        tries = [with_line(source, each, "") for each in suspects] or [mended]
        mended = next((each for each in tries if document_in(source_of(each))), tries[0])
    return mended


def with_line(source: Source, number: int, line: str) -> str:
    return "\n".join([*source.lines[: number - 1], line, *source.lines[number:]])


def is_in_brackets(node: Map | Seq) -> bool:
    return node.place.source.line(node.place.line).startswith(("{", "["), node.place.column - 1)
