"""Converts between the engine's places and the protocol's positions.

The engine counts characters from 1, and ends a line wherever YAML does. An editor counts code units from 0, and ends
a line only at CR and LF. pygls's own conversion splits lines as Python does, which is a third way.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from contextlib import suppress
from functools import cache
from pathlib import Path

from lsprotocol import types as lsp
from pygls.workspace import PositionCodec

from rondel.source.decoding import LINE_BREAK
from rondel.source.spans import Place, Source
from rondel_tools.lsp.ide.buffers import Buffers, path_of
from rondel_tools.lsp.ide.edits import Edit

_EDITOR_BREAK = re.compile(r"\r\n|\r|\n")


class _Lines:
    def __init__(self, text: str, line_break: re.Pattern[str], first: int = 0) -> None:
        breaks = list(line_break.finditer(text))
        self.starts = [first, *(each.end() for each in breaks)]
        self.ends = [*(each.start() for each in breaks), len(text)]

    def span(self, index: int) -> tuple[int, int]:
        """A line past the last is empty, and at the end of the text."""
        return (self.starts[index], self.ends[index]) if index < len(self.starts) else (self.ends[-1], self.ends[-1])

    def locate(self, offset: int) -> tuple[int, int]:
        """The index of an offset's line, and where that starts."""
        index = max(bisect_right(self.starts, offset) - 1, 0)
        return index, self.starts[index]


class Text:
    """One file as the editor has it."""

    def __init__(self, text: str, codec: PositionCodec) -> None:
        self._text, self._units = text, codec.client_num_units
        self._engine, self._editor = (
            _Lines(text, LINE_BREAK, int(text.startswith("\ufeff"))),
            _Lines(text, _EDITOR_BREAK),
        )

    def position(self, line: int, column: int) -> lsp.Position:
        start, end = self._engine.span(max(line - 1, 0))
        offset = min(start + max(column - 1, 0), end)
        index, first = self._editor.locate(offset)
        before = self._text[first:offset]
        return lsp.Position(index, len(before) if before.isascii() else self._units(before))

    def line_and_column(self, position: lsp.Position) -> tuple[int, int]:
        (offset, end), left = self._editor.span(position.line), position.character
        while left > 0 and offset < end:
            offset, left = offset + 1, left - self._units(self._text[offset])
        index, first = self._engine.locate(offset)
        return index + 1, max(offset - first, 0) + 1

    def range(self, place: Place) -> lsp.Range:
        return lsp.Range(self.position(*place.start), self.position(*place.end))

    def edit(self, edit: Edit) -> lsp.TextEdit:
        start, end = (self.position(edit.line, edit.column + each) for each in (0, edit.length))
        line_break = match[0] if (match := _EDITOR_BREAK.search(self._text)) else "\n"
        return lsp.TextEdit(lsp.Range(start, end), edit.text.replace("\n", line_break))


class Texts:
    """The files that one answer names."""

    def __init__(self, buffers: Buffers, codec: PositionCodec) -> None:
        self._buffers, self._codec = buffers, codec
        self.of = cache(self._of)

    def open(self, path: Path) -> Text:
        return Text(self._buffers.get(path, ""), self._codec)

    def _of(self, source: Source) -> Text:
        if (path := path_of(source)) in self._buffers:
            return self.open(path)
        with suppress(OSError, UnicodeError):
            return Text(path.read_bytes().decode("utf-8-sig"), self._codec)
        return Text(source.text, self._codec)

    def range(self, place: Place) -> lsp.Range:
        return self.of(place.source).range(place)
