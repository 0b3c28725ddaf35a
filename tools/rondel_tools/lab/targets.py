"""Checks the targets that packs state under `balance`."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rondel import ContentError, RondelError
from rondel.analysis.lints.lab import usable_targets
from rondel.loader import find_packs
from rondel.packs.expansions import without_bases
from rondel.packs.order import find_pack
from rondel.rules.metrics import WIN_RATE, Case, Run, Target
from rondel.shipped import shipped_packs
from rondel.source.report import Report
from rondel.source.spelling import suggestion
from rondel_tools.lab.findings import Data
from rondel_tools.lab.intervals import Estimate
from rondel_tools.lab.jobs import Job, bundle, prepare
from rondel_tools.lab.measuring import Batches, Measured, job_for
from rondel_tools.lab.playing import FAILED
from rondel_tools.lab.summary import Summary
from rondel_tools.lab.wording import interval, number
from rondel_tools.lab.workers import Workers
from rondel_tools.output import complain, counted, tell

_PARTS_SHOWN = 6


class Check(NamedTuple):
    """One case of a target, measured."""

    target: Target
    case: Case
    measured: Measured

    @property
    def bounds(self) -> tuple[float, float]:
        lowest, highest = self.target.lowest, self.target.highest
        return -math.inf if lowest is None else lowest, math.inf if highest is None else highest

    @property
    def unit(self) -> str:
        return WIN_RATE if self.target.is_in_percent(self.case) else ""

    def outside(self, value: float) -> float:
        """How far a value lies beyond the nearer bound. It is not above 0 for one within them."""
        return round(max(self.bounds[0] - value, value - self.bounds[1]), 9)

    @property
    def parts(self) -> list[tuple[str, Estimate]]:
        """The figures, the worst first."""
        return sorted(self.measured.figures.items(), key=lambda part: -self.outside(part[1].value))

    @property
    def met(self) -> bool:
        return bool(self.parts) and not self.measured.failed and self.outside(self.parts[0][1].value) <= 0

    @property
    def sure(self) -> bool:
        """Whether more games are unlikely to change `met`: every interval lies inside, or one lies wholly outside."""
        (lowest, highest), estimates = self.bounds, self.measured.figures.values()
        if self.met:
            return all(lowest <= round(each.low, 9) and round(each.high, 9) <= highest for each in estimates)
        return not estimates or any(each.high <= lowest or each.low >= highest for each in estimates)

    @property
    def label(self) -> str:
        run = self.case.runs[0]
        return ", ".join(_named(key, getattr(run, key)) for key in self.case.varied if key not in ("bot", "metric"))

    @property
    def subject(self) -> str:
        target, (first, *others) = self.target, self.case.runs
        keys = [key for key in Run._fields if any(getattr(run, key) != getattr(first, key) for run in others)]
        sides = [", ".join(_named(key, getattr(run, key)) for key in keys) for run in self.case.runs]
        what = f"{first.bot}'s {first.metric}"
        if target.relation == "spread":
            return f"the spread of {what} among {' / '.join(sides)}:"
        if target.relation:
            return f"{what} {target.relation} {others[0].metric if keys == ['metric'] else f'that with {sides[1]}'}:"
        return what if target.statistic == "mean" else f"{what}, {target.statistic}:"

    @property
    def wanted(self) -> str:
        target = self.target
        low, high = (number(bound, self.unit) for bound in (target.lowest, target.highest))
        both = f"{low} to {high}" if target.lowest is not None else f"at most {high}"
        return both if target.highest is not None else f"at least {low}"

    @property
    def found(self) -> str:
        """The figure; or else those that lie outside, or the one nearest to a bound."""
        parts = self.parts
        if not parts:
            return "could not be measured"
        missed = [part for part in parts if self.outside(part[1].value) > 0]
        shown = (missed or parts[:1])[:_PARTS_SHOWN]
        told = ", ".join(f"{name} {interval(each.as_json(), self.unit)}".lstrip() for name, each in shown)
        if not parts[0][0]:
            return told
        return f"{len(missed)} of {len(parts)} outside, {'led by' if missed else 'the nearest being'} {told}"

    def as_json(self) -> Data:
        run, measured, parts = self.case.runs[0], self.measured, self.parts
        told = {"id": self.target.id, "bot": run.bot, "metric": run.metric, "case": self.label, "runs": measured.runs}
        told |= {"met": self.met, "sure": self.sure, "failed": measured.failed}
        told |= {"min": self.target.lowest, "max": self.target.highest}
        told |= (parts[0][1] if parts else Estimate(0, -math.inf, math.inf)).as_json()
        return told | {"parts": {name: each.as_json() for name, each in parts if name}}

    def __str__(self) -> str:
        measured, case = self.measured, f" [{self.label}]" if self.label else ""
        doubt = "" if self.sure else " More runs could tell otherwise."
        failures = f" {counted(measured.failed, 'game')} failed: {next(iter(measured.failure.splitlines()), '')}"
        return (
            f"{'ok    ' if self.met else 'MISSED'} {self.target.id}{case}: {self.subject} {self.found} "
            f"in {counted(measured.runs, 'game')}; wanted {self.wanted}.{failures if measured.failed else doubt}"
        )


def _named(key: str, value: str | tuple[str, ...] | None) -> str:
    words = " and ".join(value) if isinstance(value, tuple) else value
    return f"no {key}" if not words else words if key == "do" else f"{key} {words}"


class Result(NamedTuple):
    target: Target
    checks: list[Check]

    @property
    def runs(self) -> int:
        return min(check.measured.runs for check in self.checks)

    @property
    def met(self) -> bool:
        return all(check.met for check in self.checks)

    @property
    def sure(self) -> bool:
        sure = [check.sure for check in self.checks if check.met == self.met]
        return all(sure) if self.met else any(sure)

    def as_json(self) -> Data:
        """The first case that is missed, or else the first, gives the figures."""
        cases = [check.as_json() for check in self.checks]
        shown = min(cases, key=lambda case: case["met"])
        return {**shown, "sure": self.sure, "cases": cases}

    def __str__(self) -> str:
        return "\n".join(map(str, self.checks))


def targets_of(job: Job) -> list[Target]:
    setup, report = prepare(job), Report()
    targets = usable_targets(setup.ruleset.analysis, setup.metrics, report)
    if report.failed:
        raise ContentError(report.diagnostics)
    return targets


def in_force(targets: Sequence[Target], job: Job) -> list[Target]:
    """Leaves out those of an expansion's base game, which are about other rules."""
    packs = without_bases(prepare(job).rules.packs)
    return [target for target in targets if target.pack in packs]


