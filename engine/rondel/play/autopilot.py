"""The autopilot, and the forecasts on which it and the tooltips rest."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, repeat

from rondel.play.bots import BotPlayer
from rondel.play.forecasts import Forecast, forecasts
from rondel.rules.presentation.screens import AutopilotRule, Rehearsal
from rondel.runtime.game import Game

OFF, SAFE, ON = "off", "safe", "on"
_COPIES_FOR_SAFETY = 8
_COPIES_IF_UNHARMED = 2
_COPIES_FOR_A_TOOLTIP = 40


@dataclass
class _Study:
    key: object
    coming: Iterator[Forecast]
    latest: Forecast


class Autopilot:
    def __init__(self, game: Game, rule: AutopilotRule) -> None:
        self.game, self.rule = game, rule
        self.bot = BotPlayer(game, rule.bot.id)
        self.modes = (SAFE, ON, OFF) if rule.safe else (OFF, ON)
        self.mode = self.modes[0]
        self.for_now: bool | None = None  # overrides the mode until this run of choices is over
        self.was_ever_safe = False
        self._verdicts: Iterator[bool | None] | None = None
        self._study: _Study | None = None

    @property
    def is_offered(self) -> bool:
        choice = self.game.runtime.choice
        return choice is not None and choice.name in self.rule.during

    def next_mode(self) -> None:
        self.mode = self.modes[(self.modes.index(self.mode) + 1) % len(self.modes)]
        self.for_now = None

    def game_changed(self) -> None:
        self._verdicts = None
        self.for_now = self.for_now if self.is_offered else None

    def takes_the_choice(self) -> bool | None:
        """Whether the autopilot takes this choice, or None if undecided. The work is spread over several calls."""
        if not self.is_offered or self.for_now is not None:
            return bool(self.for_now)
        if self.mode != SAFE:
            return self.mode == ON
        self._verdicts = self._verdicts or self._judge()
        is_safe = next(self._verdicts, False)  # it ends early if a script has failed
        if is_safe is False:
            self.for_now = False
        self.was_ever_safe |= bool(is_safe)
        return is_safe

    def _judge(self) -> Iterator[bool | None]:
        assert self.rule.safe
        yield None  # the frame in which a choice opens has enough to do
        for copies, forecast in enumerate(forecasts(self.game, self.rule, None, 0), 1):
            is_safe = bool(self.game.ask(self.rule.safe, *forecast))
            if not is_safe or copies >= (_COPIES_FOR_SAFETY if forecast.worst_loss else _COPIES_IF_UNHARMED):
                yield from repeat(is_safe)
            yield None

    def forecast(self, trial: Rehearsal, subject: int) -> Forecast:
        """Each call plays one more copy, so a tooltip sharpens while it is read and never stalls a frame."""
        runtime = self.game.runtime
        key = (
            trial,
            subject,
            self.game.ask(self.rule.measure) if self.rule.measure else 0,
            runtime.last_id,
            [[held.id for held in box.things] for box in runtime.player.containers],
        )
        if self._study is None or self._study.key != key:
            coming = islice(forecasts(self.game, self.rule, trial, subject), _COPIES_FOR_A_TOOLTIP)
            self._study = _Study(key, coming, next(coming))
        self._study.latest = next(self._study.coming, self._study.latest)
        return self._study.latest
