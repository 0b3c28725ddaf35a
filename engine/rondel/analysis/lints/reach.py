"""Finds the kinds that something can bring into a game.

It errs toward yes: a script that names a kind, other than as a tag, is taken to make one.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from rondel.language import types as t
from rondel.language.checker.calls import ANY_TAG
from rondel.rules.model import Kind, Loot
from rondel.runtime.ruleset import Ruleset
from rondel.source.nodes import Map, Node, Scalar

# Goals, bots, scenarios and the window's sections only look at a game.
_ACTING = ("statuses", "action", "events", "values", "functions", "procedures", "maps")


def reachable_kinds(ruleset: Ruleset) -> set[str]:
    nodes = {entry.id: entry.node for entry in ruleset.tree.of("thing")}
    queue = list(_roots(ruleset))
    reached: set[Kind | Loot] = set()
    while queue:
        source = queue.pop()
        if isinstance(source, tuple):
            queue += source
        elif isinstance(source, Kind | Loot) and source not in reached:
            reached.add(source)
            if isinstance(source, Loot):
                queue += source.odds()
            else:
                queue += [*source.slots, *_named_in(nodes.get(source.id), ruleset)]
    return {source.id for source in reached if isinstance(source, Kind)}


def _roots(ruleset: Ruleset) -> Iterator[Any]:
    yield from (ruleset.player, ruleset.world)
    for concept in _ACTING:
        for entry in ruleset.tree.of(concept):
            yield from _named_in(entry.node, ruleset)
    for status in ruleset.vocabulary.names_of(t.STATUS):
        yield from ruleset.named(t.STATUS, status).slots
    for action in ruleset.actions.values():
        yield from action.slots
    for game_map in ruleset.maps.values():
        yield from (value for _, value in game_map.stats)
        for placement in game_map.placements:
            yield from (placement.kind, *(value for _, value in placement.stats))


def _named_in(node: Node | None, ruleset: Ruleset) -> Iterator[Any]:
    if isinstance(node, Scalar):
        for source in ruleset.vocabulary.sources.get(node.place_at, ()):
            if isinstance(source, str):
                yield from (kind for kind in ruleset.kinds.values() if source == ANY_TAG or source in kind.tags)
            else:
                yield source
    elif node is not None:
        for child in node.entries.values() if isinstance(node, Map) else node.items:
            yield from _named_in(child, ruleset)
