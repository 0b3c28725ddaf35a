"""Runs the checks that packs declare over kinds of thing."""

from __future__ import annotations

from collections.abc import Sequence, Sized
from dataclasses import dataclass, replace
from typing import NamedTuple, NoReturn, TypeVar

from rondel import limits
from rondel.analysis.lints.overrides import Override, note_overrides, overrides_in
from rondel.analysis.lints.reach import reachable_kinds
from rondel.errors import ScriptFault
from rondel.language import types as t
from rondel.language.vocabulary import Function
from rondel.packs.documents import sections
from rondel.packs.patching.writers import Writers
from rondel.packs.tree import Entry
from rondel.rules.model import Kind
from rondel.rules.scripts import ScriptContext, Scripts
from rondel.rules.stats import read_stats
from rondel.runtime.codegen.compiler import script_places
from rondel.runtime.ruleset import Ruleset
from rondel.source.diagnostics import Place, Report

S = TypeVar("S", bound=Sized)
_SETTING = ScriptContext(role="A check").given(self=t.KIND, reachable=t.FLAG)


class _Check(NamedTuple):
    entry: Entry
    when: Function | None
    that: Function | None
    warning: Function | None
    hint: Function | None


class _BeforePlay:
    """What a check's scripts get in place of a running game: the rules and a budget."""

    def __init__(self, rules: Ruleset) -> None:
        self.ruleset = rules
        self.fuel = limits.STEPS_PER_ACTION

    def spend(self, steps: int) -> None:
        self.fuel -= steps
        if self.fuel < 0:
            raise ScriptFault(f"It took more than {limits.STEPS_PER_ACTION:,} steps.")

    def walk(self, items: S, cost: int = 1) -> S:
        self.spend(len(items) * cost)
        return items

    def __getattr__(self, name: str) -> NoReturn:
        raise ScriptFault("It runs before any game, so it can read only kinds, tables and tuning values.")


def run_checks(modes: Sequence[Ruleset], writers: Writers, report: Report) -> None:
    """A kind is warned of once, and counts as reachable if it is so in any mode."""
    checks = [[_read(entry, rules, report) for entry in rules.tree.of("checks")] for rules in modes]
    for rules in modes:
        _check_waivers(rules, report)
    if report.failed:  # faulty rules would fail checks for no fault of the kinds
        return
    placed = [list(overrides_in(rules)) for rules in modes]
    for rules, overrides in zip(modes, placed, strict=True):
        note_overrides(overrides, rules, writers, report)
    if not any(checks):
        return
    reachable = set().union(*map(reachable_kinds, modes))
    warned: set[tuple[str, str]] = set()
    for rules, of_mode, overrides in zip(modes, checks, placed, strict=True):
        for check in of_mode:
            try:
                _Run(check, rules, writers, warned, report).over(reachable, overrides)
            except (ScriptFault, ArithmeticError, AttributeError, TypeError, ValueError) as error:
                place = [check.entry.place, *script_places(error.__traceback__)][-1]
                report.error("bad-check", place, f"The check '{check.entry.id}' failed to run. {_cause(error)}")


def _cause(error: Exception) -> str:
    if isinstance(error, ScriptFault):
        return str(error)
    if isinstance(error, ZeroDivisionError):
        return "It divides by zero."
    return "It uses a value that is none." if isinstance(error, AttributeError | TypeError) else "A number is unfit."


def _read(entry: Entry, rules: Ruleset, report: Report) -> _Check:
    node, scripts = entry.node, Scripts(rules.vocabulary, report)
    for tag in node.scalars("of"):
        if all(tag.text != schema.get("x-tag") for schema in sections().values()):  # a section may be empty
            scripts.symbol(tag, t.TAG)
    for stat in node.scalars("stats"):
        if stat.text not in rules.vocabulary.stats:
            report.unknown("stat", stat.text, stat.place, rules.vocabulary.stats)
    when, that = (scripts.formula(node.scalar(key), _SETTING, t.FLAG) for key in ("when", "that"))
    warning, hint = (scripts.template(node.scalar(key), _SETTING) for key in ("warning", "hint"))
    return _Check(entry, when, that, warning, hint)


def _waivers(kind: Entry) -> dict[str, Place]:
    return {waiver.text.replace("-", "_"): waiver.place for waiver in kind.node.scalars("waive")}


def _check_waivers(rules: Ruleset, report: Report) -> None:
    known = rules.tree.root.map("checks").entries
    for kind in rules.tree.of("thing"):
        for name, place in _waivers(kind).items():
            if name not in known:
                report.unknown("check", name, place, known)


@dataclass
class _Run:
    """One check in one mode."""

    check: _Check
    rules: Ruleset
    writers: Writers
    warned: set[tuple[str, str]]  # checks and kinds, by id
    report: Report

    def __post_init__(self) -> None:
        self.name, node = self.check.entry.id, self.check.entry.node
        self.game = _BeforePlay(self.rules)
        self.tags = {tag.text for tag in node.scalars("of")}
        self.stats = [stat.text for stat in node.scalars("stats")]

    def over(self, reachable: set[str], overrides: Sequence[Override]) -> None:
        """Each kind, and then each kind as a map places it with other values of the check's stats."""
        for entry in filter(self._concerns, self.rules.tree.of("thing")):
            kind = self.rules.kinds[entry.id]
            if self._fails(kind, entry.id in reachable):
                self.warned.add((self.name, entry.id))
                self._warn(entry, kind, entry.id in reachable, self._blamed(entry))
        for override in overrides:
            places = [override.written.entries[stat].place for stat in self.stats if stat in override.written]
            if places and self._concerns(override.kind):
                kind = self.rules.kinds[override.kind.id]
                slots = list(kind.slots)
                for stat, value in read_stats(override.written, Scripts(self.rules.vocabulary, self.report)):
                    slots[stat.index] = value
                placed = replace(kind, slots=slots)
                self.game = _BeforePlay(self.rules)  # or a map with many such things would use up the budget
                if self._fails(placed, True):
                    self._warn(override.kind, placed, True, places[0])

    def _concerns(self, kind: Entry) -> bool:
        if kind.abstract or (self.tags and not self.tags & kind.tags):
            return False
        return self.name not in _waivers(kind) and (self.name, kind.id) not in self.warned

    def _fails(self, kind: Kind, reachable: bool) -> bool:
        when, that, given = self.check.when, self.check.that, (self.game, kind, reachable)
        assert that
        return (when is None or when(*given)) and not that(*given)

    def _warn(self, entry: Entry, kind: Kind, reachable: bool, place: Place) -> None:
        check, name, given = self.check, self.name, (self.game, kind, reachable)
        assert check.warning
        hint = f"{check.hint(*given) if check.hint else ''} If it is meant, add to {entry.path}: waive: [{name}]"
        self.report.warning(name.replace("_", "-"), place, check.warning(*given), hint.strip())

    def _blamed(self, kind: Entry) -> Place:
        """Of the stats that the check is about, the one that the last pack set or took away."""
        places = filter(None, (self.writers.last(kind, stat, self.rules.tree.mode) for stat in self.stats))
        return max([*places, kind.place], key=self.writers.rank)
