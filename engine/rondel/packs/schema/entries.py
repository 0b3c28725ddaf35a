"""Faults in an entry that must be caught as it is written, before others inherit from it or use its id."""

from __future__ import annotations

from rondel.packs.losses import losses_inside, losses_of_section
from rondel.packs.sections import keys_of, sections
from rondel.source.diagnostics import ANY, Loss, LostId
from rondel.source.nodes import Map, Node
from rondel.source.report import Report
from rondel.source.spans import Place
from rondel.source.spelling import nearest, suggestion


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


def without_strays(section: str, entries: Map, report: Report) -> Map:
    """Reports and drops keys that appear as entries only because a heading is missing or misindented."""
    schema = sections()[section].get("additionalProperties")
    has_keys = isinstance(schema, dict) and schema.get("type") == "object"
    strays = [name for name in entries.entries if has_keys and name in keys_of(section)]
    if not all(isinstance(entries.entries[name], Map) for name in strays):  # together they are one fault
        _report_stray_key(strays[0], entries, report)
        entries = entries.without(*strays)
    kept, names = entries.copy(), list(entries.entries)
    for index, name in enumerate(names[1:], 1):
        node, place = entries.entries[name], entries.key_places[name]
        if fault := _lost_heading(section, name, node, place):
            report.error("unknown-section", place, *fault)
            report.lose(losses_of_section(ANY, entries.without(*names[:index])))
            return kept.without(*names[index:])
        if name in keys_of(section) and isinstance(node, Map) and _shares_no_key(node, section):
            _report_stray_key(name, entries, report)
            kept.drop(name)
    return kept


def _report_stray_key(name: str, entries: Map, report: Report) -> None:
    message, hint = f"'{name}' is a key of an entry, not an id.", "Indent it under the id of its entry."
    report.error("wrong-type", entries.key_places[name], message, hint, facts=LostId())
    report.lose([*losses_inside(entries), *(Loss("inner key", key) for key in entries.map(name).entries)])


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
    """Returns the other sections whose keys fit an entry that does not fit `section`."""
    keys = keys_of(section)
    if not isinstance(node, Map):
        return ["tuning"] if keys and section != "tuning" and isinstance(node.plain(), int | float) else []
    foreign = [key for key in node.entries if key not in keys]
    if not keys or not foreign or any(nearest(key, keys, 0.8) for key in foreign):
        return []
    return [other for other in sections() if all(key in keys_of(other) for key in node.entries)]
