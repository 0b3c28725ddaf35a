"""Plays a stretch of a game ahead, on copies with other dice, to tell the player the odds."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rondel.play.bots import BotPlayer
from rondel.rules.model import Procedure, Step
from rondel.rules.presentation.screens import AutopilotRule, Rehearsal
from rondel.runtime.game import Game
from rondel.runtime.procedures import advance
from rondel.runtime.runtime import LOST, Runtime
from rondel.runtime.state import Choice, Frame
from rondel.source.spans import outside_packs

_MOST_ACTIONS = 200


def _halt(runtime: Runtime, _: Frame) -> None:
    runtime.choice = Choice("(halt)", runtime.player)


# A sentinel frame below a trial's procedure, which stops the copy when that procedure returns.
_HALT = Procedure("", (), (Step("", outside_packs("trial")),), _halt)


class Forecast(NamedTuple):
    survived: float  # the share of the copies
    mean_loss: float  # of the autopilot's measure, at its lowest
    worst_loss: float


def forecasts(game: Game, pilot: AutopilotRule, trial: Rehearsal | None, subject: int) -> Iterator[Forecast]:
    """Yields a refined forecast after each simulated copy. With no trial, the pending choice is played out."""
    start = game.copy()  # the game may go on between two forecasts
    survivals, losses = 0, list[float]()
    while True:
        survived, loss = _play_copy(start.copy(f"trial/{len(losses)}"), pilot, trial, subject)
        survivals += survived
        losses.append(loss)
        yield Forecast(survivals / len(losses), sum(losses) / len(losses), max(losses))


def _play_copy(copy: Game, pilot: AutopilotRule, trial: Rehearsal | None, subject: int) -> tuple[bool, float]:
    def measure() -> float:
        return (pilot.measure and copy.ask(pilot.measure)) or 0

    start = measure()
    if trial:
        copy.ask(_stage, trial, subject)
    lowest, bot = min(start, measure()), BotPlayer(copy, pilot.bot.id)
    for _ in range(_MOST_ACTIONS):
        choice = copy.runtime.choice
        action = bot.choose() if choice and choice.name in pilot.during else None
        if action is None:
            break
        copy.act(action)
        lowest = min(lowest, measure())
    return copy.outcome != LOST, start - lowest


def _stage(runtime: Runtime, trial: Rehearsal, subject: int) -> None:
    trial.prepare(runtime, runtime.things[subject])
    runtime.stack, runtime.choice = [Frame(_HALT, ()), Frame(runtime.ruleset.procedures[trial.procedure], ())], None
    advance(runtime)
