"""Sorts a pack's files into what they define, what they offer as defaults and what they patch."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from rondel.packs.pack import Pack
from rondel.packs.schema.schemas import Schema, conform, load_schema
from rondel.source.diagnostics import Report, nearest, suggestion
from rondel.source.nodes import Map, Node, describe, words_in

_NO_SECTIONS = ("only_with", "defaults", "patch")


class Document(NamedTuple):
    definitions: Map
    defaults: Map
    patch: Node | None
    only_with: tuple[str, ...]


@cache
def sections() -> dict[str, Schema]:
    return {name: schema for name, schema in _file_keys().items() if name not in _NO_SECTIONS}


def _file_keys() -> dict[str, Schema]:
    keys: dict[str, Schema] = load_schema("pack")["properties"]
    return keys


def documents_of(pack: Pack, loaded: Collection[str], report: Report) -> Iterator[Document]:
    """Those that apply beside the packs that are loaded."""
    for written in pack.documents(report):
        if _applies(written, pack, loaded, report):
            file = _known_keys(written, _file_keys(), report)
            # Asked again, for a misspelt `only_with` has only now been read as one.
            if _applies(file, pack, loaded, report):
                definitions, only_with = file.without(*_NO_SECTIONS), (name.text for name in file.scalars("only_with"))
                yield Document(definitions, _defaults(file, report), file.entries.get("patch"), tuple(only_with))


def _applies(file: Map, pack: Pack, loaded: Collection[str], report: Report) -> bool:
    if "only_with" not in file:
        return True
    condition = conform(file.entries["only_with"], _file_keys()["only_with"], report)
    wanted = Map(file.place, {"ids": condition}).scalars("ids") if condition else []
    # The manifest settles the load order, and catches a slip that would switch the file off for good.
    undeclared = [name for name in wanted if name.text not in pack.dependencies]
    for name in undeclared:
        near = nearest(name.text, pack.dependencies, 0.8)
        hint = f"Did you mean '{near}'?" if near else f'Add this to pack.yaml: optional: {{{name.text}: "*"}}'
        report.error("undeclared-pack", name.place, f"'{name.text}' is not among this pack's dependencies.", hint)
    if undeclared or condition is None:
        report.excuse(words_in(file))
        return False
    return all(name.text in loaded for name in wanted)


def _defaults(file: Map, report: Report) -> Map:
    node = file.entries.get("defaults")
    if node is not None and not isinstance(node, Map) and node.plain() is not None:
        hint = "Indent the definitions that yield under it, each in its section."
        report.error("wrong-type", node.place, f"Expected sections, not {describe(node)}.", hint)
    return _known_keys(file.map("defaults"), sections(), report)


def _lacks_heading(document: Map, keys: Collection[str]) -> bool:
    unknown = not any(nearest(name, keys, 0.8) for name in islice(document.entries, 3))
    return len(document.entries) > 1 and document.place.column > 1 and unknown


def _known_keys(document: Map, keys: Collection[str], report: Report) -> Map:
    """A misspelt section is read as the one it was meant to be, so that its faults show too."""
    known = Map(document.place)
    if _lacks_heading(document, keys):
        hint = "Put the name of their section on a line above them."
        report.error("unknown-section", document.place, "These entries are in no section.", hint)
        report.excuse([*words_in(document), *sections()])
        return known
    for section, node in document.entries.items():
        place, meant = document.key_places[section], section
        if section not in keys:
            hint = "Put it under 'patch:'." if "." in section else suggestion(section, keys)
            if section in _NO_SECTIONS:
                hint = "It belongs at the top level of the file."
            report.error("unknown-section", place, f"Unknown section '{section}'.", hint)
            report.excuse([section, *words_in(node)])
            meant = nearest(section, (name for name in keys if name not in document), 0.8) or ""
        if meant:
            known.put(meant, node, place)
    return known
