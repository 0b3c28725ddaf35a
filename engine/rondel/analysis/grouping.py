"""Traces errors to their one cause: a slip in the layout, a definition at odds with its uses, or a patch."""

from __future__ import annotations

import re
from dataclasses import replace

from rondel.analysis.outline import Defined, Outline
from rondel.source.diagnostics import Diagnostic, Place
from rondel.source.indents import indent_of
from rondel.source.nodes import descend

_NO_ARGUMENTS = re.compile(r"'(\w+)' takes 0 arguments")
_PATCH_TARGET = re.compile(r"Unknown patch target '(\w+)'")
_DERIVED = re.compile(r"'(\w+)' is a derived stat")
_MISFITS = ("wrong-type", "wrong-arity", "bad-assignment", "impure", "unknown-name")
_UNKNOWN_IDS = {f"unknown-{what}" for what in ("id", "kind", "tag", "status", "action", "function", "event")}
_Group = tuple[Diagnostic, list[Diagnostic]]  # a cause, and the errors that it stands for


class Causes(Outline):
    def joined(self, found: list[Diagnostic]) -> list[Diagnostic]:
        traces = (
            self._broken_by_patch,
            _left_empty,
            self._params_lost,
            self._id_lost,
            self._never_stored,
            self._wrong_result,
        )
        for fault in [each for each in found if each.severity == "error"]:
            for trace in traces:
                if fault in found and (group := trace(fault, found)):
                    cause, effects = group
                    found = [cause, *(each for each in found if each not in effects)]
        return [self._with_load_order(each) for each in found]

    def _with_load_order(self, fault: Diagnostic) -> Diagnostic:
        """Says so if a patch names an entry of a pack that had not been loaded yet."""
        target = None if fault.related else _PATCH_TARGET.match(fault.message)
        before = fault.place.source.line(fault.line)[: fault.column - 1]
        for section, place, _ in self.by_id.get(target[1], ()) if target else ():
            if (pack := place.source.pack) != fault.place.source.pack and before.endswith(f"{section}."):
                hint = f"The pack '{pack}' defines it, but loads later. Add '{pack}' to 'requires' in pack.yaml."
                return replace(fault, hint=hint)
        return fault

    def _broken_by_patch(self, fault: Diagnostic, found: list[Diagnostic]) -> _Group | None:
        """A pack's scripts fail on a definition of its own that a later pack has reshaped."""
        if (blamed := self._reshaping(fault)) is None:
            return None
        path, place = blamed
        effects = [each for each in found if self._reshaping(each) == blamed]
        message = f"After this patch to {path}, a script of '{fault.place.source.pack}' no longer fits it."
        hint = "Keep its type and its parameters, or patch those scripts too."
        return Diagnostic("error", fault.code, place, message, hint, _notes(effects)), effects

    def _reshaping(self, fault: Diagnostic) -> tuple[str, Place] | None:
        """Such a patch to what is named at the fault, or to the definition that holds it."""
        if fault.severity != "error" or fault.related or not fault.code.startswith(_MISFITS):
            return None
        pointed = re.match(r"[\w.]*", fault.place.source.line(fault.line)[fault.column - 1 :])
        names = [*(pointed[0].split(".") if pointed else ()), self.ids.get(self.definition_at(fault.place), "")]
        for name in names:
            for section, start, _ in self.by_id.get(name, ()):
                patch = self.reshaped.get((section, name))
                if patch and patch.source.pack != start.source.pack == fault.place.source.pack:
                    return f"{section}.{name}", patch
        return None

    def _id_lost(self, fault: Diagnostic, found: list[Diagnostic]) -> _Group | None:
        """An entry's first key comes again, and one id is unknown: a second entry has lost that id."""
        start = self.definition_at(fault.place)
        if fault.code != "duplicate-key" or not start or fault.related[0][1].line != start.line + 1:
            return None
        unknown = [each for each in found if each.code in _UNKNOWN_IDS]
        if len(unknown) != 1:
            return None
        hint = "If another entry starts here, put its id on a line above. If not, join the two."
        return replace(fault, hint=hint, related=(*fault.related, *_notes(unknown))), [fault, *unknown]

    def _never_stored(self, fault: Diagnostic, found: list[Diagnostic]) -> _Group | None:
        """Several scripts assign to one derived stat."""
        stat = _DERIVED.match(fault.message)
        effects = [each for each in found if each.message == fault.message]
        if not (stat and (defined := self._at_odds_with("stats", stat[1], effects))):
            return None
        message = f"Scripts assign to '{stat[1]}', which is not stored."
        notes = tuple(("assigned here", each.place) for each in effects)
        return Diagnostic("error", fault.code, defined.place, message, fault.hint, notes), effects

    def _wrong_result(self, fault: Diagnostic, found: list[Diagnostic]) -> _Group | None:
        """Several callers want another type of a function than it gives."""
        if fault.code != "wrong-type" or not (name := _called_at(fault.place)):
            return None
        effects = [each for each in found if each.code == fault.code and _called_at(each.place) == name]
        defined = self._at_odds_with("functions", name, effects)
        if not (defined and (formula := descend(defined.node, ("value",)))):
            return None
        message = f"Several callers of '{name}' expect another type than it gives."
        return Diagnostic("error", fault.code, formula.place, message, "Correct it, or them.", _notes(effects)), effects

    def _at_odds_with(self, section: str, name: str, uses: list[Diagnostic]) -> Defined | None:
        """A definition is the likelier slip when several lines of its own pack disagree with it."""
        packs = {each.place.source.pack for each in uses}
        own = (each for each in self.by_id.get(name, ()) if {each.place.source.pack} == packs)
        return next((each for each in own if each.section == section), None) if len(uses) > 1 else None

    def _params_lost(self, fault: Diagnostic, found: list[Diagnostic]) -> _Group | None:
        """Callers pass arguments to a definition with no `params`, and more than one line agrees with them."""
        called = _NO_ARGUMENTS.match(fault.message)
        name = called[1] if called else ""
        starts = [each.place for each in self.by_id.get(name, ()) if each.lacks_params]
        if not (called and starts):
            return None
        calls = [each for each in found if each.message.startswith(called[0])]
        listens = re.compile(rf"\b(?:on|instead of|modify) {name}\b")
        names = [
            each
            for each in found
            if each.code.startswith(("unknown-", "bad-scope"))
            and (self.definition_at(each.place) in starts or listens.search(each.place.source.line(each.line)))
        ]
        effects = [*calls, *names]
        if len(effects) == 1:
            return None
        start = next((start for each in names if (start := self.definition_at(each.place)) in starts), None)
        message, hint = f"'{name}' is given arguments, and has no 'params'.", "Add params: {NAME: TYPE, ...}"
        return Diagnostic("error", "missing-key", start or starts[0], message, hint, _notes(effects)), effects


def _called_at(place: Place) -> str | None:
    call = re.match(r"(\w+)\(", place.source.line(place.line)[place.column - 1 :])
    return call[1] if call else None


def _notes(effects: list[Diagnostic]) -> tuple[tuple[str, Place], ...]:
    return tuple((each.message.rstrip("."), each.place) for each in effects)


def _left_empty(fault: Diagnostic, found: list[Diagnostic]) -> _Group | None:
    """A key with nothing under it and a stray key level with it on the next line are one wrong indent."""
    source, number = fault.place.source, fault.line
    indent = indent_of(source.line(number))
    if not fault.message.endswith("not nothing.") or indent != indent_of(source.line(number + 1)):
        return None
    below = Place(source, number + 1, indent + 1)
    stray = next((each for each in found if each.place == below and each.severity == "error"), None)
    if stray is None:
        return None
    key = source.line(number).strip().partition(":")[0]
    if stray.code == "unknown-key":
        return replace(stray, hint=f"Indent it under '{key}', which has nothing under it."), [fault, stray]
    message = f"'{key}' has nothing under it, and its keys stand level with it."
    hint = "Indent an id less than its keys."
    return Diagnostic("error", "wrong-type", Place(source, number, indent + 1), message, hint), [fault, stray]
