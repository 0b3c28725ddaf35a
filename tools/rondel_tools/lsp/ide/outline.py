"""The definitions in one file as a tree, and those in all the packs by name."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rondel.packs.sections import has_own_ids, namespace_of
from rondel.packs.tree import Entry
from rondel.source.nodes import KeyPath, Map
from rondel.source.spans import Place
from rondel_tools.lsp.ide.occurrences import namespace_under
from rondel_tools.lsp.ide.shapes import is_patch, schema_at
from rondel_tools.lsp.ide.snapshot import Snapshot


class Heading(NamedTuple):
    name: str
    kind: str  # a namespace, "section" or "key"
    detail: str
    place: Place  # of its key
    whole: Place
    children: list[Heading]


def outline(node: Map, path: KeyPath = ()) -> list[Heading]:
    """Sections, their entries, and the parts of those that have names of their own, such as effects and steps."""
    return list(_headings(node, path))


def _headings(node: Map, path: KeyPath) -> Iterator[Heading]:
    schema = schema_at(path)
    for name, child in node.entries.items():
        place, below = node.key_places[name], () if (*path, name) == ("defaults",) else (*path, name)
        if len(path) == 2 and not is_patch(schema):
            has_names = isinstance(child, Map) and "properties" not in schema_at(below) and not namespace_under(below)
            yield from _headings(child, below) if has_names and isinstance(child, Map) else ()
        elif name.strip():
            goes_on = isinstance(child, Map) and len(path) < 2 and not is_patch(schema)
            kind = "section" if not path else namespace_of(path[0]) if len(path) == 1 else ""
            whole = place.to(child.place) if child.place.end > place.end and child.place.end_line else place
            detail = child.text("name") if isinstance(child, Map) and path else ""
            children = outline(child, below) if goes_on and isinstance(child, Map) else []
            yield Heading(name, kind or "key", detail, place, whole, children)


def entries_like(snapshot: Snapshot, query: str) -> Iterator[Entry]:
    """Those whose path or name has the query's letters in that order."""
    for entry in snapshot.analysis.tree.positions:
        letters = iter(f"{entry.path} {entry.name}".lower())
        if has_own_ids(entry.section) and all(letter in letters for letter in query.lower()):
            yield entry
