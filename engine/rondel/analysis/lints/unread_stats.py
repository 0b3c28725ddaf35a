"""Warns of a value that does nothing, because only other kinds have the scripts that read its stat."""

from __future__ import annotations

from collections.abc import Sequence

from rondel.analysis.analysis import Analysis
from rondel.language.signatures import Use
from rondel.packs.tree import Entry
from rondel.rules.reader import Analysed
from rondel.source.report import Report


def check_stats_are_read(modes: Sequence[Analysis], report: Report) -> None:
    """Checks only stats that are read solely as `self.STAT` by kinds. Any other read could apply to any kind."""
    kinds = {result: entry for analysis in modes for result, entry in analysis.results_in("kind").items()}
    kind_entries = set(kinds.values())
    entries = {entry: each for each in modes for entry in each.entries - kind_entries if entry.namespace != "scenario"}
    others = [each for entry, analysis in entries.items() for each in analysis.results_of(entry)]
    private = set().union(*[each.ids("stat", Use.READS_OWN) for each in kinds])
    private.difference_update(*[each.ids("stat") for each in (*kinds, *others)])
    private.difference_update(*[each.ids("stat", Use.READS_OWN) for each in others])
    private -= {
        each.id for each in entries if each.section == "stats" and {"vital", "maximum"} & set(each.node.entries)
    }
    for result, kind in kinds.items():
        for stat in (given := private & result.ids("stat", Use.GIVES)) and given - result.ids("stat", Use.READS_OWN):
            readers = {each: entry for each, entry in kinds.items() if stat in each.ids("stat", Use.READS_OWN)}
            _warn(kind, stat, readers, report)


def _warn(kind: Entry, stat: str, readers: dict[Analysed, Entry], report: Report) -> None:
    """Warns, unless a kind that reads the stat inherits its value from the same line."""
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
