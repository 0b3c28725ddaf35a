"""The story of a run, for the recap and the replay. It goes into saves, so it covers the run from its start."""

from __future__ import annotations

from typing import Any

from rondel.errors import RondelError, ScriptFault
from rondel.runtime.game import Game
from rondel.runtime.observer import Observer
from rondel.runtime.runtime import PLAYING
from rondel.runtime.snapshot import digest
from rondel.source.report import Report
from rondel.storage.notes import StoredChronicle
from rondel.storage.profiles import fitted


class Chronicle:
    def __init__(self, game: Game, stored: StoredChronicle | None = None) -> None:
        self.game = game
        self.metrics = game.runtime.ruleset.metrics(Report())
        recap = game.runtime.ruleset.interface.recap
        self.sum, self.gauge = (self.metrics.by_id.get(recap.get(key, "")) for key in ("sum", "gauge"))
        self.totals: dict[str, float] = {}  # the sum, by what it is split by
        self.series: dict[int, float] = {}  # the gauge at its lowest, by the clock
        self.origin, self.earlier_actions = game.origin, list[str]()
        self.profile = stored.profile if stored else game.runtime.first_profile
        self._observer: Observer | None = None
        if stored:
            self.totals, self.series = dict(stored.totals), dict(stored.series)
            self.origin, self.earlier_actions = stored.origin, stored.actions
        self.note()

    def stored(self) -> StoredChronicle:
        actions = [*self.earlier_actions, *self.game.history]
        return StoredChronicle(self.totals, self.series, self.origin, actions, self.profile)

    def note(self) -> None:
        """Call this after each action."""
        if not (self.sum or self.gauge):
            return
        runtime = self.game.runtime
        if self._observer is None or self._observer.runtime is not runtime:
            self._observer = Observer(runtime, self.metrics)
        observer, clock = self._observer, self.metrics.clock
        for (metric, by, using), amount in observer.seen.amounts.items():
            if self.sum and metric == self.sum.id and not using:
                self.totals[by] = self.totals.get(by, 0) + amount
        observer.seen.amounts.clear()
        if self.gauge and clock:
            time, value = observer.evaluate(clock, clock.value), observer.evaluate(self.gauge, self.gauge.value)
            if time is not None and value is not None:
                # A game that ends as the clock moves on has not begun that period.
                period = max(self.series, default=int(time)) if self.game.outcome != PLAYING else int(time)
                self.series[period] = min(value, self.series.get(period, value))

    def retell(self) -> None:
        """Rebuilds the totals and series by replaying the history, for a game played without a chronicle."""
        again = Chronicle(self._start(self.game.origin, listening=False))
        for action in self.game.history:
            again.game.act(action)
            again.note()
        self.totals, self.series = again.totals, again.series

    def replay(self) -> tuple[Game, list[str]]:
        """Returns a starting game and the actions to replay: the whole run, or since the last load if rules changed."""
        if self.earlier_actions and self._earlier_still_holds():
            return self._start(self.origin, listening=True), [*self.earlier_actions, *self.game.history]
        return self._start(self.game.origin, listening=True), list(self.game.history)

    def _start(self, origin: Any, *, listening: bool) -> Game:
        runtime = self.game.runtime
        if origin:
            return Game.restored(runtime.ruleset, origin, listening=listening)
        return Game.new(
            runtime.ruleset, runtime.map, runtime.seed, fitted(self.profile, runtime.ruleset), listening=listening
        )

    def _earlier_still_holds(self) -> bool:
        try:
            again = self._start(self.origin, listening=False)
            for action in self.earlier_actions:
                again.act(action)
        except (RondelError, ScriptFault, KeyError, TypeError, ValueError):
            return False
        return again.digest() == digest(self.game.origin or {})
