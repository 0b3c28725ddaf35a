"""Finds the scenarios and balance targets that hold before a change and not after it, for `apply` and `tune`."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from rondel import ContentError, RondelError, Rules
from rondel.packs.expansions import without_bases
from rondel.packs.tree import Entry
from rondel.play.scenarios import run_scenario
from rondel.rules.metrics import Target
from rondel.source.diagnostics import Diagnostic
from rondel.validation import validate_rules
from rondel_tools.lab.jobs import Job, prepare
from rondel_tools.lab.targets import Check, Result, games_for, in_force, measure, targets_of
from rondel_tools.lab.workers import Workers
from rondel_tools.output import complain, counted

Scenarios = dict[str, tuple[Rules, Entry]]
_WORTH_A_WORD = 200  # games


def as_tested(rules: Rules) -> Scenarios:
    """Each scenario with the packs that `rondel test` gives it."""
    return {entry.id: (own, entry) for own, entry in validate_rules(rules, without_bases(rules.packs)).unlinked}


def with_all_packs(rules: Rules) -> Scenarios:
    """Each scenario with every loaded pack, since the change is still in a mod."""
    rules, packs = rules.of_packs(rules.packs), without_bases(rules.packs)
    entries = rules.analysis().tree.of("scenario")
    return {entry.id: (rules, entry) for entry in entries if not entry.abstract and entry.place.source.pack in packs}


@dataclass
class Breakage:
    """What is played after the change is played before it only if it fails."""

    before: Job
    after: Job
    scenarios: dict[str, Diagnostic] = field(default_factory=dict)
    targets: list[tuple[Result | None, Result]] = field(default_factory=list)  # before, if it was there, and after
    failed_before: list[str] = field(default_factory=list)
    unplayed: list[str] = field(default_factory=list)  # the targets that Ctrl+C cut off
    scenario_count: int = 0
    target_count: int = 0

    def play_scenarios(self, scenarios_of: Callable[[Rules], Scenarios]) -> None:
        now = scenarios_of(prepare(self.after).rules)
        failures = {name: failure for name, pair in now.items() if (failure := _failure(*pair))}
        earlier = scenarios_of(prepare(self.before).rules) if failures else {}
        self.scenario_count = len(now)
        for name, failure in failures.items():
            if name in earlier and _failure(*earlier[name]):
                self.failed_before.append(name)
            else:
                self.scenarios[name] = failure

    def play_targets(self, workers: Workers, runs: int | None, left_out: Collection[str] = ()) -> None:
        earlier, now = (_targets(job, runs, left_out) for job in (self.before, self.after))
        if (games := games_for(self.after, list(now.values()))) > _WORTH_A_WORD:
            complain(f"Playing up to {games:,} games for {counted(len(now), 'target')}. Ctrl+C skips the rest.")
        workers.expect(games)
        results = measure(workers, self.after, list(now.values()))
        whole = [result for result in results if result.runs >= result.target.runs or not workers.interrupted]
        missed = [earlier[each.target.id] for each in whole if not each.met and each.target.id in earlier]
        workers.expect(games_for(self.before, missed))
        was = {result.target.id: result for result in measure(workers, self.before, missed)}
        for result in results:
            name, old = result.target.id, was.get(result.target.id)
            if result not in whole or (old and old.runs < old.target.runs and workers.interrupted):
                self.unplayed.append(name)
                continue
            self.target_count += 1
            if _newly_missed(old, result):
                self.targets.append((old, result))
            elif not result.met:
                self.failed_before.append(name)

    def as_json(self) -> dict[str, Any]:
        scenarios = [{"id": name, "message": failure.message} for name, failure in self.scenarios.items()]
        targets = [new.as_json() | {"before": old and old.as_json()} for old, new in self.targets]
        broken = {"scenarios": scenarios, "targets": targets}
        return broken | {"failed_before": self.failed_before, "unplayed": self.unplayed}

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        tried = (
            (len(self.scenarios), self.scenario_count, "scenario"),
            (len(self.targets), self.target_count, "target"),
        )
        counts = " and ".join(f"{broken or 'none'} of {counted(total, noun)}" for broken, total, noun in tried if total)
        if counts:
            yield f"The change breaks {counts}{':' if self.scenarios or self.targets else '.'}"
        for name, failure in self.scenarios.items():
            yield f"  FAILED {name}: {failure.message} ({failure.place})"
        for before, after in (pair for results in self.targets for pair in _newly_missed(*results)):
            yield f"  {after}"
            yield f"    Before: {before.found}." if before else "    It is new."
        if self.failed_before:
            yield f"These fail without it too: {', '.join(self.failed_before)}."
        if self.unplayed:
            yield f"These targets were skipped: {', '.join(self.unplayed)}."


def find_breakage(
    before: Job,
    after: Job,
    options: argparse.Namespace,
    scenarios_of: Callable[[Rules], Scenarios],
    left_out: Collection[str] = (),
) -> Breakage | None:
    """Plays what `--check` asks for. A fault in the packs' tests is no reason to stop the command."""
    if options.check == "none":
        return None
    found = Breakage(before, after)
    try:
        found.play_scenarios(scenarios_of)
        if options.check == "all":
            with Workers(options.jobs, vars(options).get("cluster")) as workers:
                found.play_targets(workers, options.runs, left_out)
    except RondelError as error:
        complain(f"{error}\n\nSo it is not known what else the change breaks.")
        return found if found.scenario_count else None
    return found


def _newly_missed(old: Result | None, new: Result) -> list[tuple[Check | None, Check]]:
    """Goes case by case, so that one that was missed already does not hide another."""
    earlier = {_case_of(check): check for check in old.checks} if old else {}
    pairs = ((earlier.get(_case_of(check)), check) for check in new.checks if not check.met)
    return [(before, after) for before, after in pairs if before is None or before.met]


def _case_of(check: Check) -> tuple[object, ...]:
    return tuple(getattr(check.case.runs[0], key) for key in check.case.varied)


def _targets(job: Job, runs: int | None, left_out: Collection[str]) -> dict[str, Target]:
    wanted = (target for target in in_force(targets_of(job), job) if target.id not in left_out)
    return {target.id: replace(target, runs=runs or target.runs) for target in wanted}


def _failure(rules: Rules, entry: Entry) -> Diagnostic | None:
    try:
        return run_scenario(rules.scenario(entry))
    except ContentError as error:
        return error.diagnostics[0]
