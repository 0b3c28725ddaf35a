"""The lab's player: a bot, some of whose choices are made at random to learn what they are worth."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from rondel import Game
from rondel.dice import Dice
from rondel.play.bots import BotPlayer
from rondel.play.options import Option, best_call, legal_options, option_of, random_action
from rondel.rules.model import Action
from rondel.runtime.action_text import legal_texts, read, spell
from rondel.runtime.actions import on_offer
from rondel.runtime.runtime import Runtime
from rondel_tools.lab.jobs import Setup

Key = tuple[str, str]  # an action's id, and the id of what it is given, or "" for nothing
ANY = "*"  # in place of the second, for the action whatever it is given


@dataclass(slots=True)
class Offers:
    """What became of one option's offers in one game."""

    tag: str  # the kind of choice, if the ranking is by tags
    offered: int = 0
    taken: int = 0
    contested: int = 0  # the offers with something else to take
    preferred: int = 0  # of those, where the bot's own choice was this
    explored: int = 0  # of those, where chance chose
    taken_at_random: int = 0
    # For the explored, the sums of one over the chance of what happened.
    weight_taken: float = 0
    weight_passed: float = 0


@dataclass
class Choices:
    unruled: Counter[str] = field(default_factory=Counter)  # by `choose` step: real choices that no rule covered
    blinded: Counter[str] = field(default_factory=Counter)  # by tag
    contested: Counter[str] = field(default_factory=Counter)  # by group
    explored: int = 0
    offers: dict[Key, Offers] = field(default_factory=dict)


class Chooser:
    def __init__(self, game: Game, setup: Setup, noted: Choices) -> None:
        self.game, self.job, self.noted = game, setup.job, noted
        self.bot = BotPlayer(game, setup.bot)
        self._dice = Dice(f"lab/{game.runtime.seed}")
        self._shares = dict(self.job.exploration.shares) if self.job.exploration else {}

    def choose(self) -> str | None:
        if (text := self.bot.advice()) is None:
            text = self.bot.guess()
            if text and self.bot.rules:
                self.game.ask(self._note_unruled)
        if text and self.job.blind:
            text = self.game.ask(self._blinded, text)
        return self.game.ask(self._explored, text) if text and self.job.exploration else text

    def _note_unruled(self, runtime: Runtime) -> None:
        if runtime.choice and len(legal_texts(runtime, on_offer(runtime))) > 1:
            self.noted.unruled[runtime.choice.name] += 1

    def _blinded(self, runtime: Runtime, text: str) -> str | None:
        if not (tags := _tags_among(runtime, text, self.job.blind)):
            return text
        self.noted.blinded.update(tags)
        return random_action(runtime, _tagged(runtime, tags), self._dice)

    def _explored(self, runtime: Runtime, text: str) -> str:
        """Notes the options, and by its group's share swaps the bot's for a random one, which may be the same."""
        assert self.job.exploration and runtime.choice
        if not self.job.exploration.tags:
            group, actions = f"{text.partition(' ')[0]} at {runtime.choice.name}", on_offer(runtime)
        elif tags := _tags_among(runtime, text, self.job.exploration.tags):
            group, actions = tags[0], _tagged(runtime, tags[:1])
        else:
            return text
        options = legal_options(runtime, actions)
        taken = preferred = option_of(*read(runtime, text))
        is_explored = False
        if len(options) > 1:
            self.noted.contested[group] += 1
            is_explored = self._dice.roll("explore") < self._shares.get(group, self.job.exploration.otherwise)
        if is_explored:
            self.noted.explored += 1
            taken = list(options)[self._dice.below("option", len(options))]
        self._note(group if self.job.exploration.tags else "", list(options), preferred, taken, is_explored)
        if taken == preferred:
            return text
        return spell(
            runtime, taken.action, best_call(runtime, taken.action, options[taken], self.bot.rules, self._dice)
        )

    def _note(self, tag: str, options: Sequence[Option], preferred: Option, taken: Option, is_explored: bool) -> None:
        own, chosen = _keys(preferred), _keys(taken)
        for key, count in Counter(key for option in options for key in _keys(option)).items():
            offers, chance = self.noted.offers.setdefault(key, Offers(tag)), count / len(options)
            offers.offered += 1
            offers.taken += key in chosen
            if chance < 1:
                offers.contested += 1
                offers.preferred += key in own
                if is_explored:
                    offers.explored += 1
                    offers.taken_at_random += key in chosen
                    offers.weight_taken += (key in chosen) / chance
                    offers.weight_passed += (key not in chosen) / (1 - chance)


def _keys(option: Option) -> tuple[Key, Key]:
    return (option.action.id, option.given.id if option.given else ""), (option.action.id, ANY)


def _tags_among(runtime: Runtime, text: str, tags: Sequence[str]) -> list[str]:
    action = runtime.ruleset.actions[text.partition(" ")[0]]
    return [tag for tag in tags if tag in action.tags]


def _tagged(runtime: Runtime, tags: Sequence[str]) -> tuple[Action, ...]:
    return tuple(action for action in on_offer(runtime) if not action.tags.isdisjoint(tags))
