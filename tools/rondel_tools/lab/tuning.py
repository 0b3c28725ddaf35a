"""Searches for the smallest change that meets some targets. Every trial plays the same seeds, so only values differ."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import optuna

from rondel import ContentError
from rondel.rules.metrics import Target
from rondel_tools.lab.jobs import Job
from rondel_tools.lab.knobs import Knob, settings_for
from rondel_tools.lab.targets import Check, Result, games_for, measure
from rondel_tools.lab.workers import Workers

Values = tuple[float, ...]
_SHARE_FOR_REFINING = 1 / 3


class Trial(NamedTuple):
    values: Values
    results: list[Result]
    change: float  # the mean of each value's move, as a share of its bounds
    miss: float

    @property
    def met(self) -> bool:
        return bool(self.results) and all(result.met for result in self.results)

    @property
    def cost(self) -> float:
        """The value to minimise. Any trial that clears the targets costs less than any that does not."""
        return 1 + self.miss if self.miss else self.change / (1 + self.change)


def _miss(check: Check) -> float:
    """Returns the distance outside the target's bounds, narrowed by a margin so that tuned values pass reliably."""
    if check.measured.failed or not check.measured.figures:
        return 10
    (lowest, highest), misses = check.bounds, []
    most = (highest - lowest) / 3
    for value, low, high in check.measured.figures.values():
        above, below = (min(reach, most) if math.isfinite(reach) else 0 for reach in (value - low, high - value))
        misses.append(max(lowest + above - value, value - highest + below, 0))
    scale = 1 if check.unit else max(abs(bound) for bound in check.bounds if math.isfinite(bound)) or 1
    return round(sum(misses) / scale, 9)


class Search:
    def __init__(self, workers: Workers, job: Job, knobs: Sequence[Knob], targets: Sequence[Target]) -> None:
        self.workers, self.job, self.knobs, self.targets = workers, job, knobs, targets
        self.trials: dict[Values, Trial] = {}
        self.start = tuple(knob.now for knob in knobs)
        self._games = games_for(job, targets)
        self._most = 0

    def run(self, most_trials: int) -> None:
        self._most = most_trials
        self.workers.expect(most_trials * self._games)
        present = self._try(self.start)
        if present and not present.met:
            self._explore(most_trials - int(most_trials * _SHARE_FOR_REFINING))
            self._refine()
            self._explore(most_trials)
        self.workers.expect((len(self.trials) - most_trials) * self._games)

    def ranked(self) -> list[Trial]:
        return sorted(self.trials.values(), key=lambda trial: (not trial.met, trial.cost, trial.change))

    def _try(self, values: Values) -> Trial | None:
        """Runs a trial, or returns its cached result. None once the trials are used up, or after Ctrl+C."""
        if values not in self.trials and len(self.trials) < self._most and not self.workers.interrupted:
            moves = (abs(value - k.now) / float(k.high - k.low) for k, value in zip(self.knobs, values, strict=True))
            try:
                results = measure(self.workers, self.job.changed(settings_for(self.knobs, values)), self.targets)
            except ContentError:  # the rules refuse these values together
                results = []
            if not self.workers.interrupted:
                miss = sum(_miss(check) for result in results for check in result.checks) if results else 100
                self.trials[values] = Trial(values, results, sum(moves) / len(values), miss)
        return self.trials.get(values)

    def _explore(self, until: int) -> None:
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=len(self.trials), n_startup_trials=6))
        for notches in ([0] * len(self.knobs), [knob.last for knob in self.knobs]):
            study.enqueue_trial({knob.path: notch for knob, notch in zip(self.knobs, notches, strict=True)})
        for trial in self.trials.values():
            pairs = zip(self.knobs, trial.values, strict=True)
            study.enqueue_trial({knob.path: knob.nearest(value) for knob, value in pairs})
        points, suggested = math.prod(knob.last + 1 for knob in self.knobs), set[Values]()
        for _ in range(until * 5):  # it may suggest a point again, which costs no games
            asked = study.ask()
            values = tuple(knob.at(asked.suggest_int(knob.path, 0, knob.last)) for knob in self.knobs)
            if len(self.trials) >= until or (tried := self._try(values)) is None:
                return
            study.tell(asked, tried.cost)
            suggested.add(values)
            if len(suggested) == points:
                return

    def _refine(self) -> None:
        """Moves the best trial's values back toward the current ones: fully if possible, or else by bisection."""
        for index, knob in enumerate(self.knobs):
            if knob.low <= knob.now <= knob.high:
                self._improves(index, knob.now)
        for index, knob in enumerate(self.knobs):
            bad = knob.now
            while (best := self.ranked()[0]).met and best.values[index] != knob.now:
                middle = knob.at(knob.nearest((bad + best.values[index]) / 2))
                if middle in (bad, best.values[index]):
                    break
                if not self._improves(index, middle):
                    bad = middle

    def _improves(self, index: int, value: float) -> bool:
        best = self.ranked()[0]
        tried = self._try((*best.values[:index], value, *best.values[index + 1 :])) if best.met else None
        return tried is self.ranked()[0]
