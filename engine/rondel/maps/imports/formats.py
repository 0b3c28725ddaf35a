"""Tells which declared format, and so which game, a file is in."""

from __future__ import annotations

from pathlib import Path

from rondel.errors import ContentError
from rondel.maps.imports.names import fold
from rondel.packs.pack import read_pack
from rondel.packs.tree import Tree
from rondel.shipped import shipped_packs
from rondel.source.json_reader import read_map_file, refuse
from rondel.source.nodes import Map
from rondel.source.report import Report


def format_of(document: Map, tree: Tree) -> Map:
    formats = [entry.node for entry in tree.of("imports") if not entry.abstract]
    if not formats:
        hint = "A game describes those that it reads in its 'imports' section."
        refuse("unknown-format", document.place, "This game reads no JSON map files.", hint)
    best = max(formats, key=lambda format_: _likeness(document, format_))
    if not _likeness(document, best)[0]:
        hint = f"This game's map files have: {', '.join(best.map('keys').entries)}."
        refuse("unknown-format", document.place, "This is not a map file: none of its keys is known.", hint)
    return best


def game_of(path: Path) -> str | None:
    """The shipped game whose format is most like the file's. Faults are left for that game's reading to report."""
    unheard = Report()
    try:
        document = read_map_file(path, unheard)
    except ContentError:
        return None
    packs = (read_pack(folder, unheard) for folder in shipped_packs().values())
    scores = [
        (_likeness(document, format_), pack.id)
        for pack in packs
        if pack and pack.is_game
        for content in pack.documents(unheard)
        for _, format_ in content.map("imports").maps()
    ]
    (known, _), game = max(scores, default=((0, False), None))
    return game if known else None


def _likeness(document: Map, format_: Map) -> tuple[int, bool]:
    """How many of the file's keys the format knows, and whether the file has the path that it may need."""
    roles = {fold(key): role.plain() for key, role in format_.map("keys").entries.items()}
    found = [roles[key] for key in map(fold, document.entries) if key in roles]
    return len(found), "path" in found or "path" not in roles.values()
