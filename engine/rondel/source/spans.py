"""Where something was written."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

_WORD = re.compile(r"\w+|.?")


@dataclass(frozen=True, eq=False)
class Source:
    """One file of a pack, or one `--set` argument."""

    pack: str
    file: str
    text: str = field(default="", repr=False)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""


class Place(NamedTuple):
    """A span of a file. Lines and columns count from 1, and the end is just past the last character."""

    source: Source
    line: int = 1
    column: int = 1
    end_line: int = 0  # 0 where only the start is known, as for a syntax error
    end_column: int = 0

    @property
    def start(self) -> tuple[int, int]:
        return self.line, self.column

    @property
    def end(self) -> tuple[int, int]:
        """The line and column where underlining ends. An empty span extends over the word at its start."""
        if (self.end_line, self.end_column) > self.start:
            return self.end_line, self.end_column
        word = _WORD.match(self.source.line(self.line), self.column - 1)
        return self.line, self.column + max(len(word[0]) if word else 0, 1)

    def to(self, last: Place) -> Place:
        return Place(self.source, self.line, self.column, last.end_line, last.end_column)

    def holds(self, other: Place) -> bool:
        return self.source is other.source and self.start <= other.start < self.end

    def __str__(self) -> str:
        return f"{self.source.file}:{self.line}:{self.column}"


def outside_packs(name: str) -> Place:
    """The place of a fault that lies in an argument, not in a file."""
    return Place(Source("", name))
