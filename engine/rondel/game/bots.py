"""Bots choose from outside the game, with dice of their own."""

from __future__ import annotations

from collections.abc import Iterator

from rondel.diagnostics import suggestion
from rondel.errors import RondelError
from rondel.game.action_text import spell
from rondel.game.actions import Call, legal_calls, on_offer
from rondel.game.dice import Dice
from rondel.game.game import Game
from rondel.game.runtime import Runtime
from rondel.game.state import Choice
from rondel.rules.definitions import Action, BotRule

RANDOM = "random"


class BotPlayer:
    def __init__(self, game: Game, bot_id: str) -> None:
        bots = game.runtime.rules.bots
        if bot_id not in bots and bot_id != RANDOM:
            raise RondelError(f"There is no bot '{bot_id}'. {suggestion(bot_id, [RANDOM, *bots])}")
        self.game = game
        self.rules = bots[bot_id].rules if bot_id in bots else ()
        self.dice = Dice(f"bot/{game.runtime.seed}")
        self._seen = game.runtime
        self._resting: dict[tuple[BotRule, str], list[int]] = {}

    def advice(self) -> str | None:
        """What the first rule that applies would do."""
        return self.game.ask(self._by_rules)

    def choose(self) -> str | None:
        """Its advice, or else anything allowed: a choice that a mod adds must not stall the bot."""
        return self.advice() or self.game.ask(self._at_random)

    def play(self, most_actions: int) -> Iterator[str]:
        """Acts until the game ends or nothing can be chosen, and yields each action once taken."""
        for _ in range(most_actions):
            action = self.choose()
            if action is None:
                return
            self.game.act(action)
            yield action

    def _by_rules(self, game: Runtime) -> str | None:
        if game.choice is None:
            return None
        if game is not self._seen:  # the game went back, and its tally with it
            self._seen, self._resting = game, {}
        own, game.dice = game.dice, self.dice
        try:
            for rule in self.rules:
                tally = rule.after and [game.tally[event] for event in rule.after]
                if tally and self._resting.get((rule, game.choice.name)) == tally:
                    continue
                if best := _best(game, game.choice, rule):
                    return spell(game, *best)
                if tally:
                    self._resting[rule, game.choice.name] = tally
            return None
        finally:
            game.dice = own

    def _at_random(self, game: Runtime) -> str | None:
        """First an action, then its arguments: a card's two hundred cells must not drown out all else."""
        actions = list(on_offer(game))
        while game.choice and actions:
            action = actions.pop(self.dice.below("action", len(actions)))
            if calls := list(legal_calls(game, game.choice.actor, action)):
                return spell(game, action, calls[self.dice.below("arguments", len(calls))])
        return None


def _best(game: Runtime, choice: Choice, rule: BotRule) -> tuple[Action, Call] | None:
    best, best_score = None, 0
    for action, gates, score in rule.options:
        if choice.name in action.during:
            for call in legal_calls(game, choice.actor, action, gates):
                if score is None:
                    return action, call
                worth = score(game, *call)
                if best is None or worth > best_score:
                    best, best_score = (action, call), worth
    return best
