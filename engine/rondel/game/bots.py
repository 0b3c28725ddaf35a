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
from rondel.game.state import Thing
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
        self._resting: dict[BotRule, int] = {}  # how many of its events had come when it last found nothing
        self._by_choice: dict[str, list[BotRule]] = {}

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
        choice, tally, resting = game.choice, game.tally, self._resting
        own, game.dice, game.memo = game.dice, self.dice, {}
        try:
            for rule in self._rules_for(choice.name):
                events = 0
                for event in rule.after:
                    events += tally[event]
                if resting.get(rule) == events:
                    continue
                if best := _best(game, choice.actor, rule):
                    return spell(game, *best)
                if rule.after:
                    resting[rule] = events
            return None
        finally:
            game.dice, game.memo = own, None

    def _rules_for(self, choice: str) -> list[BotRule]:
        """Copies that keep only the options of this choice, so that each rests by itself."""
        if choice not in self._by_choice:
            narrowed = (
                BotRule(tuple(option for option in rule.options if choice in option.action.during), rule.after)
                for rule in self.rules
            )
            self._by_choice[choice] = [rule for rule in narrowed if rule.options]
        return self._by_choice[choice]

    def _at_random(self, game: Runtime) -> str | None:
        """First an action, then its arguments: a card's two hundred cells must not drown out all else."""
        actions = list(on_offer(game))
        while game.choice and actions:
            action = actions.pop(self.dice.below("action", len(actions)))
            if calls := list(legal_calls(game, game.choice.actor, action)):
                return spell(game, action, calls[self.dice.below("arguments", len(calls))])
        return None


def _best(game: Runtime, actor: Thing, rule: BotRule) -> tuple[Action, Call] | None:
    best, best_score = None, 0
    for action, gates, score in rule.options:
        for call in legal_calls(game, actor, action, gates):
            if score is None:
                return action, call
            worth = score(game, *call)
            if best is None or worth > best_score:
                best, best_score = (action, call), worth
    return best
