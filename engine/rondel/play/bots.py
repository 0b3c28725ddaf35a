"""Bots choose from outside the game, with dice of their own."""

from __future__ import annotations

from collections.abc import Iterator

from rondel.dice import Dice
from rondel.errors import RondelError
from rondel.play.options import random_action
from rondel.play.searches import Searcher
from rondel.play.trials import Trials
from rondel.rules.scenarios import RANDOM
from rondel.runtime.action_text import spell
from rondel.runtime.actions import on_offer
from rondel.runtime.game import Game
from rondel.runtime.runtime import Runtime
from rondel.source.spelling import suggestion


class BotPlayer:
    def __init__(self, game: Game, bot_id: str, *, on_trial: bool = False) -> None:
        """A bot that plays a trial's copy makes no copies of its own."""
        bots = game.runtime.ruleset.bots
        if bot_id not in bots and bot_id != RANDOM:
            raise RondelError(f"There is no bot '{bot_id}'. {suggestion(bot_id, [RANDOM, *bots])}")
        self.game = game
        self.rules = bots[bot_id].rules if bot_id in bots else ()
        self._searcher = Searcher(self.rules)
        self.dice = Dice(f"bot/{game.runtime.seed}")
        trials = [each for each in (bots[bot_id].trials if bot_id in bots else ()) if not (on_trial and each.copies)]
        self._trials = Trials(game, trials, self.dice, lambda copy: BotPlayer(copy, bot_id, on_trial=True).play)

    def advice(self) -> str | None:
        """Returns the action chosen by the bot's first applicable rule, or one that does better in a trial, or None."""
        action = self._searcher.again(self.game.runtime)
        usual = action.id if action else self.game.ask(self._by_rules)
        return self._trials.best(usual) if self._trials.by_choice else usual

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
        own, runtime.dice, runtime.memo = runtime.dice, self.dice, {}
        try:
            best = self._searcher.best(runtime, choice)
            return spell(runtime, best[1], best[2]) if best else None
        finally:
            runtime.dice, runtime.memo = own, None