def jobs_for(target: Target, job: Job) -> list[Job]:
    return list(dict.fromkeys(job_for(run, job) for case in target.cases for run in case.runs))


def games_for(job: Job, targets: Sequence[Target]) -> int:
    return Batches(job, targets).games


def measure(workers: Workers, job: Job, targets: Sequence[Target]) -> list[Result]:
    return list(_results(workers, job, targets))


def _results(workers: Workers, job: Job, targets: Sequence[Target]) -> Iterator[Result]:
    batches = Batches(job, targets)
    for target in targets:
        yield Result(target, [Check(target, case, batches.measure(workers, target, case)) for case in target.cases])


def bands(summary: Summary) -> list[Check]:
    """The cases that these very games can judge: those about a mean of the same bot, start and mode."""
    setup, checks = summary.setup, []
    plain = replace(setup.job, map=None, mode=None, profile="null")
    for target in in_force(usable_targets(setup.ruleset.analysis, setup.metrics, Report()), setup.job):
        for case in target.cases if target.statistic == "mean" and not target.relation else ():
            run = case.runs[0]
            is_same_start = run.scenario or (run.map or setup.ruleset.default_map.id) == setup.map
            is_same_mode = run.scenario or (run.mode or next(iter(setup.rules.content.modes), None)) == setup.rules.mode
            wanted = replace(job_for(run, plain), map=setup.job.map, mode=setup.job.mode)
            if is_same_start and is_same_mode and wanted == replace(setup.job, bot=setup.bot):
                figures = {"": summary.estimate(run.metric)} if summary.means[run.metric].count else {}
                cause = next((cause for outcome, cause in summary.troubles if outcome == FAILED), "")
                checks.append(Check(target, case, Measured(figures, summary.runs, summary.outcomes[FAILED], cause)))
    return checks


def chosen(targets: Sequence[Target], ids: Sequence[str], runs: int | None, seed: int | None) -> list[Target]:
    """The targets with these ids, or with none named all, and with any runs and seed in place of their own."""
    known = {target.id: target for target in targets}
    for name in ids:
        if name not in known:
            raise RondelError(f"There is no balance target '{name}'. {suggestion(name, known)}")
    wanted = [known[name] for name in dict.fromkeys(ids)] or targets
    return [replace(each, runs=runs or each.runs, seed=each.seed if seed is None else seed) for each in wanted]


def check_packs(
    names: Sequence[str],
    ids: Sequence[str] = (),
    runs: int | None = None,
    seed: int | None = None,
    jobs: int | None = None,
) -> int:
    """Plays and prints the named packs' own targets, or with none named each shipped pack's. Gives the exit status."""
    own = [_own_targets(group) for group in ([names] if names else [[name] for name in shipped_packs()])]
    wanted = {target.id for target in chosen([each for _, targets in own for each in targets], ids, runs, seed)}
    work = [(job, chosen([each for each in targets if each.id in wanted], (), runs, seed)) for job, targets in own]
    verdicts: Counter[bool] = Counter()
    with Workers(jobs) as workers:
        workers.expect(sum(games_for(job, targets) for job, targets in work))
        for result in (result for job, targets in work for result in _results(workers, job, targets) if result.runs):
            verdicts[result.met] += 1
            with workers.bar_aside():
                tell(str(result))
    if workers.interrupted:
        complain("Interrupted. What is above covers the games that were finished.")
    elif not verdicts:
        complain("There are no balance targets to check.")
    tell(f"{counted(verdicts[True], 'target')} met, {verdicts[False]} missed")
    return workers.status or int(bool(verdicts[False]))


def _own_targets(names: Sequence[str]) -> tuple[Job, list[Target]]:
    packs = find_packs(names, Report())
    job, named = Job(bundle(packs)), {pack.id for name in names if (pack := find_pack(name, Report()))}
    if not any(pack.is_game for pack in packs):
        return job, []
    targets = [target for target in targets_of(job) if target.pack in named]
    for path, fault in prepare(job).metrics.left_out.items():
        if path.startswith("balance.") and fault.place.source.pack in named:
            complain(f"{path} is left out: {fault.message}")
    return job, targets
