"""Finds what a formula's value depends on, so that play need not work it out again while that stays the same."""

from __future__ import annotations

from rondel.language import types as t
from rondel.language.checker.names import MEMBERS
from rondel.language.syntax import nodes as s
from rondel.language.syntax.parser import parse_formula
from rondel.language.vocabulary import Stat
from rondel.packs.tree import Tree
from rondel.rules.scripts import Scripts

Inputs = frozenset[Stat] | None  # the stored stats that a formula reads; None if it may depend on anything else
_MEMBER_NAMES = {name for members in MEMBERS.values() for name in members}
_NONE: Inputs = frozenset()


class InputFinder:
    """It understands arithmetic on stats. Anything more gives None, which is always safe."""

    def __init__(self, tree: Tree, scripts: Scripts) -> None:
        self._scripts, self._vocabulary = scripts, scripts.vocabulary
        self._formulas = {entry.id: entry.node.scalar("value") for entry in tree.of("functions")}
        self._of_functions: dict[str, Inputs] = {}

    def of(self, *expressions: s.Expression | None) -> Inputs:
        found: frozenset[Stat] = frozenset()
        for expression in filter(None, expressions):
            if (more := self._of_one(expression)) is None:
                return None
            found |= more
        return found

    def _of_one(self, node: s.Expression) -> Inputs:
        match node:
            case s.Literal() | s.Member(owner=s.Name(name="tuning")):
                return _NONE
            case s.Name(name=name) if name != "holder":
                return _NONE
            case s.Unary():
                return self.of(node.operand)
            case s.Binary(operator=operator) if operator != "is":
                return self.of(node.left, node.right)
            case s.Choice():
                return self.of(node.condition, node.then, node.otherwise)
            case s.Member():
                return _union(self._of_stat(node.name), self.of(node.owner))
            case s.Call():
                return _union(self._of_function(node.name), self.of(*node.arguments))
        return None

    def _of_stat(self, name: str) -> Inputs:
        stat = self._vocabulary.stats.get(name)
        if stat is None or name in _MEMBER_NAMES or stat.type not in (t.NUMBER, t.FLAG):
            return None
        if stat.hook:
            return None if stat.hook.scopes else _NONE
        return frozenset([stat])

    def _of_function(self, name: str) -> Inputs:
        vocabulary = self._vocabulary
        if name not in self._formulas:
            builtin = None if name in vocabulary.values else vocabulary.builtins.get(name)
            is_arithmetic = (
                builtin
                and not builtin.takes_game
                and all(parameter.type in (t.NUMBER, t.CURVE) for parameter in builtin.parameters)
            )
            return _NONE if is_arithmetic else None
        if name not in self._of_functions:
            self._of_functions[name] = None  # which ends a faulty circle of calls
            node = self._formulas[name]
            if node and vocabulary.functions[name]() and (formula := self._scripts.parse(node, parse_formula)):
                self._of_functions[name] = self.of(*(let.value for let in formula.lets), formula.result)
        return self._of_functions[name]


def _union(left: Inputs, right: Inputs) -> Inputs:
    return None if left is None or right is None else left | right
