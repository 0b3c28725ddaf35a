"""Reports the faults in `columns`. Those of a required pack are left out, so a mod need not mend them."""

from __future__ import annotations

from collections.abc import Sequence

from rondel.analysis.analysis import Analysis
from rondel.source.report import Report


def check_columns(modes: Sequence[Analysis], report: Report) -> None:
    analysis = modes[0]
    built_on = {name for pack in analysis.tree.packs for name in pack.requirements}
    for entry in analysis.tree.of("column"):
        for fault in (analysis.result(entry).report or Report()).found.values():
            if fault.place.source.pack not in built_on:
                report.add(fault)
