"""Finds what a formula's value depends on, so that play need not work it out again while that stays the same."""

from __future__ import annotations

from rondel.language import ir
from rondel.language import types as t
from rondel.rules.lookups import Lookup
from rondel.rules.model import Function, Stat
from rondel.runtime.codegen.compiler import script_of
from rondel.runtime.codegen.writer import Resolve

Inputs = frozenset[Stat] | None
_ARITHMETIC = (ir.Literal, ir.Local, ir.Global, ir.Symbol, ir.Conditional, ir.Let, ir.ReadApplied)


class InputFinder:
    """Finds the stats that formulas read. It follows only arithmetic; anything else gives None, meaning unknown."""

    def __init__(self, resolve: Resolve) -> None:
        self._resolve = resolve
        self._known: dict[Function, Inputs] = {}

    def of(self, *formulas: Function | None) -> Inputs:
        """The stored or modified stats that they read; None if they may depend on anything else."""
        for formula in filter(None, formulas):
            if formula not in self._known:
                script = script_of(formula)
                self._known[formula] = _union([self._of(node) for node in script.nodes])
        return _union([self._known[formula] for formula in formulas if formula])

    def _of(self, node: ir.Node) -> Inputs:
        match node:
            case ir.ReadStat(type=t.NUMBER | t.FLAG):
                stat: Stat = self._resolve(node.stat)
                return None if stat.is_of_actors else frozenset([stat] * (stat.hook is None or bool(stat.hook.scopes)))
            case ir.Call(callee=("function", _)):
                callee = self._resolve(node.callee)
                if isinstance(callee, Lookup):  # a thing's tags change with its statuses
                    return None if any(axis.type == t.THING for axis in callee.axes) else frozenset()
                return self.of(callee)
            case ir.Call(callee=("built-in", _)):
                builtin = self._resolve(node.callee)
                takes_numbers = all(each.type in (t.NUMBER, t.CURVE) for each in builtin.signature.parameters)
                return frozenset() if takes_numbers and not builtin.takes_runtime else None
        is_plain = isinstance(node, _ARITHMETIC) or (isinstance(node, ir.Operation) and node.operator != "is")
        return frozenset() if is_plain else None


def _union(parts: list[Inputs]) -> Inputs:
    return None if None in parts else frozenset().union(*filter(None, parts))
