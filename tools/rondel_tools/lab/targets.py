"""Checks the targets that packs state under `balance`."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rondel import ContentError
from rondel.analysis.lints.lab import usable_targets
from rondel.loader import find_packs
from rondel.packs.order import find_pack
from rondel.rules.metrics import Target
from rondel.shipped import shipped_packs
from rondel.source.report import Report
from rondel_tools.lab.findings import Data
from rondel_tools.lab.intervals import Estimate
from rondel_tools.lab.jobs import Job, bundle, prepare
from rondel_tools.lab.playing import FAILED
from rondel_tools.lab.summary import Summary
from rondel_tools.lab.wording import interval, number, say_if_cut_short
from rondel_tools.lab.workers import Workers
from rondel_tools.output import complain, counted, tell


class Result(NamedTuple):
    target: Target
    estimate: Estimate
    runs: int
    failed: int
    measured: bool

    @property
    def bounds(self) -> tuple[float, float]:
        lowest, highest = self.target.lowest, self.target.highest
        return -math.inf if lowest is None else lowest, math.inf if highest is None else highest

    @property
    def met(self) -> bool:
        return self.measured and not self.failed and self.bounds[0] <= round(self.estimate.value, 9) <= self.bounds[1]

    @property
    def sure(self) -> bool:
        """Whether the whole interval is on one side of each bound."""
        return not any(self.estimate.low < bound < self.estimate.high for bound in self.bounds)

    def as_json(self) -> Data:
        told = {"id": self.target.id, "bot": self.target.bot, "metric": self.target.metric, "runs": self.runs}
        return told | {"met": self.met, "sure": self.sure, "failed": self.failed, **self.estimate.as_json()}

    def __str__(self) -> str:
        target = self.target
        low, high = (number(bound, target.metric) for bound in (target.lowest, target.highest))
        both = f"{low} to {high}" if target.lowest is not None else f"at most {high}"
        wanted = both if target.highest is not None else f"at least {low}"
        found = interval(self.estimate.as_json(), target.metric) if self.measured else "could not be measured"
        doubt = "" if self.sure else " More runs could tell otherwise."
        failures = f" A script failed in {counted(self.failed, 'game')}; `rondel sim` says where."
        return (
            f"{'ok    ' if self.met else 'MISSED'} {target.id}: {target.bot}'s {target.metric} {found} "
            f"in {counted(self.runs, 'game')}; wanted {wanted}.{failures if self.failed else doubt}"
        )


def targets_of(job: Job) -> list[Target]:
    setup, report = prepare(job), Report()
    targets = usable_targets(setup.ruleset.analysis, setup.metrics, report)
    if report.failed:
        raise ContentError(report.diagnostics)
    return targets


def job_for(target: Target, job: Job) -> Job:
    job = replace(job, profile="{}") if target.has_new_profile else job
    return replace(
        job, bot=target.bot, scenario=target.scenario, map=target.map or job.map, mode=target.mode or job.mode
    )


def measure(workers: Workers, job: Job, targets: Sequence[Target]) -> list[Result]:
    """Targets that ask for the same games share them."""
    played: dict[tuple[Job, range], Summary] = {}
    results = []
    for target in targets:
        games = (job_for(target, job), range(target.seed, target.seed + target.runs))
        if games in played:
            workers.expect(-target.runs)
        else:
            played[games] = Summary(prepare(games[0]), workers.play(*games))
        summary = played[games]
        measured = summary.means[target.metric].count > 0
        results.append(
            Result(target, summary.estimate(target.metric), summary.runs, summary.outcomes[FAILED], measured)
        )
    return results


def check_packs(names: Sequence[str]) -> int:
    """Plays and prints the named packs' own targets, or with none named each shipped pack's. Gives the exit status."""
    work = [_own_targets(group) for group in ([names] if names else [[name] for name in shipped_packs()])]
    with Workers() as workers:
        workers.expect(sum(target.runs for _, targets in work for target in targets))
        results = [result for job, targets in work for result in measure(workers, job, targets) if result.runs]
    say_if_cut_short(workers.interrupted)
    for result in results:
        tell(str(result))
    missed = sum(not result.met for result in results)
    if not results and not workers.interrupted:
        complain("There are no balance targets to check.")
    tell(f"{counted(len(results) - missed, 'target')} met, {missed} missed")
    return workers.status or int(bool(missed))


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
