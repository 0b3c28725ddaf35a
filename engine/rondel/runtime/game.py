"""The public face of a running game."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from rondel import limits
from rondel.dice import Dice
from rondel.errors import IllegalAction, ScriptError
from rondel.rules.model import GameMap
from rondel.runtime import action_text, actions, snapshot
from rondel.runtime.copying import copy_of
from rondel.runtime.failures import SCRIPT_FAILURES
from rondel.runtime.log import Entry
from rondel.runtime.procedures import advance
from rondel.runtime.ruleset import Ruleset
from rondel.runtime.runtime import Runtime
from rondel.runtime.setup import begin
from rondel.runtime.snapshot import Snapshot

T = TypeVar("T")
Watch = Callable[[Runtime], None]  # called with a new game's runtime before anything happens in it
_LEAST_ACTIONS_BETWEEN_CHECKPOINTS = 1000


class Game:
    """One game in progress. `actions`, `act` and `outcome` are public; the rest serves Rondel's own tools.

    >>> game = rules.new_game(seed=1)
    >>> game.act(game.actions()[0])
    """

    def __init__(self, runtime: Runtime, origin: Snapshot | None) -> None:
        self.runtime = runtime  # replaced whenever the game goes back, so keep ids and not things
        self.origin = origin  # where `history` starts; None for a new game
        self.history: list[str] = []
        self._checkpoint: tuple[int, Runtime] | None = None  # a length of the history, and a copy from then
        self._until_checkpoint = _LEAST_ACTIONS_BETWEEN_CHECKPOINTS

    @classmethod
    def new(
        cls,
        ruleset: Ruleset,
        game_map: GameMap,
        seed: int,
        profile: Mapping[str, Any] | None = None,
        *,
        listening: bool = False,
        watch: Watch | None = None,
    ) -> Game:
        runtime = Runtime(ruleset, game_map, seed)
        runtime.listening = listening
        if watch:
            watch(runtime)
        try:
            begin(runtime, profile)
        except SCRIPT_FAILURES as error:
            raise runtime.script_error(error) from None
        return cls(runtime, None)

    @classmethod
    def restored(cls, ruleset: Ruleset, state: Snapshot, *, listening: bool = False) -> Game:
        game = cls(snapshot.restore(ruleset, state), state)
        game.runtime.listening = listening
        return game

    def anew(self, *, listening: bool = False, watch: Watch | None = None) -> Game:
        """Another game from the same map, seed and profile."""
        old = self.runtime
        return Game.new(old.ruleset, old.map, old.seed, old.first_profile, listening=listening, watch=watch)

    def copy(self, luck: str | None = None) -> Game:
        """An independent game in the same state, with no log.

        With `luck`, its dice start afresh from that seed, so that trying something on it gives away no coming roll.
        Such a copy has no history, and cannot be used again once an action has failed in it.
        """
        if luck is not None:
            return _Trial(copy_of(self.runtime, Dice(luck)), None)
        twin = type(self)(copy_of(self.runtime), self.origin)
        twin.history, twin._checkpoint = self.history.copy(), self._checkpoint
        return twin

    @property
    def outcome(self) -> str:
        """One of "playing", "won" and "lost"."""
        return self.runtime.outcome

    def actions(self) -> list[str]:
        """Everything that may be chosen now."""
        return self.ask(lambda game: action_text.legal_texts(game, actions.on_offer(game)))

    def act(self, action: str) -> None:
        """Takes an action and runs on to the next choice. If this raises, the game is as it was before."""
        if not isinstance(action, str):
            raise IllegalAction(f"An action is text, such as those that actions() gives, not {action!r}.")
        runtime, heard = self.runtime, len(self.runtime.log)
        try:
            _play(runtime, action)
        except SCRIPT_FAILURES as error:
            del runtime.log[heard:]
            self._undo_failure()
            raise runtime.script_error(error) from None
        self.history.append(action)
        self._until_checkpoint -= 1
        if not self._until_checkpoint:
            self._checkpoint = len(self.history), copy_of(runtime)
            self._until_checkpoint = _LEAST_ACTIONS_BETWEEN_CHECKPOINTS + len(runtime.things)

    def ask(self, question: Callable[..., T], *arguments: Any) -> T:
        """Runs something that only reads, such as a formula."""
        runtime = self.runtime
        runtime.refuel()
        try:
            return question(runtime, *arguments) if arguments else question(runtime)  # a plain call is quicker
        except SCRIPT_FAILURES as error:
            runtime.unwind()
            raise runtime.script_error(error) from None

    def arrange(self, script: Callable[..., T], *arguments: Any) -> T:
        """Changes the game from outside its rules, as a scenario does. The history starts again from here."""
        try:
            result = self.ask(script, *arguments)
            self.ask(advance)
        except ScriptError:
            self._undo_failure()
            raise
        self.origin, self.history, self._checkpoint = self.state(), [], None
        return result

    def _undo_failure(self) -> None:
        self.rewind(len(self.history))

    def rewind(self, length: int) -> None:
        """Goes back to when the history was this long, by replaying from the latest checkpoint or from the start."""
        old, start = self.runtime, 0
        if self._checkpoint and length < self._checkpoint[0]:
            self._checkpoint = None
        if self._checkpoint:
            start, self.runtime = self._checkpoint[0], copy_of(self._checkpoint[1])
        elif self.origin is None:
            self.runtime = self.anew().runtime
        else:
            self.runtime = snapshot.restore(old.ruleset, self.origin)
            self.runtime.first_profile = old.first_profile
        del self.history[length:]
        if length - start > _LEAST_ACTIONS_BETWEEN_CHECKPOINTS:
            self._until_checkpoint = 1
        for action in self.history[start:]:
            _play(self.runtime, action)
        self.runtime.listening, self.runtime.log = old.listening, old.log

    def take_log(self) -> list[Entry]:
        entries, self.runtime.log = self.runtime.log, []
        return entries

    def state(self) -> Snapshot:
        return snapshot.take(self.runtime)

    def digest(self) -> str:
        """A hash of the whole state, dice included."""
        return snapshot.digest(self.state())


class _Trial(Game):
    """A copy with dice of its own. No replay leads to its state, so it cannot go back."""

    def _undo_failure(self) -> None:
        self.runtime.unwind()
        self.runtime.choice = None


def _play(runtime: Runtime, text: str) -> None:
    runtime.fuel = runtime.namer.spare_fuel = limits.STEPS_PER_ACTION  # `refuel`, without the cost of a call
    action, choice = runtime.ruleset.actions.get(text), runtime.choice
    if action and choice and action.is_plain and not action.gates and choice.name in action.during:
        call: actions.Call = choice.actor, choice.actor  # most actions leave nothing to read or check
    else:
        action, call = action_text.read(runtime, text)
    action.carry_out(runtime, call)
    if action.ends_choice:
        runtime.choice = None
    advance(runtime)
