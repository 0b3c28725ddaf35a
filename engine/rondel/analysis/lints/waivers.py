"""Reports the faults in `checks`, and a `waive` that names none. Play needs no checks, so neither stops a game."""

from __future__ import annotations

from collections.abc import Sequence

from rondel.analysis.analysis import Analysis
from rondel.source.report import Report


def check_waivers(modes: Sequence[Analysis], report: Report) -> None:
    seen: dict[frozenset[str], set[object]] = {}  # the kinds, for each set of checks
    for analysis in modes:
        for entry in analysis.tree.of("check"):
            report.absorb(analysis.result(entry).report or Report())
        known = [entry.id for entry in analysis.tree.of("check")]
        done, kinds = seen.setdefault(frozenset(known), set()), set(analysis.tree.of("kind"))
        for waiver in (waiver for kind in kinds - done for waiver in kind.node.scalars("waive")):
            if (name := waiver.text.replace("-", "_")) not in known:
                report.unknown("check", name, waiver.place, known)
        done |= kinds
