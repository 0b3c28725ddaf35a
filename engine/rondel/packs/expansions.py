"""An expansion is a game that requires another. If it has chapters, they take the place of the base game's."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rondel.packs.pack import Pack
from rondel.source.nodes import Map
from rondel.source.spans import Source


def without_bases(packs: Sequence[Pack]) -> set[str]:
    """Returns the ids of all but the games that an expansion builds on, whose tests are about other rules."""
    bases = [pack.id for pack in packs if pack.is_game][:-1]
    return {pack.id for pack in packs if pack.id not in bases}


def in_campaign(entries: Map, chapters: Map, packs: Sequence[Pack], visible: Mapping[Source, frozenset[str]]) -> Map:
    """Leaves out the entries of the games below the last that has chapters, and of those games' mods."""
    games = [pack.id for pack in packs if pack.is_game]
    authors = {place.source.pack for place in chapters.key_places.values()}
    owner = next((game for game in reversed(games[1:]) if game in authors), None)
    if owner is None:
        return entries
    places = entries.key_places.items()
    return entries.without(*(name for name, place in places if owner not in visible.get(place.source, (owner,))))
