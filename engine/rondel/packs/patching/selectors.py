"""What `*` and `#tag` stand for in a dotted path."""

from __future__ import annotations

from collections.abc import Sequence

from rondel.packs.sections import sections
from rondel.source.nodes import Map, Node


def is_selector(segment: str) -> bool:
    return segment == "*" or segment.startswith("#")


def tags_of(section: str, name: str, entry: Node, ancestors: Sequence[str]) -> list[str]:
    """Returns the tags by which `#tag` matches an entry: its `tags`, its section's tag, its id and its ancestors."""
    if not isinstance(entry, Map):
        return []
    of_section = sections()[section].get("x-tag")
    own = "" if entry.value("abstract") else name
    return [tag for tag in (*(tag.text for tag in entry.scalars("tags")), of_section, own, *ancestors) if tag]
