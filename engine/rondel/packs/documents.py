"""Sorts a file of a pack into what it defines and what it patches."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from rondel.packs.losses import losses_of_section
from rondel.packs.pack import Pack, read_file
from rondel.packs.patching.definitions import Definition, written_definition
from rondel.packs.schema.entries import without_strays
from rondel.packs.schema.repair import conform
from rondel.packs.sections import NOT_SECTIONS, file_keys, sections
from rondel.source.diagnostics import ANY, Loss
from rondel.source.fixes import did_you_mean
from rondel.source.memo import Memo
from rondel.source.nodes import Map, Node, describe
from rondel.source.report import Report
from rondel.source.spans import Source
from rondel.source.spelling import nearest, suggestion


class Document(NamedTuple):
    source: Source
    definitions: list[tuple[str, str, Definition]]  # with their sections and ids
    patch: Node | None
    only_with: tuple[str, ...]


def documents_of(pack: Pack, loaded: Collection[str], memo: Memo, report: Report) -> Iterator[Document]:
    """Yields the pack's parsed files, skipping those whose `only_with` names a pack that is not loaded."""
    dependencies = tuple((name, name in loaded) for name in pack.dependencies)
    for name in pack.content_files:
        data = pack.bytes_of(name, report)
        if data and (document := memo.get(report, _document, pack.id, pack.files.shown(name), data, dependencies)):
            yield document


def _document(
    pack: str, file: str, data: bytes, dependencies: tuple[tuple[str, bool], ...], report: Report
) -> Document | None:
    written = read_file(pack, file, data, report)
    if written is None or not _applies(written, dict(dependencies), report):
        return None
    known = _known_keys(written, file_keys(), report)
    if not _applies(known, dict(dependencies), report):  # asked again, for a misspelt `only_with` is only now read
        return None
    own, defaults = known.without(*NOT_SECTIONS), _defaults(known, report)
    definitions = [*_definitions(own, False, report), *_definitions(defaults, True, report)]
    only_with = tuple(name.text for name in known.scalars("only_with"))
    return Document(written.place.source, definitions, known.entries.get("patch"), only_with)


def _definitions(document: Map, yields: bool, report: Report) -> Iterator[tuple[str, str, Definition]]:
    for section, entries in document.entries.items():
        if isinstance(entries, Map):
            for name, node in without_strays(section, entries, report).entries.items():
                yield section, name, written_definition(section, node, entries.key_places[name], yields, report)
        elif entries.plain() is not None:
            hint = "Indent each entry under it as id: ..., with no dash."
            report.error("wrong-type", entries.place, f"Expected entries by id, not {describe(entries)}.", hint)
            report.lose(losses_of_section(section, entries))


def _applies(file: Map, is_loaded: dict[str, bool], report: Report) -> bool:
    if "only_with" not in file:
        return True
    condition = conform(file.entries["only_with"], file_keys()["only_with"], report)
    wanted = Map(file.place, {"ids": condition}).scalars("ids") if condition else []
    # The manifest settles the load order, and catches a slip that would switch the file off for good.
    undeclared = [name for name in wanted if name.text not in is_loaded]
    for name in undeclared:
        near = nearest(name.text, is_loaded, 0.8)
        hint = did_you_mean(name.text, near) if near else f'Add this to pack.yaml: optional: {{{name.text}: "*"}}'
        report.error("undeclared-pack", name.place, f"'{name.text}' is not among this pack's dependencies.", hint)
    if undeclared or condition is None:
        report.lose(losses_of_section("defaults", file.without("only_with", "patch")))
        return False
    return all(is_loaded[name.text] for name in wanted)


def _defaults(file: Map, report: Report) -> Map:
    node = file.entries.get("defaults")
    if node is not None and not isinstance(node, Map) and node.plain() is not None:
        hint = "Indent the definitions that yield under it, each in its section."
        report.error("wrong-type", node.place, f"Expected sections, not {describe(node)}.", hint)
    return _known_keys(file.map("defaults"), sections(), report)


def _lacks_heading(document: Map, keys: Collection[str]) -> bool:
    is_indented = len(document.entries) > 1 and document.place.column > 1
    return is_indented and not any(nearest(name, keys, 0.8) for name in islice(document.entries, 3))


def _known_keys(document: Map, keys: Collection[str], report: Report) -> Map:
    """A misspelt section is read as the one it was meant to be, so that its faults show too."""
    known = Map(document.place)
    if _lacks_heading(document, keys):
        hint = "Put the name of their section on a line above them."
        report.error("unknown-section", document.key_nodes()[0].place, "These entries are in no section.", hint)
        report.lose(losses_of_section(ANY, document))
        return known
    for section, node in document.entries.items():
        place, meant = document.key_places[section], section
        if section not in keys:
            hint = "Put it under 'patch:'." if "." in section else suggestion(section, keys)
            if section in NOT_SECTIONS:
                hint = "It belongs at the top level of the file."
            report.error("unknown-section", place, f"Unknown section '{section}'.", hint)
            meant = nearest(section, (name for name in keys if name not in document), 0.8) or ""
        if meant:
            known.put(meant, node, place)
        else:  # it may be an id that has slipped to the left edge
            report.lose([Loss(ANY, section), *losses_of_section(ANY, node)])
    return known
