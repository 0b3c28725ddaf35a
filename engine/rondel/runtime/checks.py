"""Runs the checks that packs declare over kinds of thing. Passes are cached until their inputs change."""

from __future__ import annotations

from collections.abc import Hashable, Sequence, Sized
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NoReturn, TypeVar

from rondel import limits
from rondel.analysis.analysis import Analysis
from rondel.analysis.lints.overrides import overrides_in
from rondel.analysis.writers import last_writer
from rondel.errors import ScriptFault
from rondel.language import types as t
from rondel.language.signatures import Ref
from rondel.packs.tree import Entry
from rondel.rules.checks import Check
from rondel.rules.model import Kind
from rondel.rules.reader import Analysed
from rondel.rules.stats import read_stats
from rondel.runtime.builtins import BUILTINS
from rondel.runtime.failures import SCRIPT_FAILURES, explained, failing_places
from rondel.runtime.linker import Linker
from rondel.runtime.ruleset import by_tag
from rondel.source.diagnostics import Diagnostic, FailsCheck
from rondel.source.memo import Memo
from rondel.source.nodes import Map
from rondel.source.report import Report
from rondel.source.spans import Place

S = TypeVar("S", bound=Sized)
_Verdict = tuple[str, str] | None  # a warning and its hint


class _BeforePlay:
    """What a check's scripts get in place of a runtime: the kinds and a budget."""

    memo = None

    def __init__(self, linker: Linker) -> None:
        self.linker, self.ruleset, self.fuel = linker, self, limits.STEPS_PER_ACTION

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        return {each.id: self.linker.resolve(Ref("kind", each.id)) for each in self.linker.analysis.symbols_in("kind")}

    @cached_property
    def kinds_by_tag(self) -> dict[str, list[Kind]]:
        return by_tag(self.kinds.values())

    def spend(self, steps: int) -> None:
        self.fuel -= steps
        if self.fuel < 0:
            raise ScriptFault(f"It took more than {limits.STEPS_PER_ACTION:,} steps.")

    def walk(self, items: S, cost: int = 1) -> S:
        self.spend(len(items) * cost)
        return items

    def __getattr__(self, name: str) -> NoReturn:
        raise ScriptFault("It runs before any game, so it can read only kinds, tables and tuning values.")


def run_checks(modes: Sequence[Analysis], reachable: frozenset[str], memo: Memo, report: Report) -> None:
    """Runs every check, warning of a kind only in the first mode where it fails. The analyses must have no error."""
    warned: set[tuple[str, str]] = set()
    current = set[Analysed]().union(*(analysis.results_in("kind") for analysis in modes))
    for analysis in modes:
        linker = Linker(analysis, BUILTINS)
        for entry in analysis.tree.of("check"):
            run = _Run(entry, linker, report, warned)
            passed = memo.get(report, _none_yet, _grounds(analysis, entry), reachable)
            if len(passed) > 2 * len(current):  # so that edited kinds do not pile up
                passed &= current
            try:
                run.over_kinds(passed, reachable)
                run.over_maps()
            except SCRIPT_FAILURES as error:
                place, cause = [*failing_places(error), entry.place][0], explained(error)[0]
                report.error("bad-check", place, f"The check '{entry.id}' failed to run. {cause}")


def _none_yet(*_: object) -> set[Analysed]:
    """Returns an empty set, which the memo keeps and the caller fills with the kinds that passed a check."""
    return set()


def _grounds(analysis: Analysis, check: Entry) -> frozenset[Hashable]:
    """Returns a check's cache key: everything that its scripts can read, apart from the kind being checked."""
    entries, reads_other_kinds = [check], False
    for entry in entries:
        for target in {reference.target for result in analysis.results_of(entry) for reference in result.references}:
            symbol = analysis.find(target)
            stat = analysis.signature(symbol) if symbol and target.namespace == "stat" else None
            type_ = stat.type if stat else t.NUMBER
            reads_other_kinds |= target.namespace in ("loot", "listed tag") or (type_.item or type_).may_be_none
            if symbol and symbol.owner and symbol.entry and symbol.entry not in entries:
                entries.append(symbol.entry)
    others = map(analysis.results_in, ("kind", "loot", "status", "action", "curve", "map") * reads_other_kinds)
    return frozenset([check, *(result for entry in entries[1:] for result in analysis.results_of(entry))]).union(
        *others
    )


