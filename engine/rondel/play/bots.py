"""Bots choose from outside the game, with dice of their own."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from rondel.dice import Dice
from rondel.errors import RondelError
from rondel.rules.model import Action, BotOption, BotRule, Gate
from rondel.rules.scenarios import RANDOM
from rondel.runtime.action_text import spell
from rondel.runtime.actions import Call, legal_calls, on_offer
from rondel.runtime.game import Game
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Thing
from rondel.source.spelling import suggestion


class BotPlayer:
    def __init__(self, game: Game, bot_id: str) -> None:
        bots = game.runtime.ruleset.bots
        if bot_id not in bots and bot_id != RANDOM:
            raise RondelError(f"There is no bot '{bot_id}'. {suggestion(bot_id, [RANDOM, *bots])}")
        self.game = game
        self.rules = bots[bot_id].rules if bot_id in bots else ()
        self.dice = Dice(f"bot/{game.runtime.seed}")
        self._seen = game.runtime
        self._by_choice: dict[str, list[_BotRuleState]] = {}

    def advice(self) -> str | None:
        """Returns the action chosen by the bot's first applicable rule, or None."""
        return self.game.ask(self._by_rules)

    def choose(self) -> str | None:
        """Returns `advice()`, or else a random legal action, so that a choice added by a mod cannot stall the bot."""
        return self.advice() or self.game.ask(self._at_random)

    def play(self, most_actions: int) -> Iterator[str]:
        """Acts until the game ends or nothing can be chosen, and yields each action once taken."""
        for _ in range(most_actions):
            action = self.choose()
            if action is None:
                return
            self.game.act(action)
            yield action

    def _by_rules(self, runtime: Runtime) -> str | None:
        if runtime.choice is None:
            return None
        if runtime is not self._seen:  # the game was rewound, so the cached rule states are stale
            self._seen, self._by_choice = runtime, {}
        choice, tally = runtime.choice, runtime.tally
        own, runtime.dice, runtime.memo = runtime.dice, self.dice, {}
        try:
            for state in self._by_choice.get(choice.name) or self._states_for(choice.name):
                events = 0
                for event in state.after:
                    events += tally[event]
                if state.rests_at == events:
                    continue
                if best := state.best(runtime, choice.actor):
                    return spell(runtime, *best)
                if state.after:
                    state.rests_at = events
            return None
        finally:
            runtime.dice, runtime.memo = own, None

    def _states_for(self, choice: str) -> list[_BotRuleState]:
        self._by_choice[choice] = [state for rule in self.rules if (state := _BotRuleState(rule, choice)).options]
        return self._by_choice[choice]

    def _at_random(self, runtime: Runtime) -> str | None:
        """Picks a random action and then its arguments, so an action with many targets is no likelier."""
        actions = list(on_offer(runtime))
        while runtime.choice and actions:
            action = actions.pop(self.dice.below("action", len(actions)))
            if calls := list(legal_calls(runtime, runtime.choice.actor, action)):
                return spell(runtime, action, calls[self.dice.below("arguments", len(calls))])
        return None


class _BotRuleState:
    """The state of one bot rule for one choice. It remembers failed searches, to avoid repeating them."""

    def __init__(self, rule: BotRule, choice: str) -> None:
        self.after, self.depends_on = rule.after, rule.depends_on
        fresh = [Gate(1, self._is_fresh)] if rule.depends_on else []
        self.options = [
            BotOption(action, (*(fresh if action.parameters else ()), *action.gates, *gates), score)
            for action, gates, score in rule.options
            if choice in action.during
        ]
        self.rests_at: int | None = None  # the count of `after` events when it last found nothing
        self._circumstances: list[Any] = []
        self._passed_over: set[Any] = set()
        self._tried: set[Any] = set()

    def best(self, runtime: Runtime, actor: Thing) -> tuple[Action, Call] | None:
        if not self.depends_on:
            return self._best(runtime, actor)
        circumstances = [actor, *(formula(runtime, actor) for formula in self.depends_on)]
        if circumstances != self._circumstances:
            self._circumstances, self._passed_over = circumstances, set()
        self._tried = set()
        if (found := self._best(runtime, actor)) is None:
            self._passed_over = self._tried
        return found

    def _is_fresh(self, runtime: Runtime, actor: Thing, provider: Thing, first: Any) -> bool:
        self._tried.add(first)
        return first not in self._passed_over

    def _best(self, runtime: Runtime, actor: Thing) -> tuple[Action, Call] | None:
        best, best_score = None, 0
        for action, gates, score in self.options:
            for call in legal_calls(runtime, actor, action, gates):
                if score is None:
                    return action, call
                worth = score(runtime, *call)
                if best is None or worth > best_score:
                    best, best_score = (action, call), worth
        return best
