"""The autopilot, and the forecasts on which it and the tooltips rest."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from rondel.game.bots import BotPlayer
from rondel.game.game import Game
from rondel.game.trials import Forecast, forecasts
from rondel.rules.screens import Autopilot, Trial

OFF, SAFE, ON = "off", "safe", "on"
_COPIES_FOR_SAFETY = 8
_COPIES_IF_UNHARMED = 2
_COPIES_FOR_A_TOOLTIP = 40


@dataclass
class _Study:
    key: object
    coming: Iterator[Forecast]
    latest: Forecast


class Pilot:
    def __init__(self, game: Game, rule: Autopilot) -> None:
        self.game, self.rule = game, rule
        self.bot = BotPlayer(game, rule.bot.id)
        self.modes = (SAFE, ON, OFF) if rule.safe else (OFF, ON)
        self.mode = self.modes[0]
        self.for_now: bool | None = None  # overrides the mode until this run of choices is over
        self.was_ever_safe = self._judged_safe = False
        self._study: _Study | None = None

    @property
    def is_offered(self) -> bool:
        choice = self.game.runtime.choice
        return choice is not None and choice.name in self.rule.during

    def next_mode(self) -> None:
        self.mode = self.modes[(self.modes.index(self.mode) + 1) % len(self.modes)]
        self.for_now = None

    def game_changed(self) -> None:
        self._judged_safe = False
        self.for_now = self.for_now if self.is_offered else None

    def takes_the_choice(self) -> bool:
        if not self.is_offered or self.for_now is not None:
            return bool(self.for_now)
        if self.mode != SAFE:
            return self.mode == ON
        self._judged_safe = self._judged_safe or self._is_safe()
        self.was_ever_safe |= self._judged_safe
        self.for_now = None if self._judged_safe else False
        return self._judged_safe

    def _is_safe(self) -> bool:
        assert self.rule.safe
        for copies, forecast in enumerate(islice(forecasts(self.game, self.rule, None, 0), _COPIES_FOR_SAFETY), 1):
            if not self.game.ask(self.rule.safe, *forecast):
                return False
            if copies == _COPIES_IF_UNHARMED and not forecast.worst_loss:
                break
        return True

    def forecast(self, trial: Trial, subject: int) -> Forecast:
        """Each call plays one more copy, so a tooltip sharpens while it is read and never stalls a frame."""
        runtime = self.game.runtime
        key = (
            trial,
            subject,
            self.game.ask(self.rule.measure) if self.rule.measure else 0,
            runtime.last_id,
            runtime.tally[runtime.rules.events.stowed],
        )
        if self._study is None or self._study.key != key:
            coming = islice(forecasts(self.game, self.rule, trial, subject), _COPIES_FOR_A_TOOLTIP)
            self._study = _Study(key, coming, next(coming))
        self._study.latest = next(self._study.coming, self._study.latest)
        return self._study.latest
