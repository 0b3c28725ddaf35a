"""A game as the window plays it: its clock, its autopilot, its log, and answers kept until the next action."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from rondel.errors import IllegalAction, ScriptError
from rondel.game import action_text, actions
from rondel.game.actions import Call, Refusal
from rondel.game.bots import BotPlayer
from rondel.game.game import Game
from rondel.game.log import Cue
from rondel.game.runtime import PLAYING, Runtime
from rondel.game.state import Thing
from rondel.loader import Rules
from rondel.rules.definitions import Action
from rondel.view.words import tr

T = TypeVar("T")
SPEEDS = (1, 2, 4, 16)
_AUTOPILOT_SECONDS = 0.7
_MOST_ACTIONS_IN_A_FRAME = 8
_LOG_LINES = 200


class Session:
    def __init__(self, rules: Rules, game: Game, lines: Iterable[str] = ()) -> None:
        self.rules, self.game = rules, game
        self.ruleset = game.runtime.rules
        self.interface = self.ruleset.interface
        self.paused, self.speed, self.autopilot = False, SPEEDS[0], False
        self.lines = deque(lines, maxlen=_LOG_LINES)
        self.fresh_lines = 1  # how many of them the last action that said anything added
        self.cues: list[Cue] = []  # not yet shown
        self.notice = ""  # not yet shown
        self.failure = ""  # of a script; shown until dismissed
        self.version = 0
        self._answers: dict[Any, Any] = {}
        self._waited = 0.0
        self._pilot = BotPlayer(game, self.interface.autopilot.bot.id) if self.interface.autopilot else None
        if not (game.history or game.origin or self.lines) and game.runtime.map.description:
            self.say(game.runtime.map.description)
        self._changed()

    @property
    def runtime(self) -> Runtime:
        return self.game.runtime

    @property
    def is_over(self) -> bool:
        return self.game.outcome != PLAYING

    def ask(self, question: Callable[..., T] | None, *arguments: Any, otherwise: T) -> T:
        """A pure question's answer, or `otherwise` if there is no question or its script fails."""
        if question is None:
            return otherwise
        key = (question, arguments)
        if key not in self._answers:
            try:
                self._answers[key] = self.game.ask(question, *arguments)
            except ScriptError as error:
                self._answers[key] = None
                self.notice = f"{error.diagnostics[0].place}: {error.diagnostics[0].message}"
        answer: T | None = self._answers[key]
        return otherwise if answer is None else answer

    def listing(self, question: Callable[..., Sequence[T]] | None, *arguments: Any) -> Sequence[T]:
        return self.ask(question, *arguments, otherwise=tuple[T, ...]())

    def holds(self, condition: Callable[..., bool] | None, *arguments: Any) -> bool:
        return condition is None or self.ask(condition, *arguments, otherwise=False)

    def text(self, template: Callable[..., str] | None, *arguments: Any) -> str:
        return self.ask(template, *arguments, otherwise="")

    def thing(self, id_: int | None) -> Thing | None:
        return self.runtime.things.get(id_ or 0)

    def begin_call(self, action: Action, *arguments: Any) -> Call | None:
        """The call of an action with these first arguments, if the present chooser has that action."""
        choice = self.runtime.choice
        if choice is None or choice.name not in action.during:
            return None
        providers = actions.providers(choice.actor, action)
        if action.source == "nearby":
            return (choice.actor, *arguments) if arguments and arguments[0] in providers else None
        return (choice.actor, providers[0], *arguments[: len(action.parameters)]) if providers else None

    def refusal(self, action: Action, call: Call | None) -> Refusal | None:
        if call is None:
            return Refusal(tr("{action} is not possible right now.", action=action), hidden=True)
        return self.ask(actions.refusal, action, call, otherwise=None)

    def attempt(self, action: Action, call: Call | None) -> bool:
        refused = self.refusal(action, call)
        if refused or call is None:
            self.notice = refused.reason if refused else ""
            return False
        return self.act(self.ask(action_text.spell, action, call, otherwise=""))

    def act(self, text: str) -> bool:
        try:
            self.game.act(text)
        except IllegalAction as refusal:
            self.notice = str(refusal).removeprefix(f"'{text}' is not allowed. ")
            return False
        except ScriptError as error:
            self.failure, self.paused, self.autopilot = str(error), bool(self.interface.timer), False
            self._changed()
            return False
        self._changed()
        return True

    def say(self, line: str) -> None:
        self.lines.append(line)
        self.fresh_lines = 1

    def undo(self) -> None:
        if self.game.history:
            self.game.rewind(len(self.game.history) - 1)
            self._changed()

    def _changed(self) -> None:
        self.version += 1
        self._answers.clear()
        entries = self.game.take_log()
        lines = [entry for entry in entries if isinstance(entry, str)]
        self.lines += lines
        self.fresh_lines = len(lines) or self.fresh_lines
        cues = [entry for entry in entries if isinstance(entry, Cue)]
        self.cues += cues
        self.paused |= any(cue.pause for cue in cues)

    @property
    def step_seconds(self) -> float:
        """How long a move from one cell to the next should take."""
        return self.interface.timer.seconds / self.speed if self.interface.timer else 0.11

    @property
    def pilot_is_offered(self) -> bool:
        pilot, choice = self.interface.autopilot, self.runtime.choice
        return bool(pilot and choice and choice.name in pilot.during)

    @property
    def timer_is_offered(self) -> bool:
        timer, choice = self.interface.timer, self.runtime.choice
        return bool(timer and choice and choice.name in timer.action.during)

    def pass_time(self, seconds: float) -> None:
        """Takes whatever the timer or the autopilot has due. It stops where the kind of choice changes."""
        timer, piloted = self.interface.timer, self.autopilot and self.pilot_is_offered
        if self.paused or self.failure or not (piloted or self.timer_is_offered):
            self._waited = 0
            return
        wait = (timer.seconds if timer and not piloted else _AUTOPILOT_SECONDS) / self.speed
        self._waited = min(self._waited + seconds, wait * _MOST_ACTIONS_IN_A_FRAME)
        choice = self.runtime.choice
        while self._waited >= wait:
            self._waited -= wait
            if not self._take_due(piloted) or self.paused or self.runtime.choice != choice:
                self._waited = 0

    def _take_due(self, piloted: bool) -> bool:
        if not (piloted and self._pilot):
            return bool(self.interface.timer and self.act(self.interface.timer.action.id))
        try:
            advice = self._pilot.advice()
        except ScriptError as error:
            self.failure, advice = str(error), None
        if advice is None:
            self.autopilot, self.notice = False, tr("The autopilot has no rule for this, so it is off.")
        return advice is not None and self.act(advice)
