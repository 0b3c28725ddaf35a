"""The options of a choice. An option is an action, with the kind that it is given if any: `wait`, `use key`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rondel.dice import Dice
from rondel.rules.model import Action, BotRule, Named
from rondel.runtime.action_text import spell
from rondel.runtime.actions import GIVEN, Call, legal_calls
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Thing


class Option(NamedTuple):
    action: Action
    given: Named | None  # a thing's kind, or else the kind, status, action or map that is the argument

    def __str__(self) -> str:
        return f"{self.action.id} {self.given.id}" if self.given else self.action.id


def option_of(action: Action, call: Call) -> Option:
    """The first argument that is a thing or a definition names it. A skill is one option, whatever thing it targets."""
    for argument in call[GIVEN - (action.source == "nearby") :]:
        if isinstance(argument, Named):
            return Option(action, argument)
        if isinstance(argument, Thing) and "skill" not in action.tags:
            return Option(action, argument.kind)
    return Option(action, None)


def legal_options(runtime: Runtime, actions: Iterable[Action]) -> dict[Option, list[Call]]:
    assert runtime.choice
    options: dict[Option, list[Call]] = {}
    for action in actions:
        for call in legal_calls(runtime, runtime.choice.actor, action):
            options.setdefault(option_of(action, call), []).append(call)
    return options


def random_action(runtime: Runtime, among: Iterable[Action], dice: Dice) -> str | None:
    """Picks a random action and then its arguments, so an action with many targets is no likelier."""
    actions = list(among)
    while runtime.choice and actions:
        action = actions.pop(dice.below("action", len(actions)))
        if calls := legal_calls(runtime, runtime.choice.actor, action):
            return spell(runtime, action, calls[dice.below("arguments", len(calls))])
    return None


def best_call(runtime: Runtime, action: Action, calls: Sequence[Call], rules: Sequence[BotRule], dice: Dice) -> Call:
    """Of some legal calls, the one that a bot's rules prefer, or a random one if they allow none."""
    own, runtime.dice = runtime.dice, dice
    try:
        for _, gates, score in (each for rule in rules for each in rule.options if each.action is action):
            allowed = [c for c in calls if all(gate.holds(runtime, *c[: GIVEN + gate.needs]) for gate in gates)]
            if allowed:
                scores = [score(runtime, *call) if score else 0 for call in allowed]
                return allowed[scores.index(max(scores))]
        return calls[dice.below("arguments", len(calls))]
    finally:
        runtime.dice = own
