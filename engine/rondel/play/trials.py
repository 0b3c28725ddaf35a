"""Lets a bot value what its rules know nothing of, by trying it on copies of the game."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence, Set
from itertools import chain

from rondel.dice import Dice
from rondel.play.options import Option, best_call, option_of
from rondel.rules.model import BotTrial, Function, Named
from rondel.runtime.action_text import legal_texts, read, spell
from rondel.runtime.actions import Call, legal_calls, on_offer
from rondel.runtime.game import Game
from rondel.runtime.ruleset import Ruleset
from rondel.runtime.runtime import LOST, WON, Runtime
from rondel.runtime.state import Thing

Play = Callable[[int], Iterator[str]]  # takes up to so many actions, and yields after each
_MOST_ACTIONS = 2000


class Trials:
    """The trials of one bot in one game. `player_of` gives what plays a copy on."""

    def __init__(self, game: Game, trials: Sequence[BotTrial], dice: Dice, player_of: Callable[[Game], Play]) -> None:
        self._game, self._dice, self._player_of = game, dice, player_of
        self._unknown = {trial: _unknown_to(trial, game.runtime.ruleset) for trial in trials}
        self.by_choice: dict[str, dict[BotTrial, None]] = {}  # only those that can ever have something to try
        for trial in trials:
            if self._unknown[trial] or not any(trial.subjects):
                for choice in chain.from_iterable(option.action.during for option in trial.rule.options):
                    self.by_choice.setdefault(choice, {})[trial] = None

    def best(self, usual: str | None) -> str | None:
        """The action that does best in the first trial with anything to try. A tie goes to `usual`."""
        choice = self._game.runtime.choice
        for trial in self.by_choice.get(choice.name, ()) if choice else ():
            if not (actions := self._game.ask(self._contenders, trial, usual)):
                continue
            if not trial.copies:
                return actions[0]
            baseline = self._game.ask(_baseline, trial) or usual
            is_tried = usual in actions
            actions = list(dict.fromkeys(filter(None, [usual if is_tried else None, baseline, *actions])))
            if len(actions) > 1:
                lucks = [f"trial/{self._dice.roll('trial')}" for _ in range(trial.copies)]
                winner = max(actions, key=lambda action: self._result(trial, action, lucks))
                return winner if is_tried or winner != baseline else usual
        return usual

    def _contenders(self, runtime: Runtime, trial: BotTrial, usual: str | None) -> list[str]:
        """One action for each option to try. For the option that the rules have chosen, it is theirs."""
        own, runtime.dice = runtime.dice, self._dice
        try:
            options = self._options(runtime, trial)
        finally:
            runtime.dice = own
        chosen = {option_of(*read(runtime, usual)): usual} if usual and options else {}
        return [
            chosen.get(option)
            or spell(runtime, option.action, best_call(runtime, option.action, calls, [trial.rule], self._dice))
            for option, calls in options.items()
        ]

    def _options(self, runtime: Runtime, trial: BotTrial) -> dict[Option, list[Call]]:
        assert runtime.choice
        options: dict[Option, list[Call]] = {}
        for (action, gates, _), subjects in zip(trial.rule.options, trial.subjects, strict=True):
            if runtime.choice.name in action.during:
                for call in legal_calls(runtime, runtime.choice.actor, action, (*action.gates, *gates)):
                    if subjects is None or _has_any(subjects(runtime, *call), self._unknown[trial]):
                        options.setdefault(option_of(action, call), []).append(call)
        return options

    def _result(self, trial: BotTrial, action: str, lucks: Sequence[str]) -> tuple[int, float]:
        """Wins less losses over the copies, and then the score."""
        copies = [self._game.copy(luck) for luck in lucks]
        score = sum(self._play_out(copy, trial, action) for copy in copies)
        return sum((copy.outcome == WON) - (copy.outcome == LOST) for copy in copies), score

    def _play_out(self, copy: Game, trial: BotTrial, action: str) -> float:
        def now(formula: Function | None) -> float:
            return (formula and copy.ask(formula)) or 0

        start, score, before = now(trial.clock), 0.0, (now(trial.gains), now(trial.losses))
        copy.act(action)
        for taken, _ in enumerate(chain([action], self._player_of(copy)(_MOST_ACTIONS - 1)), 1):
            after = now(trial.gains), now(trial.losses)
            score += max(0, after[0] - before[0]) - max(0, before[1] - after[1])
            before = after
            if (now(trial.clock) - start if trial.clock else taken) >= trial.lasts:
                break
        return score


def _baseline(runtime: Runtime, trial: BotTrial) -> str | None:
    return next(iter(legal_texts(runtime, [each for each in trial.against if each in on_offer(runtime)])), None)


def _unknown_to(trial: BotTrial, ruleset: Ruleset) -> set[Named]:
    """The kinds and statuses of the packs that the trial's pack does not require."""
    tree = ruleset.tree
    known = tree.visible.get(trial.place.source) or {pack.id for pack in tree.packs}
    return {
        definitions[entry.id]
        for namespace, definitions in (("kind", ruleset.kinds), ("status", ruleset.statuses))
        for entry in tree.of(namespace)
        if entry.place.source.pack not in known and entry.id in definitions
    }


def _has_any(things: Sequence[Thing | None], unknown: Set[Named]) -> bool:
    return any(
        thing.kind in unknown or any(active.status in unknown for active in thing.statuses)
        for thing in filter(None, things)
    )
