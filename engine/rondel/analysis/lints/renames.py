"""Checks that each entry of `renamed` leads to an id that the rules have."""

from __future__ import annotations

from collections.abc import Sequence

from rondel.analysis.analysis import Analysis
from rondel.source.report import Report


def check_renames(modes: Sequence[Analysis], report: Report) -> None:
    """Reports renames to unknown ids, which would otherwise fail only when a player opens an old save."""
    analysis = modes[0]
    table, procedures = analysis.tree.root.map("renamed"), [entry.node for entry in analysis.tree.of("procedure")]
    inner = {name for node in procedures for key in ("steps", "params") for name in node.map(key).entries}
    renames = analysis.tree.renames
    for old, new in table.scalar_entries():
        if not (analysis.symbols_of(renames[old]) or new.text in inner or (new.text != old and new.text in table)):
            report.unknown("name", new.text, new.place, sorted(inner | {entry.id for entry in analysis.entries}))
