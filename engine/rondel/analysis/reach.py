"""Finds the kinds that something can bring into a game.

It errs toward yes: a script that names a kind, other than as a tag, is taken to make one.
"""

from __future__ import annotations

from rondel.analysis.analysis import Analysis
from rondel.language.checker.checker import ANY_TAG
from rondel.language.signatures import Ref, Use

# Goals, bots, scenarios and the window's sections only look at a game.
ACTING = ("game", "stat", "status", "action", "event", "value", "function", "procedure", "map")
_LEAD_TO_KINDS = frozenset(("kind", "loot", "listed tag"))


def reachable_kinds(analysis: Analysis) -> set[str]:
    queue = [result for entry in analysis.tree.of(*ACTING) for result in analysis.results_of(entry)]
    kinds, tables, tags = set[str](), set[str](), set[str]()
    shares = _shares(analysis)
    for result in queue:
        if result.namespaces.isdisjoint(_LEAD_TO_KINDS):
            continue
        found = set(result.ids("kind"))
        if new_tables := result.ids("loot") - tables:
            tables |= new_tables
            found |= {kind for (table, kind), share in shares.items() if share and table in new_tables}
        if new_tags := result.ids("listed tag", Use.LISTS) - tags:
            tags |= new_tags
            listed = [analysis.tree.of("kind")] if ANY_TAG in new_tags else map(analysis.symbols.bearers, new_tags)
            found |= {entry.id for some in listed for entry in some if entry.namespace == "kind" and not entry.abstract}
        for id_ in found - kinds:
            if (symbol := analysis.find(Ref("kind", id_))) and symbol.entry:
                queue.append(analysis.result(symbol.entry))
        kinds |= found
    return kinds


def _shares(analysis: Analysis) -> dict[tuple[str, str], float]:
    """Returns loot shares by (table, kind). A share listed in the table overrides the one that the kind declares."""
    shares = {(table.id, kind): share for table, kind, share in analysis.joiners}
    for entry, table in analysis.values("loot"):
        shares |= {(entry.id, kind.id): share for kind, share in table.entries.items()}
    return shares
