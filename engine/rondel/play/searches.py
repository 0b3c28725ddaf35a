"""Searches a bot's rules for its best call, without repeating what would surely end the same way.

A rule that has found nothing rests until something changes that it reads. A first argument that it has turned down
is passed over until something changes that the conditions read. Neither can alter what the bot chooses.
"""

from __future__ import annotations

from collections.abc import Sequence, Set
from typing import Any

from rondel.rules.model import Action, BotOption, BotRule, Function
from rondel.runtime.actions import Call
from rondel.runtime.changes import ANYTHING, HELD, KINDS, MOVES, WORN
from rondel.runtime.codegen.bots import write_option
from rondel.runtime.dependencies import BOARD
from rondel.runtime.ruleset import Ruleset
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Choice, Thing

Best = tuple[float, Action, Call]  # the score comes first
_OF_PROVIDERS = {"anyone": (), "owner": (WORN,), "nearby": (MOVES,)}
_MOST_REJECTED = 10_000  # past this they are forgotten, since most will be things that are long gone


def code_of(option: BotOption, ruleset: Ruleset) -> Function:
    return ruleset.linker.compiler.shared(f"best_call_of_{option.action.id}", write_option, option)


class Searcher:
    """The searches of one bot in one game."""

    def __init__(self, rules: Sequence[BotRule]) -> None:
        self._rules = rules
        self._by_choice: dict[str, list[_RuleSearch]] = {}
        self._remembering: dict[_RuleSearch, None] = {}
        self._awaited: set[object] = set()  # the changes that concern any of those
        self._changes: set[object] = {ANYTHING}
        self._actor: Thing | None = None
        self._last: tuple[str, Action] | None = None  # a choice, if its answer came from a rule that always applies

    def again(self, runtime: Runtime) -> Action | None:
        """The last answer, if it is a plain action that needs no search, because every rule before it still rests."""
        last, choice, changes = self._last, runtime.choice, self._changes
        if last is None or choice is None or runtime.changes is not changes:
            return None
        is_same = choice.name == last[0] and choice.actor is self._actor and changes.isdisjoint(self._awaited)
        return last[1] if is_same else None

    def best(self, runtime: Runtime, choice: Choice) -> Best | None:
        """The best call of the first rule that has one."""
        changes, actor = self._changes, choice.actor
        if runtime.changes is not changes or actor is not self._actor:  # it was rewound, or another bot has looked
            runtime.changes = changes
            changes.add(KINDS)
        if not changes.isdisjoint(self._awaited):
            self._remembering = {
                search: None
                for search in self._remembering
                if changes.isdisjoint(search.awaits) or search.wake(changes)
            }
            self._awaited = set().union(*[search.awaits for search in self._remembering])
        self._actor, self._last = actor, None
        best: Best | None = None
        for search in self._by_choice.get(choice.name) or self._searches_for(runtime.ruleset, choice.name):
            if not search.is_resting:
                if search.always:
                    self._last, best = (choice.name, search.always), (0, search.always, (actor, actor))
                    break
                best = search.best(runtime, actor)
                if search.awaits:
                    self._remembering[search] = None
                    self._awaited |= search.awaits
                if best:
                    break
        changes.clear()  # and with it, what `supposing` has done and undone
        changes.add(ANYTHING)
        return best

    def _searches_for(self, ruleset: Ruleset, choice: str) -> list[_RuleSearch]:
        offered = ([option for option in rule.options if choice in option.action.during] for rule in self._rules)
        self._by_choice[choice] = [_RuleSearch(ruleset, options) for options in offered if options]
        return self._by_choice[choice]


class _RuleSearch:
    """One rule at one choice."""

    def __init__(self, ruleset: Ruleset, options: Sequence[BotOption]) -> None:
        self.options = options
        self.is_resting = False
        self.awaits: Set[object] = frozenset()  # the changes that would outdate what it remembers
        self._searches = [(code_of(option, ruleset), set[Any]()) for option in self.options]
        self._rejected = [rejected for _, rejected in self._searches]
        self._takes_the_first = all(option.score is None for option in self.options)
        action, gates, _ = options[0]
        is_certain = self._takes_the_first and action.is_plain and not (gates or action.gates)
        self.always = action if is_certain else None
        self._of_rule: Set[object] = frozenset()
        self._of_conditions: Set[object] = frozenset()

    def best(self, runtime: Runtime, actor: Thing) -> Best | None:
        best: Best | None = None
        has_rejected = False
        try:
            for search, rejected in self._searches:
                best = search(runtime, actor, best, rejected)
                if rejected:
                    has_rejected = True
                if best and self._takes_the_first:
                    break
        except BaseException:  # the argument that it was trying is not rejected
            self._forget()
            raise
        if best is None or has_rejected or self.awaits:
            # A modifier is among the changes only while it has had no owner. After that, what it reads is.
            if not (self._of_rule and runtime.listeners.modifiers.isdisjoint(self._of_rule)):
                self._find_dependencies(runtime)
            self.is_resting = best is None
            self.awaits = self._of_rule if self.is_resting else self._of_conditions
        return best

    def wake(self, changes: set[object]) -> bool:
        """Drops what the changes have outdated, and says whether it still remembers anything."""
        if changes.isdisjoint(self._of_conditions) and 0 < sum(map(len, self._rejected)) < _MOST_REJECTED:
            self.is_resting, self.awaits = False, self._of_conditions
            return True
        self._forget()
        return False

    def _forget(self) -> None:
        self.is_resting, self.awaits = False, frozenset()
        for rejected in self._rejected:
            rejected.clear()

    def _find_dependencies(self, runtime: Runtime) -> None:
        openers, conditions = list[Function](), list[Function]()
        for action, gates, *_ in self.options:
            for gate in (*action.gates, *gates):
                (conditions if gate.needs else openers).append(gate.holds)
            openers += action.candidates[:1]
            conditions += action.candidates[1:]
        providers = (each for option in self.options for each in _OF_PROVIDERS[option.action.source])
        self._of_conditions = _changes_that_alter(conditions, runtime)
        self._of_rule = _changes_that_alter(openers, runtime).union(self._of_conditions, providers)


def _changes_that_alter(formulas: list[Function], runtime: Runtime) -> set[object]:
    found = runtime.ruleset.dependencies.of(formulas, runtime.listeners.modifiers)
    return found | {MOVES, HELD} if BOARD in found and len(runtime.grids) > 1 else found
