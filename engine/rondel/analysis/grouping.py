"""Groups errors under their one cause: a slip in the layout, a definition at odds with its uses, or a patch.

An error that is grouped under another stays in sight, as a note.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from rondel.analysis.spellings import Spellings
from rondel.packs.patching.definitions import Definition
from rondel.packs.patching.history import History
from rondel.packs.sections import inner_names, keys_of, namespace_of
from rondel.packs.tree import Tree
from rondel.source.diagnostics import AssignsDerived, Diagnostic, EmptyValue, LostId, Misfit, Unknown, WrongArity
from rondel.source.fixes import Fix
from rondel.source.indents import indent_of
from rondel.source.nodes import Map, Node, descend, words_in
from rondel.source.report import Report, with_hints
from rondel.source.spans import Place, Source
from rondel.source.spelling import likely_meant

_MISFITS = ("wrong-type", "wrong-arity", "bad-assignment", "impure", "unknown-name")
_LOSE_PATCHES = ("yaml-syntax", "unknown-section", "unknown-patch-target", "bad-patch")
_RESHAPE = ("params", "value", "do", "returns", "type", "stored", "abstract")
_RESHAPED_WHOLE = ("tuning", "functions", "stats", "events", "values")
_Group = tuple[Diagnostic | None, list[Diagnostic]]  # a cause, and the errors that it stands for


class _Defined(NamedTuple):
    section: str
    id: str
    definition: Definition

    @property
    def place(self) -> Place:
        return self.definition.place


def grouped(report: Report, tree: Tree) -> list[Diagnostic]:
    return with_hints(_Grouping(tree, report).result() if report.failed else report.independent())


class _Grouping:
    def __init__(self, tree: Tree, report: Report) -> None:
        self.tree, self.found = tree, report.independent()
        self.by_id: dict[str, list[_Defined]] = {}
        self.by_file: dict[Source, list[_Defined]] = {}
        for section in tree.definitions.sections:
            for id_, definition in tree.definitions.ever_defined(section).items():
                self.by_id.setdefault(id_, []).append(defined := _Defined(section, id_, definition))
                self.by_file.setdefault(defined.place.source, []).append(defined)

    def result(self) -> list[Diagnostic]:
        traces = (self._broken_by_patch, self._removed, self._misspelt, self._loads_later, self._left_empty,
                  self._params_lost, self._id_lost, self._never_stored, self._wrong_result)  # fmt: skip
        for trace in traces:
            for fault in self.errors:
                if any(each is fault for each in self.found) and (group := trace(fault)):
                    cause, effects = group
                    self.found = [*filter(None, [cause]), *(each for each in self.found if each not in effects)]
        return self.found

    @property
    def errors(self) -> list[Diagnostic]:
        return [each for each in self.found if each.severity == "error"]

    def _defined_at(self, place: Place) -> _Defined | None:
        above = (each for each in self.by_file.get(place.source, ()) if each.place.start <= place.start)
        return max(above, key=lambda each: each.place.start, default=None)

    def _removed(self, fault: Diagnostic) -> _Group | None:
        """Explains an unknown name by the patch that removed its definition, tag, container or key."""
        if not isinstance(facts := fault.facts, Unknown) or not (removal := self._removal_of(facts)):
            return None
        pack = removal.source.pack
        others = (each for each in self.errors if each is not fault and each.place.source.pack == pack)
        if fault.place.source.pack != pack and any(each.code in _LOSE_PATCHES for each in others):
            return None, [fault]  # the patch that was lost may be the very one that deals with this use
        hint = f"A patch of '{pack}' removed it. Remove or replace this use too."
        return replace(fault, hint=hint, related=(("removed here", removal), *fault.related), facts=None), [fault]

    def _removal_of(self, unknown: Unknown) -> Place | None:
        def has_it(node: Node | None) -> bool:
            if node and unknown.what in ("patch target", "name", "stage"):
                return unknown.name in words_in(node)
            return bool(
                node
                and any(
                    each.node.text == unknown.name and unknown.could_mean(each.namespace) for each in inner_names(node)
                )
            )

        # Replaying an entry's writes is slow, and it cannot have lost a name that none of their files has.
        history, has_the_name = History(self.tree.definitions), cache(lambda source: unknown.name in source.text)
        for defined in (each for listed in self.by_id.values() for each in listed if each.definition.layers):
            if not (defined.id == unknown.name or any(map(has_the_name, self._files_of(defined)))):
                continue
            is_it = defined.id == unknown.name and unknown.could_mean(namespace_of(defined.section))
            for write in reversed(history.writes_to(defined.section, defined.id)):
                is_gone = write.after is None or bool((flag := descend(write.after, ("abstract",))) and flag.plain())
                if write.is_patch and ((is_it and is_gone) or (has_it(write.before) and not has_it(write.after))):
                    return write.place
        return None

    def _files_of(self, defined: _Defined) -> Iterator[Source]:
        """Those that write to an entry or to its ancestors."""
        definitions, present = self.tree.definitions, self.tree.definitions.sections[defined.section]
        ancestors = definitions.ancestors(defined.section, defined.id) if defined.id in present else ()
        for definition in (defined.definition, *(present[each] for each in ancestors)):
            yield definition.place.source
            yield from (layer.place.source for layer in definition.layers)

    @cached_property
    def _spellings(self) -> Spellings:
        return Spellings(self.by_file)

    def _misspelt(self, fault: Diagnostic) -> _Group | None:
        """Blames an unknown name on a typo in its definition, when its uses are spelt correctly."""
        if not (isinstance(facts := fault.facts, Unknown) and facts.known):
            return None
        if not (slip := self._spellings.misspelt_definition(facts.name, facts.known())):
            return None
        message = f"Nothing uses '{slip[0]}', and nothing defines '{facts.name}'."
        hint = Fix.of(f"Did you mean '{facts.name}'? If not, correct its uses.", slip[0], facts.name)
        return Diagnostic(
            "error", "misspelt-name", slip[1], message, hint, (("used here", fault.place), *fault.related)
        ), [fault]

    def _loads_later(self, fault: Diagnostic) -> _Group | None:
        """A patch names an entry of a pack that had not been loaded yet."""
        if not (isinstance(facts := fault.facts, Unknown) and facts.what == "patch target"):
            return None
        before = fault.place.source.line(fault.line)[: fault.column - 1]
        for defined in self.by_id.get(facts.name, ()):
            if (pack := defined.place.source.pack) != fault.place.source.pack and before.endswith(
                f"{defined.section}."
            ):
                hint = f"The pack '{pack}' defines it, but loads later. Add '{pack}' to 'requires' in pack.yaml."
                return replace(fault, hint=hint), [fault]
        return None

    def _broken_by_patch(self, fault: Diagnostic) -> _Group | None:
        """A pack's scripts fail on a definition of its own that a later pack has reshaped."""
        if (blamed := self._reshaping(fault)) is None:
            return None
        path, place = blamed
        effects = [each for each in self.errors if self._reshaping(each) == blamed]
        message = f"After this patch to {path}, a script of '{fault.place.source.pack}' no longer fits it."
        hint = "Keep its type and its parameters, or patch those scripts too."
        return Diagnostic("error", fault.code, place, message, hint, _notes(effects)), effects

    def _reshaping(self, fault: Diagnostic) -> tuple[str, Place] | None:
        """Returns the path and place of another pack's patch that reshaped the definition behind this error."""
        if fault.code not in _MISFITS or (fault.related and not isinstance(fault.facts, Unknown)):
            return None
        ids = fault.facts.ids if isinstance(fault.facts, Misfit) else [getattr(fault.facts, "name", "")]
        for defined in (*(each for id_ in ids for each in self.by_id.get(id_, ())), self._defined_at(fault.place)):
            for layer in reversed(defined.definition.layers) if defined else ():
                assert defined
                reshapes = layer.path[0] in _RESHAPE if layer.path else defined.section in _RESHAPED_WHOLE
                is_later = layer.place.source.pack != defined.place.source.pack == fault.place.source.pack
                if reshapes and is_later and not layer.selected:
                    return f"{defined.section}.{defined.id}", layer.place
        return None

    def _left_empty(self, fault: Diagnostic) -> _Group | None:
        """A key with nothing under it and a stray key level with it on the next line are one wrong indent."""
        source, number = fault.place.source, fault.line
        indent = indent_of(source.line(number))
        if not isinstance(fault.facts, EmptyValue) or indent != indent_of(source.line(number + 1)):
            return None
        below = (
            each for each in self.errors if each.place.source is source and each.place.start == (number + 1, indent + 1)
        )
        if (stray := next(below, None)) is None:
            return None
        key = source.line(number).strip().partition(":")[0]
        if stray.code == "unknown-key":
            return replace(stray, hint=f"Indent it under '{key}', which has nothing under it."), [fault, stray]
        message = f"'{key}' has nothing under it, and its keys stand level with it."
        hint = "Indent an id less than its keys."
        return Diagnostic("error", "wrong-type", Place(source, number, indent + 1), message, hint), [fault, stray]

    def _params_lost(self, fault: Diagnostic) -> _Group | None:
        """Callers pass arguments to a definition with no `params`, and more than one line agrees with them."""
        if not (isinstance(facts := fault.facts, WrongArity) and facts.takes == 0):
            return None
        bare = [each for each in self.by_id.get(facts.name, ()) if _lacks_params(each)]
        listens = re.compile(rf"\b(?:on|instead of|modify) {facts.name}\b")
        names = [
            each
            for each in self.errors
            if (isinstance(each.facts, Unknown) or each.code == "bad-scope")
            and (self._defined_at(each.place) in bare or listens.search(each.place.source.line(each.line)))
        ]
        effects = [*(each for each in self.errors if each.facts == facts), *names]
        if not bare or len(effects) == 1:
            return None
        defined = next((found for each in names if (found := self._defined_at(each.place)) in bare), None) or bare[0]
        message, hint = f"'{facts.name}' is given arguments, and has no 'params'.", "Add params: {NAME: TYPE, ...}"
        return Diagnostic("error", "missing-key", defined.place, message, hint, _notes(effects)), effects

    def _id_lost(self, fault: Diagnostic) -> _Group | None:
        """Groups the uses of the one unexplained unknown name under the error for an entry's missing id line."""
        defined, hint = self._defined_at(fault.place), fault.hint
        if (
            fault.code == "duplicate-key"
            and defined
            and fault.related
            and fault.related[0][1].line == defined.place.line + 1
        ):
            hint = "If another entry starts here, put its id on a line above. If not, join the two."
        elif not isinstance(fault.facts, LostId):
            return None
        unknown = [(each, each.facts) for each in self.errors if isinstance(each.facts, Unknown)]
        if len({facts.name for _, facts in unknown}) > 1:
            unknown = [
                (each, facts)
                for each, facts in unknown
                if not (facts.known and likely_meant(facts.name, facts.known()))
            ]
        if len({facts.name for _, facts in unknown}) != 1:
            return None
        effects = [each for each, _ in unknown]
        return replace(fault, hint=hint, related=(*fault.related, *_notes(effects))), [fault, *effects]

    def _never_stored(self, fault: Diagnostic) -> _Group | None:
        """Several scripts assign to one derived stat."""
        effects = [each for each in self.errors if each.facts == fault.facts]
        if not (
            isinstance(facts := fault.facts, AssignsDerived) and (stat := self._at_odds("stats", facts.name, effects))
        ):
            return None
        message = f"Scripts assign to '{facts.name}', which is not stored."
        notes = tuple(("assigned here", each.place) for each in effects)
        return Diagnostic("error", fault.code, stat.place, message, fault.hint, notes), effects

    def _wrong_result(self, fault: Diagnostic) -> _Group | None:
        """Several callers want another type of a function than it gives."""
        if not (isinstance(facts := fault.facts, Misfit) and facts.is_call and facts.ids):
            return None
        effects = [each for each in self.errors if each.facts == facts]
        function = self._at_odds("functions", facts.ids[0], effects)
        if not (function and (formula := descend(function.definition.node, ("value",)))):
            return None
        message = f"Several callers of '{function.id}' expect another type than it gives."
        return Diagnostic("error", fault.code, formula.place, message, "Correct it, or them.", _notes(effects)), effects

    def _at_odds(self, section: str, id_: str, uses: list[Diagnostic]) -> _Defined | None:
        """Returns the definition if several uses, all in its own pack, disagree with it, so it is likelier wrong."""
        packs = {each.place.source.pack for each in uses}
        own = (
            each for each in self.by_id.get(id_, ()) if {each.place.source.pack} == packs and each.section == section
        )
        return next(own, None) if len(uses) > 1 else None


def _lacks_params(defined: _Defined) -> bool:
    node = defined.definition.node
    return "params" in keys_of(defined.section) and isinstance(node, Map) and "params" not in node


def _notes(effects: list[Diagnostic]) -> tuple[tuple[str, Place], ...]:
    return tuple((each.message.rstrip("."), each.place) for each in effects)
