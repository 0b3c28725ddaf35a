"""Plays the games that balance targets ask for, each batch once, and works out each case's figures."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations
from typing import NamedTuple

from rondel.rules.metrics import WIN_RATE, Case, Run, Target
from rondel_tools.lab.choosing import ANY
from rondel_tools.lab.intervals import Estimate, Mean, Share, median, paired_rates, ratio, wilson
from rondel_tools.lab.jobs import Job, Setup, prepare
from rondel_tools.lab.playing import FAILED, Record
from rondel_tools.lab.ranking import Ranking, exploring, name_of, pilot_games
from rondel_tools.lab.summary import mean_of
from rondel_tools.lab.workers import Workers


class Measured(NamedTuple):
    """One case's figures: one, or else one for each option or each `by` value. With none, it could not be measured."""

    figures: dict[str, Estimate]
    runs: int
    failed: int
    failure: str  # the first one's cause


class _Source(NamedTuple):
    job: Job
    ranked: tuple[str, ...]  # the tags to explore, if any
    seed: int


class _Game(NamedTuple):
    """The little that targets need of one game."""

    figures: dict[str, float]
    parts: dict[str, Counter[str]]  # by metric, its amounts by `by` value
    values: dict[str, Counter[float]]  # by metric, how often each single amount came
    failure: str | None


@dataclass
class _Batch:
    lengths: set[int] = field(default_factory=set)  # each target takes so many games from the start
    statistics: set[tuple[str, str]] = field(default_factory=set)  # with the metric of each
    games: list[_Game] | None = None
    ranked: dict[int, dict[str, dict[str, Estimate]]] = field(default_factory=dict)  # by length, statistic and option


def job_for(run: Run, job: Job) -> Job:
    job = replace(job, profile="{}") if run.profile == "new" else job
    job = replace(job, bot=run.bot, scenario=run.scenario, blind=run.blind, opening=run.do)
    return replace(job, map=run.map or job.map, mode=run.mode or job.mode)


class Batches:
    """The games of some targets. Each batch is played when it is first needed."""

    def __init__(self, job: Job, targets: Sequence[Target]) -> None:
        self._job = job
        self._batches: defaultdict[_Source, _Batch] = defaultdict(_Batch)
        for target in targets:
            for run in (run for case in target.cases for run in case.runs):
                batch = self._batches[self._source(target, run)]
                batch.lengths.add(target.runs)
                batch.statistics.add((target.statistic, run.metric))

    @property
    def games(self) -> int:
        lengths = ((max(batch.lengths), source.ranked) for source, batch in self._batches.items())
        return sum(length + (pilot_games(length) if ranked else 0) for length, ranked in lengths)

    def measure(self, workers: Workers, target: Target, case: Case) -> Measured:
        sources = [self._source(target, run) for run in case.runs]
        batches = [self._played(workers, source) for source in sources]
        played = [(batch.games or [])[: target.runs] for batch in batches]
        runs, metric = min(map(len, played)), case.runs[0].metric
        failures = [game.failure for games in played for game in games if game.failure is not None]
        if not runs:
            figures = {}
        elif sources[0].ranked:
            figures = batches[0].ranked[runs][target.statistic]
        elif target.statistic == "share":
            figures = _shares([game.parts[metric] for game in played[0]])
        elif target.statistic == "median":
            figures = _alone(median([game.values[metric] for game in played[0]]))
        else:
            sides = zip(sources, case.runs, played, strict=True)
            series = [_Series(prepare(source.job), run.metric, games[:runs]) for source, run, games in sides]
            figures = _alone(_related(target.relation, series))
        return Measured(figures, runs, len(failures), next(iter(failures), ""))

    def _source(self, target: Target, run: Run) -> _Source:
        job = job_for(run, self._job)
        metric = prepare(self._job).metrics.by_id.get(run.metric)
        return _Source(job, metric.actions if metric else (), target.seed)

    def _played(self, workers: Workers, source: _Source) -> _Batch:
        batch, job = self._batches[source], source.job
        if batch.games is None:
            seeds, ranking = range(source.seed, source.seed + max(batch.lengths)), Ranking()
            batch.games = []
            for record in workers.play(exploring(workers, job, source.ranked, seeds) if source.ranked else job, seeds):
                batch.games.append(_kept(record, batch.statistics))
                ranking.add(record)
                if len(batch.games) in batch.lengths:
                    batch.ranked[len(batch.games)] = _ranked(ranking)
            batch.ranked[len(batch.games)] = _ranked(ranking)  # in case of Ctrl+C
        return batch


def _kept(record: Record, statistics: set[tuple[str, str]]) -> _Game:
    figures = {metric: record.figures[metric] for _, metric in statistics if metric in record.figures}
    game = _Game(figures, {}, {}, record.cause if record.outcome == FAILED else None)
    for statistic, metric in statistics:
        if statistic == "share":
            amounts = record.seen.amounts.items()
            game.parts[metric] = Counter(
                {by: sum_ for (name, by, used), sum_ in amounts if name == metric and not used}
            )
        elif statistic == "median":
            game.values[metric] = record.seen.values.get(
                metric, Counter([figures[metric]] if metric in figures else [])
            )
    return game


def _ranked(ranking: Ranking) -> dict[str, dict[str, Estimate]]:
    standings = {name_of(key): standing for key, standing in sorted(ranking.standings.items()) if key[1] != ANY}
    return {
        "taken": {name: each.take_rate.estimate() for name, each in standings.items() if each.take_rate.whole},
        "effect": {name: effect for name, each in standings.items() if (effect := each.effect())},
    }


def _alone(estimate: Estimate | None) -> dict[str, Estimate]:
    return {"": estimate} if estimate else {}


def _shares(games: Sequence[Counter[str]]) -> dict[str, Estimate]:
    shares = {part: Share() for part in sorted({part for game in games for part in game})}
    for game in games:
        whole = game.total()
        for part, share in shares.items():
            share.add(game[part], whole)
    return {part: share.estimate() for part, share in shares.items() if share.whole}


class _Series:
    """One figure of one run, seed by seed."""

    def __init__(self, setup: Setup, metric: str, games: Sequence[_Game]) -> None:
        self.is_rate = metric == WIN_RATE
        self.values = [game.figures.get(metric) for game in games]
        mean = Mean(value for value in self.values if value is not None)
        rate = wilson(round(mean.value * mean.count), mean.count) if self.is_rate else None
        self.estimate = (rate or mean_of(setup, metric, mean)) if mean.count else None

    def pairs(self, other: _Series) -> Iterator[tuple[float, float]]:
        return ((a, b) for a, b in zip(self.values, other.values, strict=True) if a is not None and b is not None)

    def minus(self, other: _Series) -> Estimate:
        changes = [a - b for a, b in self.pairs(other)]
        if self.is_rate and other.is_rate:
            return paired_rates(changes.count(1), changes.count(-1), len(changes))
        return Mean(changes).estimate()


def _related(relation: str, series: Sequence[_Series]) -> Estimate | None:
    estimates = [each.estimate for each in series if each.estimate]
    if len(estimates) < len(series):
        return None
    if relation == "minus":
        return series[0].minus(series[1])
    if relation == "over":
        return ratio(estimates[0], estimates[1], list(series[0].pairs(series[1])))
    if relation == "spread":
        gaps = [one.minus(other) for one, other in permutations(series, 2)]
        return Estimate(max(gap.value for gap in gaps), max(0, *(gap.low for gap in gaps)), max(g.high for g in gaps))
    return estimates[0]
