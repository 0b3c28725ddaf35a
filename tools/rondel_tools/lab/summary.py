"""Folds records into totals. No record is kept, so memory does not grow with the number of games."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from rondel.rules.metrics import WIN_RATE
from rondel.runtime.observer import Observations
from rondel.runtime.runtime import LOST, WON
from rondel_tools.lab.intervals import Estimate, Mean, Share, never_seen, wilson
from rondel_tools.lab.jobs import Setup
from rondel_tools.lab.playing import FAILED, Record

N = TypeVar("N", int, float)
_MOST_CAUSES = 100  # a message or an `ending` may differ in every game


class Loss(NamedTuple):
    cause: str
    time: int


def quantile(counts: Counter[N], share: float) -> N:
    left = counts.total() * share
    for value in sorted(counts):
        left -= counts[value]
        if left <= 0:
            break
    return value


def mean_of(setup: Setup, figure: str, mean: Mean) -> Estimate:
    """A total that was 0 in every game may only be rare. Unless it is a count, nothing says how large it could be."""
    metric, estimate = setup.metrics.by_id.get(figure), mean.estimate()
    if metric is None or metric.type not in ("sum", "gains", "losses"):
        return estimate
    is_a_count = metric.type == "sum" and metric.value is None
    if mean.count and not (mean.value or mean.squares):
        return never_seen(mean.count, 1 if is_a_count else math.inf)
    return estimate._replace(low=max(0, estimate.low)) if is_a_count or metric.stat else estimate


class Summary:
    def __init__(self, setup: Setup, records: Iterable[Record] = ()) -> None:
        self.setup = setup
        self.runs = 0
        self.first_seed = 0
        self.outcomes: Counter[str] = Counter()
        self.means: defaultdict[str, Mean] = defaultdict(Mean)
        self.losses: Counter[Loss] = Counter()
        self.ends: Counter[int] = Counter()  # of every game, by time
        self.troubles: Counter[tuple[str, str]] = Counter()  # by outcome and cause
        self.seed_of: dict[tuple[str, int] | tuple[str, str], int] = {}  # the first with each loss or trouble
        self.gauges: defaultdict[str, defaultdict[int, Counter[float]]] = defaultdict(lambda: defaultdict(Counter))
        self.seen = Observations()
        self.cells: defaultdict[tuple[str, str, str], Share] = defaultdict(Share)  # of the tables, with their totals
        self.unruled: Counter[str] = Counter()
        self.blinded: Counter[str] = Counter()
        # By whether the game was won: each gauge at each time, and each total over the game's length.
        self.gauges_if: defaultdict[tuple[bool, str, int], Mean] = defaultdict(Mean)
        self.paces_if: defaultdict[tuple[bool, str], Share] = defaultdict(Share)
        self._tabled = {metric.id for metric in setup.metrics.of("sum") if metric.using}
        self._causes: set[str] = set()
        for record in records:
            self.add(record)

    def add(self, record: Record) -> None:
        self.first_seed = self.first_seed if self.runs else record.seed
        self.runs += 1
        self.outcomes[record.outcome] += 1
        self.ends[record.time] += 1
        for name, value in record.figures.items():
            self.means[name].add(value)
        if len(self._causes) < _MOST_CAUSES:
            self._causes.add(record.cause)
        cause = record.cause if record.cause in self._causes else "other causes"
        if record.outcome == LOST:
            self.losses[Loss(cause, record.time)] += 1
            self.seed_of.setdefault(Loss(cause, record.time), record.seed)
        elif record.outcome != WON:
            self.troubles[record.outcome, cause] += 1
            self.seed_of.setdefault((record.outcome, cause), record.seed)
        self.unruled.update(record.choices.unruled)
        self.blinded.update(record.choices.blinded)
        if record.outcome in (WON, LOST):
            self._add_by_outcome(record)
        if record.outcome != FAILED:
            self.seen.add(record.seen)
            for cell, times in record.seen.times.items():
                if cell[0] in self._tabled:
                    self.cells[cell].add(record.seen.amounts[cell], times)
            for time, values in record.samples.items():
                for name, value in values.items():
                    self.gauges[name][time][float(f"{value:.3g}")] += 1

    def _add_by_outcome(self, record: Record) -> None:
        is_won = record.outcome == WON
        for time, values in record.samples.items():
            for name, value in values.items():
                self.gauges_if[is_won, name, time].add(value)
        for metric in self.setup.metrics.of("sum", "gains", "losses"):
            self.paces_if[is_won, metric.id].add(record.figures[metric.id], record.figures.get(self.setup.clock, 0))

    def estimate(self, figure: str) -> Estimate:
        if figure == WIN_RATE:
            return wilson(self.outcomes[WON], self.runs)
        return mean_of(self.setup, figure, self.means[figure])

    def losses_by_cause(self) -> Counter[str]:
        causes: Counter[str] = Counter()
        for loss, count in self.losses.items():
            causes[loss.cause] += count
        return causes

    def typical_loss(self) -> Loss | None:
        """Returns the commonest cause of loss with its median time, or None if no game was lost."""
        for cause, _ in self.losses_by_cause().most_common(1):
            times = Counter({loss.time: count for loss, count in self.losses.items() if loss.cause == cause})
            return Loss(cause, quantile(times, 0.5))
        return None
