"""Finds where each event is emitted and who listens, and who modifies each value, by dotted path."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from rondel.analysis.analysis import Analysis
from rondel.analysis.readers import DEFINITIONS
from rondel.language.signatures import Ref, Use
from rondel.packs.tree import Entry
from rondel.rules.model import Kind, Status
from rondel.source.nodes import KeyPath, Map, Node, Seq, descend

_VERBS = {"on": "listeners", "instead": "replacers", "modify": "modifiers"}


@dataclass
class HookUses:
    """Sets of paths, kept in the order of definition."""

    emitters: dict[str, None] = field(default_factory=dict)
    listeners: dict[str, None] = field(default_factory=dict)  # effects, clocks, cues, metrics and the like
    replacers: dict[str, None] = field(default_factory=dict)
    modifiers: dict[str, None] = field(default_factory=dict)


def hook_uses(analysis: Analysis) -> defaultdict[Ref, HookUses]:
    """By event, value or derived stat. What an entry inherits unchanged is listed for its ancestor alone."""
    found: defaultdict[Ref, HookUses] = defaultdict(HookUses)
    for entry in analysis.tree.of(*DEFINITIONS, "metric"):
        for hook, role, below in _uses(analysis, entry):
            parent = descend(analysis.tree.root, (entry.section, entry.ancestors[0])) if entry.ancestors else None
            if descend(entry.node, below) is not descend(parent, below):
                above = entry.section if entry.id == entry.section else entry.path
                shown = below[:2] if below[0] in ("effects", "steps") else below
                getattr(found[hook], role)[".".join((above, *shown))] = None
    return found


def _uses(analysis: Analysis, entry: Entry) -> Iterator[tuple[Ref, str, KeyPath]]:
    value, paths = analysis.result(entry).value, dict(_paths(entry.node, ()))
    for effect in value.effects if isinstance(value, Kind | Status) else ():
        hook: object = effect.hook  # a reference until it is linked
        assert isinstance(hook, Ref)
        below = ("effects", effect.path.rpartition(".")[2])
        yield hook, _VERBS[effect.verb], (*below, "script") if descend(entry.node, (*below, "script")) else below
    for result in analysis.results_of(entry):
        for target, node, _, use in result.references:
            if target.namespace == "event" and (use is Use.EMITS or paths[node][0] != "effects"):
                yield target, "emitters" if use is Use.EMITS else "listeners", paths[node]


def _paths(node: Node, path: KeyPath) -> Iterator[tuple[Node, KeyPath]]:
    yield node, path
    if isinstance(node, Map):
        for key, child in node.entries.items():
            yield from _paths(child, (*path, key))
    elif isinstance(node, Seq):
        yield from ((inner, path) for item in node.items for inner, _ in _paths(item, path))
