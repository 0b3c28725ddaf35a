"""Joins packs, and makes a tree of them for each mode and set of patches."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rondel import limits
from rondel.packs.claims import claims_in, predates
from rondel.packs.documents import Document, documents_of
from rondel.packs.expansions import in_campaign
from rondel.packs.losses import losses_inside, losses_of_entry
from rondel.packs.names import Names, unqualified
from rondel.packs.pack import Pack
from rondel.packs.patching.conflicts import report_conflicts
from rondel.packs.patching.definitions import Definition, Definitions
from rondel.packs.patching.patches import apply_patches
from rondel.packs.patching.switches import apply_with_switches
from rondel.packs.qualifying import Qualifier
from rondel.packs.schema.repair import conform
from rondel.packs.sections import has_own_ids, namespace_of, sections
from rondel.packs.sizes import SizeBudget
from rondel.packs.tree import Entry, Tree
from rondel.source.diagnostics import Loss
from rondel.source.fixes import Fix
from rondel.source.memo import Memo
from rondel.source.nodes import Map, Node, descend, words_in
from rondel.source.report import Report
from rondel.source.spans import Place, Source, outside_packs

_ID = re.compile(r"[a-z_][a-z0-9_]*")


class _Section(NamedTuple):
    node: Node
    entries: list[Entry]


class Content:
    """The packs, read and patched in load order. With a memo, only what has changed is worked out again."""

    def __init__(self, packs: Sequence[Pack], report: Report, memo: Memo | None = None) -> None:
        self.packs, self._memo = tuple(packs), memo or Memo()
        self.only_with: dict[Source, tuple[str, ...]] = {}
        turns = list(self._in_turns(report))
        self._visible = {source: self.needed_by(source.pack, *more) for source, more in self.only_with.items()}
        claims = claims_in(document for documents in turns for document in documents)
        names = Names(packs, claims, self._visible, partial(predates, packs, self._visible))
        self.definitions = Definitions(report, self._memo, names)  # before any mode or setting
        for documents in turns:
            for document in documents:
                for written in _qualified(document, names, report):
                    self.definitions.define(*written)
            for document in documents:
                if document.patch:
                    apply_patches(document.patch, self.definitions)
        report_conflicts(self.definitions, packs, report)
        self._budget = SizeBudget(self._memo)
        self._sections = self._checked(self.definitions, list(self.definitions.sections), self._budget, report)

    def _in_turns(self, report: Report) -> Iterator[list[Document]]:
        """Yields each pack's documents in load order. One with `only_with` is deferred until those packs' turn."""
        turn = {pack.id: index for index, pack in enumerate(self.packs)}
        waiting: dict[int, list[Document]] = {}
        for index, pack in enumerate(self.packs):
            for document in documents_of(pack, turn, self._memo, report):
                self.only_with[document.source] = document.only_with
                waiting.setdefault(max([index, *(turn[name] for name in document.only_with)]), []).append(document)
            yield waiting.pop(index, [])

    def needed_by(self, *ids: str) -> frozenset[str]:
        """Returns these packs and their transitive requirements, plus the loaded games if none is among them."""
        packs, needed = {pack.id: pack for pack in self.packs}, list(ids)
        for name in needed:
            needed += [each for each in packs[name].requirements if each in packs and each not in needed]
        games = [pack.id for pack in self.packs if pack.is_game]
        return frozenset(needed) if not games or set(games) & set(needed) else self.needed_by(*needed, *games)

    @property
    def modes(self) -> list[str]:
        return list(self.definitions.sections.get("modes", ()))

    def tree(self, mode: str | None, patches: Sequence[Node], report: Report) -> Tree:
        """Builds the tree for `mode` (by default the first), with `patches` applied last."""
        definitions = self.definitions.copy(report)
        mode = mode and definitions.names.resolve("mode", mode, outside_packs("--mode"), report)
        if mode is not None and mode not in self.modes:
            report.unknown("mode", mode, outside_packs("--mode"), self.modes)
        mode = mode or next(iter(self.modes), None)
        if mode in self.modes and isinstance(entry := definitions.resolve("modes", mode), Map):
            apply_patches(entry.map("patch"), definitions)
        apply_with_switches(patches, definitions)
        changed = [section for section in definitions.sections if section in definitions.changed]
        checked = self._sections | self._checked(definitions, changed, self._budget.copy(), report)
        root = Map(outside_packs("rules"))
        for name, section in checked.items():
            root.put(name, section.node, section.node.place)
        entries = {name: section.entries for name, section in checked.items()}
        return Tree(root, self.packs, mode, entries, definitions, self._visible)

    def _checked(
        self, definitions: Definitions, names: list[str], budget: SizeBudget, report: Report
    ) -> dict[str, _Section]:
        modes = list(definitions.sections.get("modes", {}).values())
        if len(modes) > limits.MODES:
            report.give_up(modes[limits.MODES].place, f"There are more than {limits.MODES} modes.")
        resolved = {section: definitions.resolve_all(section) for section in names}
        if chapters := resolved.get("chapters"):  # only now, so that a mod of the base game may still patch them
            resolved["chapters"] = in_campaign(chapters, chapters, self.packs, self._visible)
        for section, nodes in resolved.items():  # before any schema, so that rules past a limit are refused at once
            budget.measure(section, nodes, report)
        return {section: self._section(section, nodes, definitions, report) for section, nodes in resolved.items()}

    def _section(self, section: str, nodes: Map, definitions: Definitions, report: Report) -> _Section:
        if "properties" in sections()[section]:
            parts = tuple((key, node, nodes.key_places[key]) for key, node in nodes.entries.items())
            return self._memo.get(report, _fixed_section, section, nodes.place, parts)
        checked, entries = Map(nodes.place), []
        for name, node in nodes.entries.items():
            place, ancestors = nodes.key_places[name], definitions.ancestors(section, name)
            own = unqualified(name) if "." in name and definitions.names.choices(namespace_of(section), name) else name
            long_form = definitions.sections[section][name].long_form
            valid, entry = self._memo.get(report, _entry, section, name, place, node, ancestors, own, long_form)
            if valid:
                checked.entries[name], checked.key_places[name] = valid, place
            if entry:
                entries.append(entry)
        return _Section(checked, entries)


def _qualified(document: Document, names: Names, report: Report) -> Iterator[tuple[str, str, Definition]]:
    """Yields a file's definitions under the ids that they have in the rules."""
    if not names.may_concern(document.source):
        yield from document.definitions
        return
    for section, name, written in document.definitions:
        if "." in name and has_own_ids(section) and names.choices(namespace_of(section), name):
            hint = f"To change it, use a patch: {section}.{name}."
            report.error("bad-id", written.place, f"'{name}' names a definition that exists.", hint)
            continue
        id_ = names.resolve(namespace_of(section), name, written.place, report)
        node = Qualifier(names, report).node(written.node, (section, id_))
        yield (
            section,
            id_,
            written if node is written.node else replace(written, node=node, extends=descend(node, ("extends",))),
        )


