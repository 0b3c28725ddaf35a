"""A bot rule's search for its best call, which is not repeated while it would surely end the same way.

A rule that has found nothing rests until something changes that it reads. A first argument that it has turned down
is passed over until something changes that the conditions read. Neither can alter what the bot chooses.
"""

from __future__ import annotations

from collections.abc import Set
from typing import Any

from rondel.rules.model import Action, BotOption, BotRule, Function
from rondel.runtime.actions import Call
from rondel.runtime.changes import HELD, MOVES, WORN
from rondel.runtime.codegen.bots import write_option
from rondel.runtime.dependencies import BOARD
from rondel.runtime.ruleset import Ruleset
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Thing

Best = tuple[float, Action, Call]
_OF_PROVIDERS = {"anyone": (), "owner": (WORN,), "nearby": (MOVES,)}
_MOST_REJECTED = 10_000  # past this they are forgotten, since most will be things that are long gone


def code_of(option: BotOption, ruleset: Ruleset) -> Function:
    return ruleset.linker.compiler.shared(f"best_call_of_{option.action.id}", write_option, option)


class RuleSearch:
    """One rule at one choice of one game."""

    def __init__(self, ruleset: Ruleset, rule: BotRule, choice: str) -> None:
        self.options = [option for option in rule.options if choice in option.action.during]
        self.is_resting = False
        self.depends_on: Set[object] = frozenset()
        self._conditions_depend_on: Set[object] = frozenset()
        self._searches = [(code_of(option, ruleset), set[Any]()) for option in self.options]
        self._takes_the_first = all(option.score is None for option in self.options)
        self._modifiers = -1  # how many the game had had when the dependencies were worked out

    def best(self, runtime: Runtime, actor: Thing) -> Best | None:
        if self._modifiers != len(runtime.listeners.modifiers):
            self._find_dependencies(runtime)
        best: Best | None = None
        for search, rejected in self._searches:
            best = search(runtime, actor, best, rejected)
            if best and self._takes_the_first:
                break
        self.is_resting = best is None
        return best

    def wake(self, changes: set[object]) -> None:
        self.is_resting = False
        is_stale = not changes.isdisjoint(self._conditions_depend_on)
        for _, rejected in self._searches:
            if is_stale or len(rejected) > _MOST_REJECTED:
                rejected.clear()

    def _find_dependencies(self, runtime: Runtime) -> None:
        openers, conditions = list[Function](), list[Function]()
        for action, gates, *_ in self.options:
            for gate in (*action.gates, *gates):
                (conditions if gate.needs else openers).append(gate.holds)
            openers += action.candidates[:1]
            conditions += action.candidates[1:]
        self._modifiers = len(runtime.listeners.modifiers)
        self._conditions_depend_on = _changes_that_alter(conditions, runtime)
        providers = (each for option in self.options for each in _OF_PROVIDERS[option.action.source])
        self.depends_on = _changes_that_alter(openers, runtime).union(self._conditions_depend_on, providers)


def _changes_that_alter(formulas: list[Function], runtime: Runtime) -> set[object]:
    found = runtime.ruleset.dependencies.of(formulas, runtime.listeners.modifiers)
    return found | {MOVES, HELD} if BOARD in found and len(runtime.grids) > 1 else found
