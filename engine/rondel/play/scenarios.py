"""Plays a scenario, and says where it went wrong."""

from __future__ import annotations

from typing import Any

from rondel.errors import ContentError, IllegalAction, ScriptError
from rondel.language.operations import show
from rondel.loader import Scenario
from rondel.play.bots import BotPlayer
from rondel.rules.scenarios import ScenarioStep
from rondel.runtime import action_text
from rondel.runtime.game import Game, Watch
from rondel.runtime.runtime import Runtime
from rondel.source.diagnostics import Diagnostic

_LOG_LINES_SHOWN = 4


class _Unmet(Exception):
    """Carries a message and perhaps a hint."""


def run_scenario(scenario: Scenario, watch: Watch | None = None) -> Diagnostic | None:
    """Plays a scenario. Returns the diagnostic for its first failure, or None if it passes."""
    step = None
    try:
        stage = ScenarioRun(scenario, watch)
        for step in (*scenario.plan.scene, *scenario.plan.steps):
            stage.play(step)
    except ScriptError as error:
        return error.diagnostics[0]
    except (_Unmet, IllegalAction) as unmet:
        assert step
        return Diagnostic("error", "scenario-failed", step.place, *unmet.args)
    return None


def set_scene(scenario: Scenario, watch: Watch | None = None) -> Game:
    """The game as it stands before the scenario's first step."""
    stage = ScenarioRun(scenario, watch)
    for step in scenario.plan.scene:
        try:
            stage.play(step)
        except _Unmet as unmet:
            raise ContentError([Diagnostic("error", "scenario-failed", step.place, *unmet.args)]) from None
    return stage.game


class ScenarioRun:
    def __init__(self, scenario: Scenario, watch: Watch | None = None) -> None:
        self.game = Game.new(scenario.ruleset, scenario.map, scenario.seed, listening=True, watch=watch)
        self.names: tuple[Any, ...] = ()
        self._named_rolls: set[str] = set()

    def play(self, step: ScenarioStep) -> None:
        game = self.game
        match step.verb:
            case "do" if step.script:
                names = game.arrange(step.script, *self.names)
                if not isinstance(names, tuple):
                    raise _Unmet("A scenario's script cannot 'stop'.")
                self.names = names
            case "rolls":
                game.arrange(self._force, step.rolls)
            case "act":
                for _ in range(step.times):
                    game.act(step.text)
            case "play":
                self._bot(step)
            case "expect" if not self._holds(step):
                seen = (
                    f"`{step.seen[0]}` is {show(game.ask(step.seen[1], *self.names))}" if step.seen else "it is not so"
                )
                raise _Unmet(f"Expected `{' '.join(step.text.split())}`, but {seen}.", self._recent_log())
            case "said" if not any(step.text in line for line in self._lines()):
                raise _Unmet(f"Expected a line of the log with '{step.text}' in it.", self._recent_log())
            case "refuse":
                self._refuse(step)

    def _force(self, runtime: Runtime, rolls: dict[str, list[float]]) -> None:
        """Forces rolls. `*` is expanded to the other roll names, so that it does not cover one that was set free."""
        self._named_rolls.update(rolls)
        others = sorted(runtime.ruleset.analysis.roll_names - self._named_rolls) if "*" in rolls else ()
        forced = runtime.dice.forced | rolls | dict.fromkeys(others, rolls.get("*", []))
        runtime.dice.forced = {name: list(values) for name, values in forced.items() if values and name != "*"}

    def _holds(self, step: ScenarioStep) -> bool:
        return step.script is not None and bool(self.game.ask(step.script, *self.names))

    def _bot(self, step: ScenarioStep) -> None:
        moves = BotPlayer(self.game, step.text).play(step.times)
        while not self._holds(step) and next(moves, None):
            pass
        if step.script and not self._holds(step):
            raise _Unmet(f"The bot never got there. The game is {self.game.outcome}.", self._recent_log())

    def _refuse(self, step: ScenarioStep) -> None:
        try:
            self.game.ask(action_text.read, step.text)
        except IllegalAction as refusal:
            if step.because not in str(refusal):
                raise _Unmet(f"This is refused for another reason. {refusal}") from None
        else:
            raise _Unmet(f"Expected '{step.text}' to be refused, but it is allowed.")

    def _lines(self) -> list[str]:
        return [entry for entry in self.game.runtime.log if isinstance(entry, str)]

    def _recent_log(self) -> str:
        lines = self._lines()[-_LOG_LINES_SHOWN:]
        return f"The log ends: {' / '.join(lines)}" if lines else ""
