"""Finds the stats that maps set in place of a kind's own, and says so where a later pack changes the kind's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rondel.packs.patching.writers import Writers
from rondel.packs.tree import Entry
from rondel.rules.model import GameMap
from rondel.runtime.ruleset import Ruleset
from rondel.source.diagnostics import Diagnostic, Place, Report
from rondel.source.nodes import Map

_MAPS_NAMED = 8


class Override(NamedTuple):
    map: GameMap
    kind: Entry
    written: Map  # the stats that the map gives it


def overrides_in(ruleset: Ruleset) -> Iterator[Override]:
    """A map's own `stats` are the world's."""
    kinds = {entry.id: entry for entry in ruleset.tree.of("thing")}
    for entry in ruleset.tree.of("maps"):
        if entry.abstract:
            continue
        game_map, legend, listed = ruleset.maps[entry.id], entry.node.map("legend"), entry.node.map("place")
        if entry.node.map("stats").entries and ruleset.world.id in kinds:
            yield Override(game_map, kinds[ruleset.world.id], entry.node.map("stats"))
        drawn = set(entry.node.text("rows"))
        items = [item for letter in legend.entries if letter in drawn for item in legend.items(letter)]
        for item in (*items, *(item for position in listed.entries for item in listed.items(position))):
            for name, written in item.maps() if isinstance(item, Map) else ():
                yield Override(game_map, kinds[name], written)


def note_overrides(overrides: Sequence[Override], ruleset: Ruleset, writers: Writers, report: Report) -> None:
    """A note and no warning, since the change still holds on other maps. The maps of tests do not count."""
    played = {
        board for game_map in ruleset.maps.values() if not game_map.hidden for board in (game_map, *game_map.boards)
    }
    found: dict[tuple[Place, str, bool], dict[str, Place]] = {}
    for game_map, kind, written in overrides:
        for stat, node in written.entries.items() if game_map in played else ():
            changed = writers.last(kind, stat, ruleset.tree.mode)
            differs = node.plain() != kind.node.map("stats").value(stat)
            if changed and differs and writers.rank(changed) > writers.rank(node.place):
                key = (changed, f"{kind.path}.stats.{stat}", kind.id == ruleset.world.id)
                found.setdefault(key, {}).setdefault(game_map.id, node.place)
    for (changed, path, is_world), maps in found.items():
        shown = list(maps.items())[:_MAPS_NAMED]
        names = ", ".join(name for name, _ in shown) + (" ..." if len(maps) > len(shown) else "")
        who = f"The map {names} overrides" if len(maps) == 1 else f"The maps {names} override"
        reach = "there" if is_world else "for the things that are placed with their own value"
        message = f"{who} {path}, so this change does nothing {reach}."
        hint = f"To change it there too, patch maps.{shown[0][0]}."
        related = tuple((f"set by {name}", place) for name, place in shown)
        report.add(Diagnostic("note", "map-overrides", changed, message, hint, related))
