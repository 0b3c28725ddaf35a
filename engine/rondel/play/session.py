"""A game as the window plays it: its clock, its log, and answers kept until the next action."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from rondel.errors import IllegalAction, SaveError, ScriptError
from rondel.loader import Rules
from rondel.play.account import Account
from rondel.play.autopilot import Autopilot
from rondel.play.chronicle import Chronicle
from rondel.play.progress import progress_in
from rondel.play.words import tr
from rondel.rules.model import Action
from rondel.rules.presentation.cues import ALWAYS
from rondel.rules.presentation.endings import Ending
from rondel.runtime import action_text, actions
from rondel.runtime.actions import Call, Refusal
from rondel.runtime.game import Game
from rondel.runtime.log import Cue
from rondel.runtime.runtime import PLAYING, WON, Memo, Runtime
from rondel.runtime.state import Thing
from rondel.storage.notes import Notes
from rondel.storage.saves import may_save, write_save
from rondel.storage.slots import Slot, file_for_run

T = TypeVar("T")
SPEEDS = (1, 2, 4, 16)
_AUTOPILOT_SECONDS = 0.6
_REPLAY_SECONDS = 0.4
_GLIDE_SECONDS = 0.11
_MOST_ACTIONS_IN_A_FRAME = 8
_LOG_LINES = 200


class Session:
    def __init__(
        self,
        rules: Rules,
        game: Game,
        lines: Iterable[str] = (),
        *,
        notes: Notes | None = None,
        script: Iterable[str] | None = None,
    ) -> None:
        """With a `script` of actions, it is a replay and the player only watches."""
        notes = notes or Notes()
        self.rules, self.game = rules, game
        self.run_file: Path | None = None  # where it saves itself; chosen when it first does
        self.is_practice = False  # then it neither saves itself nor counts as progress
        self.verdict = ""  # on the result, once the game is over
        self.ruleset = game.runtime.ruleset
        self.interface = self.ruleset.interface
        self.chapter = next((each for each in self.interface.chapters if each.map is game.runtime.map), None)
        self.script = None if script is None else deque(script)
        self.pilot = Autopilot(game, self.interface.autopilot) if self.interface.autopilot else None
        self.chronicle = Chronicle(game, notes.chronicle)
        self.account = Account(rules.game_id, game, notes.account)
        self.paused, self.speed = False, notes.speed if notes.speed in SPEEDS else SPEEDS[0]
        self.pauses_wanted: Collection[str] = ()
        self.is_piloted = self.autosave_is_due = False
        self.lines = deque(lines or notes.log, maxlen=_LOG_LINES)
        self.fresh_lines = 1  # how many of them the last action that said anything added
        self.cues: list[Cue] = []  # not yet shown
        self.notice = ""  # not yet shown
        self.failure = ""  # of a script; shown until dismissed
        self.version = 0
        self._answers: dict[Any, Any] = {}
        self._memo: Memo = {}  # the parts that those answers share
        self._waited = 0.0
        if self.pilot and notes.autopilot in self.pilot.modes:
            self.pilot.mode, self.pilot.for_now = notes.autopilot, notes.autopilot_for_now
        if not (game.history or game.origin or self.lines) and game.runtime.map.description:
            self.say(game.runtime.map.description)
        self._changed()

    @property
    def runtime(self) -> Runtime:
        return self.game.runtime

    @property
    def is_over(self) -> bool:
        return self.game.outcome != PLAYING

    @property
    def ending(self) -> Ending:
        return next((each for each in self.interface.endings if self.holds(each.when)), Ending())

    def ask(self, question: Callable[..., T] | None, *arguments: Any, otherwise: T) -> T:
        """A pure question's answer, or `otherwise` if there is no question or its script fails."""
        if question is None:
            return otherwise
        key = (question, arguments)
        if key not in self._answers:
            runtime = self.runtime
            outer, runtime.memo = runtime.memo, self._memo
            try:
                self._answers[key] = self.game.ask(question, *arguments)
            except ScriptError as error:
                self._answers[key] = None
                self.notice = f"{error.diagnostics[0].place}: {error.diagnostics[0].message}"
            finally:
                runtime.memo = outer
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
        if self.script is not None:
            self.notice = tr("This is a replay: you can only watch.")
            return False
        return self._take(text)

    def _take(self, text: str) -> bool:
        try:
            self.game.act(text)
        except IllegalAction as refusal:
            self.notice = refusal.reason
            return False
        except ScriptError as error:
            self._fail(error)
            self._changed()
            return False
        self._changed()
        self._settle_account()
        if self.is_over and self.script is None and not self.is_practice:
            self._record_result()
        return True

    def _settle_account(self) -> None:
        try:
            if self.script is None and not self.is_practice:
                self.account.settle()
        except SaveError as error:
            self.notice = str(error)

    def _record_result(self) -> None:
        """Records the result as soon as the game ends, since the window may close before it shows the ending."""
        won, chapter = self.game.outcome == WON, self.chapter
        try:
            self.verdict = ""
            if chapter:
                score = self.ask(chapter.score.value, otherwise=0.0) if chapter.score else None
                is_best = progress_in(self.rules, self.ruleset).record(
                    chapter, won=won, score=score, seed=self.runtime.seed
                )
                if is_best:
                    self.verdict = tr("That is your best of the day.") if chapter.is_daily else tr("That is your best.")
            elif won:
                progress_in(self.rules, self.ruleset).record_map(self.runtime.map.id)
            if won or self.ending.is_final:  # after another loss, the last automatic save is still worth having
                self._save_run()
        except SaveError as error:
            self.verdict = str(error)

    def _fail(self, error: ScriptError) -> None:
        self.failure, self.paused = str(error), self.has_clock
        if self.pilot:
            self.pilot.for_now = False

    def say(self, line: str) -> None:
        self.lines.append(line)
        self.fresh_lines = 1

    def undo(self) -> None:
        if self.game.history and self.script is None:
            self.game.rewind(len(self.game.history) - 1)
            self._changed()
            self._settle_account()

    def rewind_to_last_action(self) -> None:
        self.game.rewind(len(self.game.history))
        self._changed()

    @property
    def can_save(self) -> bool:
        self.holds(self.interface.can_save)  # so that a fault in it is shown
        return self.script is None and may_save(self.game)

    def autosave(self) -> bool:
        """Saves the run if there is progress to save and saving is allowed. Returns whether it saved."""
        due = bool(self.game.history) and not (self.is_over or self.is_practice) and self.can_save
        if due:
            self._save_run()
        return due

    def _save_run(self) -> None:
        self.run_file = self.run_file or file_for_run(self.rules, self.game)
        self.save(self.run_file)

    def save(self, path: Path) -> None:
        write_save(path, self.rules, self.game, self.notes())

    def notes(self) -> Notes:
        place = self.chapter.name if self.chapter else self.runtime.map.name
        caption = ": ".join(filter(None, (place, self.text(self.interface.caption))))
        notes = Notes(caption, self.chronicle.stored(), list(map(str, self.lines)), self.speed)
        notes.account = self.account.stored()
        if self.pilot:
            notes.autopilot, notes.autopilot_for_now = self.pilot.mode, self.pilot.for_now
        return notes

    def _changed(self) -> None:
        self.version += 1
        self._answers.clear()
        self._memo.clear()
        self.chronicle.note()
        if self.pilot:
            self.pilot.game_changed()
            self.is_piloted &= self.pilot.is_offered
        entries = self.game.take_log()
        lines = [entry for entry in entries if isinstance(entry, str)]
        self.lines += lines
        self.fresh_lines = len(lines) or self.fresh_lines
        cues = [entry for entry in entries if isinstance(entry, Cue)]
        self.cues += cues
        if self.script is None:
            self.paused |= any(cue.pause == ALWAYS or cue.pause in self.pauses_wanted for cue in cues)
            self.autosave_is_due |= any(cue.autosave for cue in cues)

    @property
    def has_clock(self) -> bool:
        return self.interface.timer is not None or self.script is not None

    @property
    def runs_by_itself(self) -> bool:
        """Whether the timer answers the present choice, so that the game goes on unless it is paused."""
        timer, choice = self.interface.timer, self.runtime.choice
        return bool(timer and choice and choice.name in timer.action.during)

    @property
    def step_seconds(self) -> float:
        """How long a move from one cell to the next should take."""
        return self.interface.timer.seconds / self.speed if self.interface.timer else _GLIDE_SECONDS

    @property
    def is_animated(self) -> bool:
        """Cues are skipped at top speed."""
        return self.speed != SPEEDS[-1]

    @property
    def is_rushing(self) -> bool:
        """Whether autopilot or replay is running at top speed, when choice dialogs would only flicker."""
        return self.speed == SPEEDS[-1] and not self.paused and (self.is_piloted or self.script is not None)

    def switch_pause(self) -> None:
        self.paused = not self.paused

    def set_speed(self, speed: int) -> None:
        self.speed, self.paused = speed, False

    def next_pilot_mode(self) -> None:
        if self.pilot:
            self.pilot.next_mode()

    def switch_pilot_for_now(self) -> None:
        assert self.pilot
        self.pilot.for_now = not self.is_piloted
        self.paused &= self.is_piloted

    def pass_time(self, seconds: float) -> None:
        """Advances the clock and takes the actions due. It stops when the choice changes, so that each is shown."""
        choice = self.runtime.choice
        self._waited += seconds
        for _ in range(_MOST_ACTIONS_IN_A_FRAME):
            wait = self._wait()
            if wait is not None and self._waited < wait:
                return
            if wait is None or not self._take_due() or self.runtime.choice != choice:
                break
            if any(cue.entrance or (self.is_animated and (cue.hold or cue.banner)) for cue in self.cues):
                break
            self._waited -= wait
        self._waited = 0
        self._wait()  # so that the next frame knows whose choice it is

    def _wait(self) -> float | None:
        """The seconds that the next action takes to come due; None if it is the player's."""
        timer, choice = self.interface.timer, self.runtime.choice
        if self.pilot and self.script is None and not self._ask_pilot(self.pilot):
            return math.inf
        if self.paused or self.failure or choice is None:
            return None
        if self.script is not None:
            on_timer = timer and self.script and self.script[0] == timer.action.id
            return (timer.seconds if timer and on_timer else _REPLAY_SECONDS) / self.speed if self.script else None
        if self.is_piloted:
            return _AUTOPILOT_SECONDS / self.speed
        return timer.seconds / self.speed if timer and choice.name in timer.action.during else None

    def _ask_pilot(self, pilot: Autopilot) -> bool:
        """Updates `is_piloted`, and returns whether the autopilot has decided. Until then it holds the choice."""
        before = pilot.for_now
        try:
            takes_it = pilot.takes_the_choice()
        except ScriptError as error:
            self._fail(error)
            takes_it = False
        self.is_piloted = takes_it is not False
        if before is None and pilot.for_now is False and pilot.was_ever_safe and not self.failure:
            self.notice = tr("The autopilot leaves this one to you.")
        return takes_it is not None

    def _take_due(self) -> bool:
        if self.script:
            if not (taken := self._take(self.script.popleft())):
                self.script.clear()
            return taken
        if not (self.is_piloted and self.pilot):
            return self.interface.timer is not None and self._take(self.interface.timer.action.id)
        try:
            advice = self.pilot.bot.advice()
        except ScriptError as error:
            self._fail(error)
            return False
        if advice is None:
            self.pilot.for_now, self.notice = False, tr("The autopilot has no rule for this, so it is up to you.")
        return advice is not None and self._take(advice)


def resumed(rules: Rules, game: Game, slot: Slot) -> Session:
    """Returns a session for a loaded save, paused if it would go on by itself. An autosave keeps its file."""
    session = Session(rules, game, notes=slot.file.notes if slot.file else None)
    session.paused, session.run_file = session.runs_by_itself, slot.run_file
    return session