@dataclass
class _Run:
    """One check in one mode."""

    entry: Entry
    linker: Linker
    report: Report
    warned: set[tuple[str, str]]  # checks and kinds, by id

    def __post_init__(self) -> None:
        self.tags = {tag.text for tag in self.entry.node.scalars("of")}
        self.stats, self.tree = [stat.text for stat in self.entry.node.scalars("stats")], self.linker.analysis.tree
        self.check: Check = self.linker.link(self.linker.analysis.result(self.entry).value)
        self.runtime = _BeforePlay(self.linker)

    def over_kinds(self, passed: set[Analysed], reachable: frozenset[str]) -> None:
        analysis = self.linker.analysis
        kinds, tagged = analysis.results_in("kind"), [analysis.symbols.bearers(tag) for tag in self.tags]
        is_narrow = 0 < sum(map(len, tagged)) < len(kinds) - len(passed)
        wanted = (
            kinds.keys() & {analysis.result(each) for some in tagged for each in some} if is_narrow else kinds.keys()
        )
        for result in wanted - passed:
            kind = kinds[result]
            if not (verdict := self._concerns(kind) and self._verdict(self._linked(kind), kind.id in reachable)):
                passed.add(result)
            elif (self.entry.id, kind.id) not in self.warned:
                self.warned.add((self.entry.id, kind.id))
                places = filter(None, (last_writer(self.tree, kind, stat) for stat in self.stats))
                self._warn(kind, verdict, max([*places, kind.place], key=self.tree.rank))

    def over_maps(self) -> None:
        """Runs the check on each kind that a map places with its own values for the check's stats."""
        for _, kind, written in overrides_in(self.linker.analysis) if self.stats else ():
            places = [written.entries[stat].place for stat in self.stats if stat in written]
            if places and self._concerns(kind) and (self.entry.id, kind.id) not in self.warned:
                self.runtime = _BeforePlay(self.linker)  # or a map with many such things would use up the budget
                if verdict := self._verdict(self._placed(kind, written), True):
                    self._warn(kind, verdict, places[0])

    def _linked(self, kind: Entry) -> Kind:
        linked: Kind = self.linker.resolve(Ref("kind", kind.id))
        return linked

    def _placed(self, kind: Entry, written: Map) -> Kind:
        placed = replace(self._linked(kind), slots=list(self._linked(kind).slots))
        for stat, value in self.linker.link(
            self.linker.analysis.read(kind, lambda reader: read_stats(reader, written)).value
        ):
            placed.slots[stat.index] = value
        return placed

    def _concerns(self, kind: Entry) -> bool:
        is_waived = any(each.text.replace("-", "_") == self.entry.id for each in kind.node.scalars("waive"))
        return not (kind.abstract or is_waived) and (not self.tags or not self.tags.isdisjoint(kind.tags))

    def _verdict(self, kind: Kind, is_reachable: bool) -> _Verdict:
        (when, that, warning, hint), given = self.check, (self.runtime, kind, is_reachable)
        if (when is None or when(*given)) and not that(*given):
            return warning(*given), hint(*given) if hint else ""
        return None

    def _warn(self, kind: Entry, verdict: tuple[str, str], place: Place) -> None:
        hint = f"{verdict[1]} If it is meant, add to {kind.path}: waive: [{self.entry.id}]".strip()
        code, facts = self.entry.id.replace("_", "-"), FailsCheck(self.entry.id, (kind.section, kind.id))
        self.report.add(Diagnostic("warning", code, place, verdict[0], hint, facts=facts))
