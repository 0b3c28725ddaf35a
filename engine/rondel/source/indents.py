"""Finds the line whose indent is wrong. The parser only stumbles later, at the first line that cannot follow it."""

from __future__ import annotations

from collections import Counter, deque
from itertools import pairwise
from typing import NamedTuple

import yaml

from rondel.source.spans import Place

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LONGEST_SEARCHED = 100_000  # characters; each guess parses the file again
_SHIFTS = (-1, 1, -2, 2, -3, 3, -4, 4)
_MOST_GUESSES = 24


class _Line(NamedTuple):
    number: int
    indent: int
    text: str

    @property
    def key(self) -> str:
        return self.text.partition(":")[0]


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def misplaced_line(found: Place) -> tuple[Place, int] | None:
    """Returns a line at or above `found` whose re-indenting makes the file parse, and its correct indent."""
    source = found.source
    if len(source.text) > _LONGEST_SEARCHED:
        return None
    lines = [
        _Line(number, indent_of(line), line.strip())
        for number, line in enumerate(source.lines, 1)
        if line.strip()[:1] not in ("", "#")
    ]
    steps = Counter(below.indent - above.indent for above, below in pairwise(lines) if below.indent > above.indent)
    step = max(steps, key=lambda size: (steps[size], size == 2), default=2)
    guesses = [
        (index, lines[index]._replace(indent=lines[index].indent + shift))
        for index in _suspects(lines, found.line)
        for shift in _SHIFTS
        if lines[index].indent + shift >= 0
    ]

    usual = Counter((line.key, line.indent) for line in lines)

    def disorder(guess: tuple[int, _Line]) -> tuple[int, int, int]:
        """Sort key: fewest irregular indents, then an indent usual for this key, then one matching its neighbours."""
        index, moved = guess
        before, after = lines[max(index - 1, 0) : index], lines[index + 1 : index + 2]
        odd = _oddities([*before, moved, *after], step) - _oddities([*before, lines[index], *after], step)
        strange = (usual[moved.key, lines[index].indent] > 1) - (usual[moved.key, moved.indent] > 0)
        return odd, strange, -sum(line.indent == moved.indent for line in (*before, *after))

    for index, moved in sorted(guesses, key=disorder)[:_MOST_GUESSES]:
        mended = [*source.lines[: moved.number - 1], " " * moved.indent + moved.text, *source.lines[moved.number :]]
        if _parses("\n".join(mended)):
            return Place(source, moved.number, lines[index].indent + 1), moved.indent
    return None


def _suspects(lines: list[_Line], number: int) -> list[int]:
    """Returns the indices of lines that may be misindented: this one, the previous, and enclosing blocks' starts."""
    above = [index for index, line in enumerate(lines) if line.number <= number][::-1]
    suspects = above[:2]
    for index in above[2:]:
        if lines[index].indent < lines[suspects[-1]].indent:
            suspects += [index + 1, index]
    return list(dict.fromkeys([*suspects, *above[-1:]]))


def _oddities(lines: list[_Line], step: int) -> int:
    """Counts irregular indents: not a multiple of `step`, or not one step deeper than the line opening the block."""
    opened = (pair for pair in pairwise(lines) if pair[0].text.endswith((":", ": |", ": >", ": >-")))
    deeper = (pair for pair in pairwise(lines) if pair[1].indent > pair[0].indent)
    uneven = sum(below.indent != above.indent + step for above, below in {*opened, *deeper})
    return uneven + sum(line.indent % step > 0 for line in lines)


def _parses(text: str) -> bool:
    try:
        deque(yaml.parse(text, Loader=LOADER), maxlen=0)
    except yaml.YAMLError:
        return False
    return True
