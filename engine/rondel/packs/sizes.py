"""Measures rules as aliases, inheritance and patches have left them, which may be far larger than their files."""

from __future__ import annotations

from rondel import limits
from rondel.source.diagnostics import Place, Report
from rondel.source.nodes import Node, Scalar, Seq

Size = tuple[int, int]  # values, characters


class SizeBudget:
    """Adds up entries, and ends the load as soon as they are past a limit."""

    def __init__(self, report: Report, known: dict[Node, Size]) -> None:
        self.report, self.known = report, known
        self.values = self.letters = 0

    def add(self, entry: Node, place: Place) -> None:
        if entry not in self.known:
            self.known[entry] = _size(entry)
        values, letters = self.known[entry]
        self.values += values
        self.letters += letters
        for total, most, what in (
            (self.values, limits.VALUES, "values"),
            (self.letters, limits.CHARACTERS, "characters"),
        ):
            if total > most:
                hint = "What is inherited or repeated by an alias counts each time."
                self.report.give_up(place, f"With this entry, the rules hold more than {most:,} {what}.", hint)


def _size(entry: Node) -> Size:
    """Exact up to the limit on values."""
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
