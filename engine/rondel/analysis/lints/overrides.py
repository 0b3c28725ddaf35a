"""Finds the stats that maps set in place of a kind's own, and says so where a later pack changes the kind's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rondel.analysis.analysis import Analysis
from rondel.analysis.writers import last_writer
from rondel.language.signatures import Ref
from rondel.packs.tree import Entry
from rondel.source.diagnostics import Diagnostic
from rondel.source.nodes import Map
from rondel.source.report import Report
from rondel.source.spans import Place

_MAPS_NAMED = 8


class Override(NamedTuple):
    map: Entry
    kind: Entry
    written: Map  # the stats that the map gives it


def overrides_in(analysis: Analysis) -> Iterator[Override]:
    """Each set of stats that a map gives a kind. The map's top-level `stats` go to the world's kind."""
    world = analysis.tree.root.map("game").text("world")
    for entry in (entry for entry in analysis.tree.of("map") if not entry.abstract):
        legend, listed, drawn = entry.node.map("legend"), entry.node.map("place"), set(entry.node.text("rows"))
        items = [item for letter in legend.entries if letter in drawn for item in legend.items(letter)]
        items += [item for position in listed.entries for item in listed.items(position)]
        for name, written in [
            (world, entry.node.map("stats")),
            *(pair for item in items if isinstance(item, Map) for pair in item.maps()),
        ]:
            if written.entries and (symbol := analysis.find(Ref("kind", name))) and symbol.entry:
                yield Override(entry, symbol.entry, written)


def note_overrides(modes: Sequence[Analysis], report: Report) -> None:
    for analysis in modes:
        _note(analysis, report)


def _note(analysis: Analysis, report: Report) -> None:
    """Reports overrides as notes, since the change still applies on other maps. Hidden maps are ignored."""
    tree, shown_maps = analysis.tree, [each for _, each in analysis.values("map") if each and not each.hidden]
    played = {board.id for game_map in shown_maps for board in (game_map, *game_map.boards)}
    found: dict[tuple[Place, str, bool], dict[str, Place]] = {}
    for game_map, kind, written in overrides_in(analysis):
        for stat, node in written.entries.items() if game_map.id in played else ():
            changed, differs = last_writer(tree, kind, stat), node.plain() != kind.node.map("stats").value(stat)
            if changed and differs and tree.rank(changed) > tree.rank(node.place):
                key = (changed, f"{kind.path}.stats.{stat}", kind.id == tree.root.map("game").text("world"))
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
