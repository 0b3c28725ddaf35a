"""Joins packs into one checked tree: a variant of it for each mode and set of patches."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from rondel import limits
from rondel.packs.documents import Document, documents_of, sections
from rondel.packs.pack import Pack
from rondel.packs.patching.conflicts import report_conflicts
from rondel.packs.patching.definitions import Definitions
from rondel.packs.patching.patches import apply_patches
from rondel.packs.schema.schemas import Schema, conform
from rondel.packs.sizes import Size, SizeBudget
from rondel.source.diagnostics import Place, Report, one_line, outside_packs
from rondel.source.nodes import Map, Node, descend, describe, words_in

_ID = re.compile(r"[a-z_][a-z0-9_]*")


@dataclass(frozen=True)
class Entry:
    """One resolved definition that passed its schema."""

    section: str
    id: str
    place: Place
    node: Map
    ancestors: tuple[str, ...]
    section_tag: str

    @property
    def path(self) -> str:
        return f"{self.section}.{self.id}"

    @property
    def name(self) -> str:
        return one_line(self.node.text("name", self.id.replace("_", " ").capitalize()))

    @cached_property
    def abstract(self) -> bool:
        return bool(self.node.value("abstract"))

    @cached_property
    def tags(self) -> frozenset[str]:
        """All that `is` finds true of it."""
        written = (tag.text for tag in self.node.scalars("tags"))
        return frozenset(filter(None, (self.id, self.section_tag, *self.ancestors, *written)))


@dataclass(frozen=True)
class Tree:
    root: Map
    packs: tuple[Pack, ...]
    mode: str | None
    entries: dict[str, list[Entry]]  # by section

    def of(self, concept: str) -> Iterator[Entry]:
        """The entries of every section that the schemas mark as this concept."""
        for section, schema in sections().items():
            if schema.get("x-concept", section) == concept:
                yield from self.entries.get(section, ())


class Content:
    """The packs, read and patched in load order."""

    def __init__(self, packs: Sequence[Pack], report: Report) -> None:
        self.packs = tuple(packs)
        self.definitions = Definitions(report)  # before any mode or setting
        self._conformed: dict[Node, Node | None] = {}
        self._entries: dict[tuple[object, ...], Entry] = {}  # modes share those that they leave alone
        self._sizes: dict[Node, Size] = {}
        for documents in _in_turns(packs, report):
            for document in documents:
                self._define(document.definitions, report)
                self._define(document.defaults, report, yields=True)
            for document in documents:
                if document.patch:
                    apply_patches(document.patch, self.definitions)
        report_conflicts(self.definitions, packs, report)
        # A section's tag is lost with its entries, though no text in them spells it.
        report.excuse([schema.get("x-tag", name) for name, schema in sections().items() if report.excuses(name)])
        self._check(self.definitions, None, report)

    @property
    def modes(self) -> list[str]:
        return list(self.definitions.sections.get("modes", ()))

    def tree(self, mode: str | None, patches: Sequence[Node], report: Report) -> Tree:
        """With no mode named, the first is used."""
        return self._check(self.patched(mode, patches, report), mode or next(iter(self.modes), None), report)

    def patched(self, mode: str | None, patches: Sequence[Node], report: Report) -> Definitions:
        """What `tree` is made from, with every write still apart."""
        definitions = self.definitions.copy(report)
        if mode is not None and mode not in self.modes:
            report.unknown("mode", mode, outside_packs("--mode"), self.modes)
        mode = mode or next(iter(self.modes), None)
        if mode in self.modes and isinstance(entry := definitions.resolve("modes", mode), Map):
            apply_patches(entry.map("patch"), definitions)
        for patch in patches:
            apply_patches(patch, definitions)
        return definitions

    def _define(self, document: Map, report: Report, *, yields: bool = False) -> None:
        for section, entries in document.entries.items():
            if isinstance(entries, Map):
                for name, node in _with_ids(section, entries, report).entries.items():
                    self.definitions.define(section, name, node, entries.key_places[name], yields=yields)
            elif entries.plain() is not None:
                hint = "Indent each entry under it as id: ..., with no dash."
                report.error("wrong-type", entries.place, f"Expected entries by id, not {describe(entries)}.", hint)
                report.excuse(words_in(entries))

    def _check(self, definitions: Definitions, mode: str | None, report: Report) -> Tree:
        _check_size(definitions, SizeBudget(report, self._sizes))
        root = Map(outside_packs("rules"))
        entries: dict[str, list[Entry]] = {}
        for section, defined in definitions.sections.items():
            schema, checked = sections()[section], Map(next((d.place for d in defined.values()), root.place))
            for name, definition in defined.items():
                node = definitions.resolve(section, name)
                if node is not None and "properties" not in schema:
                    node = self._check_entry(name, definition.place, node, schema["additionalProperties"], report)
                if node is None:
                    continue
                checked.put(name, node, definition.place)
                if isinstance(node, Map):
                    ancestors = tuple(definitions.ancestors(section, name))
                    facts = (section, name, definition.place, node, ancestors, schema.get("x-tag", ""))
                    entry = self._entries.get(facts) or self._entries.setdefault(facts, Entry(*facts))
                    entries.setdefault(section, []).append(entry)
            whole = conform(checked, schema, report) if "properties" in schema else checked
            root.put(section, whole or Map(checked.place), checked.place)
        return Tree(root, self.packs, mode, entries)

    def _check_entry(self, name: str, place: Place, node: Node, schema: Schema, report: Report) -> Node | None:
        if not _ID.fullmatch(name) and not schema.get("x-any-id"):
            tidied = re.sub(r"[^a-z0-9]+", "_", name.lower()).lstrip("0123456789_") or "my_id"
            report.error("bad-id", place, f"'{name}' is not an id.", f"Use lower case, digits and _, as in {tidied}.")
            report.excuse([tidied])
        if node not in self._conformed:
            # A missing key is reported at the entry's id.
            at_its_id = Map(place, node.entries, node.key_places) if isinstance(node, Map) else node
            self._conformed[node] = conform(at_its_id, schema, report)
        conformed = self._conformed[node]
        if conformed is None:
            report.excuse([name])
        elif _parameter_count(conformed) != _parameter_count(node):
            report.excuse([f"{name}()"])
        return conformed


def _in_turns(packs: Sequence[Pack], report: Report) -> Iterator[list[Document]]:
    """Each pack's files. Where packs list each other, a file for a later one waits, and goes ahead of that one's."""
    turn = {pack.id: index for index, pack in enumerate(packs)}
    waiting: dict[int, list[Document]] = {}
    for index, pack in enumerate(packs):
        for document in documents_of(pack, turn, report):
            waiting.setdefault(max([index, *(turn[name] for name in document.only_with)]), []).append(document)
        yield waiting.pop(index, [])


def _with_ids(section: str, entries: Map, report: Report) -> Map:
    """Without the keys of an entry that stand where ids should, which are one fault together."""
    schema = sections()[section].get("additionalProperties")
    keys = schema.get("properties", ()) if isinstance(schema, dict) and schema.get("type") == "object" else ()
    strays = [name for name in entries.entries if name in keys]
    if all(isinstance(entries.entries[name], Map) for name in strays):
        return entries
    hint = "Indent it under the id of its entry."
    report.error("wrong-type", entries.key_places[strays[0]], f"'{strays[0]}' is a key of an entry, not an id.", hint)
    report.excuse_unknown_names()
    report.excuse(words_in(entries))
    return entries.without(*strays)


def _check_size(definitions: Definitions, scales: SizeBudget) -> None:
    """Before any schema, so that rules past a limit are refused at once."""
    modes = list(definitions.sections.get("modes", {}).values())
    if len(modes) > limits.MODES:
        scales.report.give_up(modes[limits.MODES].place, f"There are more than {limits.MODES} modes.")
    for section, defined in definitions.sections.items():
        for name, definition in defined.items():
            if node := definitions.resolve(section, name):
                scales.add(node, definition.place)


def _parameter_count(entry: Node) -> int:
    written = descend(entry, ("params",))
    return len(written.entries) if isinstance(written, Map) else int(written is not None)
