"""Warns of a value that does nothing, because only other kinds have the scripts that read its stat."""

from __future__ import annotations

from collections.abc import Sequence

from rondel.analysis.analysis import Analysis
from rondel.language.signatures import Use
from rondel.packs.tree import Entry
from rondel.rules.reader import Analysed
from rondel.source.report import Report


def check_stats_are_read(modes: Sequence[Analysis], report: Report) -> None:
    """Only for a stat that is never read but as `self.STAT` on a kind. Any other reader might be given any thing."""
    kinds = {result: entry for analysis in modes for result, entry in analysis.results_in("kind").items()}
    entries = {entry: analysis for analysis in modes for entry in analysis.entries - set(kinds.values())}
    others = [
        each
        for entry, analysis in entries.items()
        if entry.section != "scenarios"
        for each in analysis.results_of(entry)
    ]
    general = set().union(
        *(each.ids("stat") for each in (*kinds, *others)), *(each.ids("stat", Use.READS_OWN) for each in others)
    )
    general |= {
        entry.id for entry in entries if entry.section == "stats" and ("vital" in entry.node or "maximum" in entry.node)
    }
    private = set().union(*(each.ids("stat", Use.READS_OWN) for each in kinds)) - general
    suspects = {
        result: unread
        for result in kinds
        if (unread := private & result.ids("stat", Use.GIVES) - result.ids("stat", Use.READS_OWN))
    }
    for result, unread in suspects.items():
        kind = kinds[result]
        for stat in unread:
            _warn(
                kind,
                stat,
                {each: entry for each, entry in kinds.items() if stat in each.ids("stat", Use.READS_OWN)},
                report,
            )


def _warn(kind: Entry, stat: str, readers: dict[Analysed, Entry], report: Report) -> None:
    """Not if a kind that reads it has the same value from the same line, as an heir or a sibling does."""
    node, scripts = kind.node.map("stats").entries[stat], []
    for result, reader in readers.items():
        if (written := reader.node.map("stats").entries.get(stat)) and written.place == node.place:
            return
        scripts += [
            (reader.path, each) for each in result.references if each.use is Use.READS_OWN and each.target.id == stat
        ]
    path, use = min(scripts, key=lambda pair: (pair[0], str(pair[1].place)))
    if not kind.abstract and (node.place.source.pack != use.node.place.source.pack or "effects" not in kind.node):
        message = f"Nothing on '{kind.id}' reads '{stat}', so this value does nothing."
        hint = f"Give it an effect that reads self.{stat}, as {path} has."
        report.warning("unread-stat", node.place, message, hint, ("read here", use.place))
