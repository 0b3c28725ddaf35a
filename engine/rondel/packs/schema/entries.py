"""Faults in an entry that must be caught as it is written, before others inherit from it or use its id."""

from __future__ import annotations

from collections.abc import Collection

from rondel.packs.documents import sections
from rondel.source.diagnostics import Place, Report, Source, nearest, suggestion
from rondel.source.nodes import Map, Node, words_in


def keys_of(section: str) -> Collection[str]:
    """Those that its entries may have."""
    schema = sections().get(section, {}).get("additionalProperties")
    return schema.get("properties", ()) if isinstance(schema, dict) else ()


def with_keys_mended(section: str, node: Node, report: Report) -> Node:
    """Reads a misspelt key as the one that was meant."""
    keys = keys_of(section)
    if not (isinstance(node, Map) and keys) or all(key in keys for key in node.entries):
        return node
    mended = Map(node.place)
    for key, child in node.entries.items():
        meant = None if key in keys else nearest(key, keys, 0.8)
        if meant is None or meant in node or meant in mended:
            meant = key
        else:
            report.error("unknown-key", node.key_places[key], f"Unknown key '{key}'.", suggestion(key, keys))
        mended.put(meant, child, node.key_places[key])
    return mended


class Strays:
    """Finds what stands among a section's entries only because a heading is lost or wrongly indented."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self._begun: set[tuple[Source, str]] = set()
        self._ended: set[tuple[Source, str]] = set()  # the rest of these is another section's

    def refuses(self, section: str, name: str, node: Node, place: Place) -> bool:
        block = (place.source, section)
        if block not in self._begun:
            self._begun.add(block)
            return False
        if block not in self._ended:
            if fault := _lost_heading(section, name, node, place):
                self.report.error("unknown-section", place, *fault)
                self._ended.add(block)
            elif name in keys_of(section) and isinstance(node, Map) and _shares_no_key(node, section):
                hint = "Indent it under the id of its entry."
                self.report.error("wrong-type", place, f"'{name}' is a key of an entry, not an id.", hint)
            else:
                return False
        self.report.excuse([name, f"{name}()", *words_in(node)])
        self.report.excuse_unknown_names()
        return True


def _shares_no_key(node: Map, section: str) -> bool:
    return bool(node.entries) and not any(nearest(key, keys_of(section), 0.8) for key in node.entries)


def _lost_heading(section: str, name: str, node: Node, place: Place) -> tuple[str, str] | None:
    if name in sections() and not isinstance(node, Map) and node.plain() is None:
        return f"The section '{name}' is indented under '{section}'.", "Start it at the left edge."
    if place.line == 1 or place.source.line(place.line - 1).strip()[:1] not in ("", "#"):
        return None  # a heading has a gap above it
    if homes := _homes(section, node):
        hint = f"If a section starts here, put its name on a line above: {' or '.join(homes[:3])}."
        return f"'{name}' is not written like an entry of '{section}'.", hint
    return None


def _homes(section: str, node: Node) -> list[str]:
    """The other sections that would take an entry which this one cannot."""
    keys = keys_of(section)
    if not isinstance(node, Map):
        return ["tuning"] if keys and isinstance(node.plain(), int | float) else []
    foreign = [key for key in node.entries if key not in keys]
    if not (keys or section == "tuning") or not foreign or any(nearest(key, keys, 0.8) for key in foreign):
        return []
    return [other for other in sections() if all(key in keys_of(other) for key in node.entries)]
