"""Bots choose from outside the game, with dice of their own."""

from __future__ import annotations

from collections.abc import Iterator

from rondel.dice import Dice
from rondel.errors import RondelError
from rondel.play.options import random_action
from rondel.play.searches import RuleSearch
from rondel.rules.scenarios import RANDOM
from rondel.runtime.action_text import spell
from rondel.runtime.actions import on_offer
from rondel.runtime.changes import ANYTHING, KINDS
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
        self._changes: set[object] = set()
        self._actor: Thing | None = None
        self._by_choice: dict[str, list[RuleSearch]] = {}
        self._searches: list[RuleSearch] = []

    def advice(self) -> str | None:
        """Returns the action chosen by the bot's first applicable rule, or None."""
        return self.game.ask(self._by_rules)

    def choose(self) -> str | None:
        """Returns `advice()`, or else a random legal action, so that a choice added by a mod cannot stall the bot."""
        return self.advice() or self.guess()

    def guess(self) -> str | None:
        return self.game.ask(random_action, on_offer(self.game.runtime), self.dice)

    def play(self, most_actions: int) -> Iterator[str]:
        """Acts until the game ends or nothing can be chosen, and yields each action once taken."""
        for _ in range(most_actions):
            action = self.choose()
            if action is None:
                return
            self.game.act(action)
            yield action

    def _by_rules(self, runtime: Runtime) -> str | None:
        if (choice := runtime.choice) is None:
            return None
        self._catch_up(runtime, choice.actor)
        searches = self._by_choice.get(choice.name) or self._searches_for(runtime, choice.name)
        own, runtime.dice, runtime.memo = runtime.dice, self.dice, {}
        try:
            for search in searches:
                if not search.is_resting and (best := search.best(runtime, choice.actor)):
                    return spell(runtime, best[1], best[2])
            return None
        except BaseException:
            self._actor = None  # a search that was cut short has proved nothing
            raise
        finally:
            runtime.dice, runtime.memo = own, None
            self._changes.clear()  # of what `supposing` has done and undone

    def _catch_up(self, runtime: Runtime, actor: Thing) -> None:
        """Tells the searches what has changed since the bot last looked."""
        changes = self._changes
        if runtime.changes is not changes or actor is not self._actor:  # it was rewound, or another bot has looked
            runtime.changes, self._actor = changes, actor
            changes.add(KINDS)
        changes.add(ANYTHING)
        for search in self._searches:
            if not changes.isdisjoint(search.depends_on):
                search.wake(changes)

    def _searches_for(self, runtime: Runtime, choice: str) -> list[RuleSearch]:
        searches = [search for rule in self.rules if (search := RuleSearch(runtime.ruleset, rule, choice)).options]
        self._by_choice[choice] = searches
        self._searches += searches
        return searches