def _fixed_section(section: str, place: Place, parts: tuple[tuple[str, Node, Place], ...], report: Report) -> _Section:
    written = Map(place, {key: node for key, node, _ in parts}, {key: at for key, _, at in parts})
    valid = conform(written, sections()[section], report)
    if not isinstance(valid, Map):
        return _Section(Map(place), [])
    return _Section(valid, [Entry(section, section, place, valid, (), _lost(written, valid))])


def _entry(
    section: str,
    name: str,
    place: Place,
    node: Node,
    ancestors: tuple[str, ...],
    own: str,
    long_form: Map | None,
    report: Report,
) -> tuple[Node | None, Entry | None]:
    schema = sections()[section]["additionalProperties"]
    if not _ID.fullmatch(own) and not schema.get("x-any-id"):
        tidied = re.sub(r"[^a-z0-9]+", "_", name.lower()).lstrip("0123456789_") or "my_id"
        hint = Fix.of(f"Use lower case, digits and _, as in {tidied}.", name, tidied)
        report.error("bad-id", place, f"'{name}' is not an id.", hint)
        report.lose(losses_of_entry(section, tidied))
    if section == "tuning":
        return _tuning_value(name, place, node, long_form, report)
    # A missing key is reported at the entry's id.
    written = Map(place, node.entries, node.key_places) if isinstance(node, Map) else node
    valid = conform(written, schema, report)
    if valid is None:
        report.lose(losses_of_entry(section, name, node))
    elif valid is not written and isinstance(node, Map) and isinstance(valid, Map):
        report.lose(losses_inside(node))
        report.lose(Loss(namespace_of(section), key) for key in node.entries if key not in valid)  # perhaps an id
    return valid, Entry(section, name, place, valid, ancestors, _lost(written, valid)) if isinstance(
        valid, Map
    ) else None


def _tuning_value(
    name: str, place: Place, node: Node, long_form: Map | None, report: Report
) -> tuple[Node | None, Entry | None]:
    """Its entry always has the long form, and the tree only the value."""
    if isinstance(node, Map) and "description" in node and "value" not in node and not long_form:
        written = Map(place, node.entries, node.key_places)
    else:
        written = Map(place, dict(long_form.entries), dict(long_form.key_places)) if long_form else Map(place)
        written.put("value", node, written.key_places.get("value", place))
    valid = conform(written, sections()["tuning"]["additionalProperties"], report)
    if not isinstance(valid, Map):
        report.lose(losses_of_entry("tuning", name, node))
        return None, None
    return valid.entries["value"], Entry("tuning", name, place, valid)


def _lost(written: Node, valid: Node) -> frozenset[str]:
    if valid is written:
        return frozenset()
    parameters = [descend(each, ("params",)) for each in (written, valid)]
    counts = {len(each.entries) if isinstance(each, Map) else int(each is not None) for each in parameters}
    lost = Counter(words_in(written)) - Counter(words_in(valid))
    return frozenset([*lost, *["params"] * (len(counts) > 1 and parameters[0] is not None)])
