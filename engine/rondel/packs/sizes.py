"""Measures rules as aliases, inheritance and patches have left them, which may be far larger than their files."""

from __future__ import annotations

from rondel import limits
from rondel.source.memo import Memo
from rondel.source.nodes import Map, Node, Scalar, Seq
from rondel.source.report import Report

Size = tuple[int, int]  # values, characters


class SizeBudget:
    """Adds up entries, and ends the load as soon as they are past a limit."""

    def __init__(self, memo: Memo) -> None:
        self._memo = memo
        self._sections: dict[str, Size] = {}

    def copy(self) -> SizeBudget:
        twin = SizeBudget(self._memo)
        twin._sections = dict(self._sections)
        return twin

    def measure(self, section: str, entries: Map, report: Report) -> None:
        others = [size for name, size in self._sections.items() if name != section]
        before = values, letters = sum(size[0] for size in others), sum(size[1] for size in others)
        for name, node in entries.entries.items():
            size = self._memo.get(report, _size, node)
            values, letters = values + size[0], letters + size[1]
            if values > limits.VALUES or letters > limits.CHARACTERS:
                most = f"{limits.VALUES:,} values" if values > limits.VALUES else f"{limits.CHARACTERS:,} characters"
                hint = "What is inherited or repeated by an alias counts each time."
                report.give_up(entries.key_places[name], f"With this entry, the rules hold more than {most}.", hint)
        self._sections[section] = values - before[0], letters - before[1]


def _size(entry: Node, _: Report) -> Size:
    """Returns an entry's number of values and of characters. Counting stops past the limit on values."""
    nodes, letters = [entry], 0
    for node in nodes:
        if len(nodes) > limits.VALUES:
            break
        if isinstance(node, Scalar):
            letters += len(node.text)
        elif isinstance(node, Seq):
            nodes += node.items
        else:
            nodes += node.entries.values()
            letters += sum(map(len, node.entries))
    return len(nodes), letters
