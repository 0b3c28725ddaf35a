"""Plays one game of a job, and notes what happened."""

from __future__ import annotations

import gc
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import takewhile
from time import perf_counter

from rondel import Game, IllegalAction, RondelError
from rondel.errors import ScriptError
from rondel.play.scenarios import ScenarioRun
from rondel.rules.metrics import ACTIONS, WIN_RATE
from rondel.runtime.observer import NOTHING, Observations, Observer, label
from rondel.runtime.runtime import LOST, PLAYING, WON
from rondel.storage.saves import may_save
from rondel_tools.lab.choosing import Choices, Chooser
from rondel_tools.lab.jobs import Job, Setup, first_play, prepare

UNFINISHED, FAILED = "unfinished", "failed"
OUTCOMES = (WON, LOST, UNFINISHED, FAILED)


@dataclass
class Record:
    seed: int
    outcome: str = UNFINISHED
    cause: str = ""  # of anything but a win
    figures: dict[str, float] = field(default_factory=dict)
    time: int = 0  # the clock at the end, made coarse
    samples: dict[int, dict[str, float]] = field(default_factory=dict)  # the gauges, as each time was reached
    seen: Observations = field(default_factory=Observations)
    choices: Choices = field(default_factory=Choices)


@lru_cache(maxsize=1)  # a clock stands still for many actions
def coarse(number: float) -> int:
    """Rounds down to two significant digits, so that a long game has hundreds of sample times, not thousands."""
    whole = int(number)
    if -100 < whole < 100:
        return whole
    unit: int = 10 ** max(0, len(str(abs(whole))) - 2)
    return whole // unit * unit


def play_many(job: Job, seeds: range) -> tuple[list[Record], float]:
    """What a worker is given to do. Also returns the seconds that the games took."""
    setup = prepare(job)
    start, records = perf_counter(), []
    for seed in seeds:
        records.append(Playthrough(setup, seed).play())
        gc.collect(1)  # a game is full of cycles, and its dice weigh far more than the collector reckons
    return records, perf_counter() - start


class Playthrough:
    def __init__(self, setup: Setup, seed: int) -> None:
        self.setup = setup
        self.record = Record(seed)
        self.game: Game | None = None
        self.last_stretch = 0  # the length of the history when the clock last moved with the game still on
        self._actions = 0
        self._clock = setup.metrics.clock
        self._stage: ScenarioRun | None = None

    def play(self, watch: Callable[[Game], None] | None = None) -> Record:
        """`watch` is called before the bot's first action and after each, with that action's log in the game."""
        record, observer = self.record, None
        try:
            self.game, is_done = self._start()
            observer = Observer(self.game.runtime, self.setup.metrics)
            self._play_out(self.game, observer, is_done, watch or (lambda _: None))
        except (ScriptError, IllegalAction) as error:
            record.outcome, record.cause = FAILED, str(error)
        record.figures = {WIN_RATE: int(record.outcome == WON), ACTIONS: self._actions}
        if observer:
            self._sum_up(observer)
        return record

    def _start(self) -> tuple[Game, Callable[[], bool]]:
        setup = self.setup
        if setup.scenario is None:
            return Game.new(
                setup.ruleset, setup.ruleset.maps[setup.map], self.record.seed, setup.profile
            ), lambda: False
        stage = ScenarioRun(setup.scenario._replace(seed=self.record.seed))
        game = stage.game
        game.runtime.listening = False
        for step in setup.scenario.plan.scene:
            stage.play(step)
        game.arrange(lambda runtime: runtime.dice.forced.clear())
        self._stage = stage
        handover = first_play(setup.scenario)
        until = handover and handover.script
        return game, lambda: bool(until and game.ask(until, *stage.names))

    def _lead_in(self) -> None:
        """Plays the scenario's `do` and `act` steps before its first `play` step. Without one, it plays nothing."""
        scenario = self.setup.scenario
        if scenario and self._stage and first_play(scenario):
            for step in takewhile(lambda step: step.verb != "play", scenario.plan.steps):
                if step.verb in ("do", "act") and self._stage.game.outcome == PLAYING:
                    self._stage.play(step)

    def _play_out(
        self, game: Game, observer: Observer, is_done: Callable[[], bool], watch: Callable[[Game], None]
    ) -> None:
        record, bot = self.record, Chooser(game, self.setup, self.record.choices)
        self._lead_in()
        for opening in self.setup.job.opening:
            observer.choosing(opening)
            game.act(opening)
        self._sample(game, observer)
        watch(game)
        while game.outcome == PLAYING and not is_done():
            if self._actions >= self.setup.job.most_actions:
                record.cause = f"still going after {self._actions:,} actions"
                return
            if (action := bot.choose()) is None:
                record.cause = "no action was allowed"
                return
            observer.choosing(action)
            game.act(action)
            self._actions += 1
            self._sample(game, observer)
            watch(game)
            game.runtime.log.clear()
            if observer.stalemate:
                record.cause = f"stalemate: {observer.stalemate}"
                return
        record.outcome = LOST if game.outcome == LOST else WON

    def _sample(self, game: Game, observer: Observer) -> None:
        record, clock = self.record, self._clock
        record.time = coarse((observer.evaluate(clock, clock.value) or 0) if clock else self._actions)
        if record.time not in record.samples:
            record.samples[record.time] = self._read(observer, "gauge")
            if game.outcome == PLAYING:
                self.last_stretch = len(game.history)

    def _read(self, observer: Observer, *types: str) -> dict[str, float]:
        values = ((metric.id, observer.evaluate(metric, metric.value)) for metric in self.setup.metrics.of(*types))
        return {name: value for name, value in values if value is not None}

    def _sum_up(self, observer: Observer) -> None:
        record, metrics = self.record, self.setup.metrics
        record.seen = observer.seen
        if record.outcome == FAILED:  # it stopped halfway through an action, so its numbers mean nothing
            return
        record.figures |= self._read(observer, "clock", "gauge")
        record.figures |= {metric.id: 0 for metric in metrics.of("sum", "gains", "losses")}
        for (name, _, used), amount in record.seen.amounts.items():
            if not used:
                record.figures[name] += amount
        if record.outcome == LOST:
            causes = (observer.killer, *map(label, self._read(observer, "ending").values()))
            record.cause = next((cause for cause in causes if cause not in ("", NOTHING)), "no killer")


def check_opening(setup: Setup, seed: int) -> None:
    """Raises RondelError if the opening actions are refused, which would otherwise fail every game."""
    if setup.job.opening:
        record = Playthrough(replace(setup, job=replace(setup.job, most_actions=0)), seed).play()
        if record.outcome == FAILED:
            raise RondelError(f"The game of seed {seed} cannot open with --do. {record.cause}")


def before_the_end(setup: Setup, seed: int) -> Game:
    """Replays a seed, and rewinds to the last clock tick before its end, or the nearest earlier savable moment."""
    playthrough = Playthrough(setup, seed)
    playthrough.play()
    game = playthrough.game
    assert game
    for length in range(playthrough.last_stretch, -1, -1):
        game.rewind(length)
        if may_save(game):
            return game
    raise RondelError("These rules allow no save before that loss (see window.can_save).")
