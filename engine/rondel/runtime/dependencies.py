"""Works out, from what formulas refer to, which of a game's changes can alter their results.

It errs on the safe side: what it cannot follow depends on `ANYTHING`.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Set
from functools import cached_property
from typing import NamedTuple

from rondel.language import ir
from rondel.language import types as t
from rondel.language.signatures import Ref
from rondel.rules.model import Effect, Function, Hook, Kind, Stat, Status
from rondel.rules.stats import ONLY_IN_PLAY
from rondel.runtime.changes import ANYTHING, ARRIVALS, DEATHS, HELD, KINDS, MOVES, STATUSES, WORN
from rondel.runtime.codegen.compiler import is_script, script_of, subject_of
from rondel.runtime.codegen.writer import Resolve

BOARD = "board"  # which board the player is on: no change, unless the game has several
_RUNNING = "running"  # which effect is running: no change, but it tells the applications of a status apart
_OF_ARGUMENTS_ALONE = """
    abs acting along any around beside ceil choosing containers count curve direction_to directions distance distinct
    first floor greatest heading intent_of kinds last least max min neighbours nth odds percent power round statuses
    steps_apart sum take touching
"""
_BUILTINS: dict[str, tuple[str, ...]] = dict.fromkeys(_OF_ARGUMENTS_ALONE.split(), ()) | {
    "actions_of": (WORN,),
    "cell_at": (BOARD,),
    "cells": (BOARD,),
    "exists": (DEATHS,),
    "path": (BOARD,),
    "statuses_of": (STATUSES, DEATHS),
    "time_left": (STATUSES, DEATHS),
}
_GIVES_ITS_ITEMS = {Ref("built-in", name) for name in ("first", "last", "nth", "take", "distinct")}
_OF_SCOPES = {"holder": (WORN,), "here": (MOVES, HELD), "within": (MOVES, HELD)}
_LAST_STAGE = 1_000_000


class _Formula(NamedTuple):
    function: Function
    is_worn: bool = False  # it runs only while `self` is in an active container


class _Value(NamedTuple):
    hook: Hook
    last_stage: int = _LAST_STAGE


class _Reads(NamedTuple):
    changes: set[object]
    values: set[_Value]


class Dependencies:
    def __init__(self, resolve: Resolve, kinds: Collection[Kind], statuses: Collection[Status]) -> None:
        self._resolve, self._kinds, self._statuses = resolve, kinds, statuses
        self._of_formulas: dict[_Formula, _Reads] = {}
        self._of_bases: dict[Hook, _Reads] = {}
        self._of_modifiers: dict[Effect, _Reads] = {}

    def of(self, formulas: Iterable[Function], modifiers: Set[Effect]) -> set[object]:
        """The changes that can alter any of the formulas, in a game that has so far had just these modifiers.

        Each further modifier that they could meet is among the changes, as itself.
        """
        found, followed = set[object]([KINDS]), set[_Value]()
        pending = [self._of_formula(_Formula(formula)) for formula in formulas]
        while pending:
            changes, values = pending.pop()
            found |= changes
            for hook, last_stage in values - followed:
                pending.append(self._of_base(hook))
                for effect in filter(modifiers.__contains__, hook.effects):
                    if effect.rank[0] <= last_stage or hook.is_bounded:
                        pending.append(self._of_modifier(effect))
            followed |= values
        return found - modifiers

    def reach(self, function: Function) -> Set[Hook] | None:
        """The values whose modifiers a formula or a value may run. None if any effect that is running may matter."""
        subject = subject_of(function)
        if isinstance(subject, ir.Script):
            pending = [self._of_formula(_Formula(function))]
        else:
            hook = subject.maximum.hook if isinstance(subject, Stat) and subject.maximum else subject
            assert isinstance(hook, Hook)
            pending = [_Reads(set(), {_Value(hook)})]
        found = set[Hook]()
        while pending:
            changes, values = pending.pop()
            if ANYTHING in changes or _RUNNING in changes:
                return None
            for hook in {value.hook for value in values} - found:
                found.add(hook)
                formulas = (hook.default, hook.finish, *(effect.radius for effect in hook.effects))
                pending += [self._of_formula(_Formula(each)) for each in formulas if each and is_script(each)]
                # In a modifier, the effect that is running is that modifier, wherever the call came from.
                modifiers = map(self._of_modifier, hook.effects)
                pending += [_Reads(each.changes & {ANYTHING}, each.values) for each in modifiers]
        return found

    def _of_base(self, hook: Hook) -> _Reads:
        """What a value depends on with no modifier: its own formulas, and the coming of each modifier."""
        if hook not in self._of_bases:
            formulas = (_Formula(each) for each in (hook.default, hook.finish) if each and is_script(each))
            self._of_bases[hook] = self._gathered([hook, *formulas, *hook.effects])
        return self._of_bases[hook]

    def _of_modifier(self, effect: Effect) -> _Reads:
        if effect not in self._of_modifiers:
            scripts = filter(None, (effect.run, effect.condition, effect.radius))
            formulas = (_Formula(each, effect.scope == "holder") for each in scripts)
            reach = _OF_SCOPES.get(effect.scope, ())
            self._of_modifiers[effect] = self._gathered([*formulas, *reach, *filter(None, [effect.status])])
        return self._of_modifiers[effect]

    def _of_formula(self, formula: _Formula) -> _Reads:
        if formula not in self._of_formulas:
            script = script_of(formula.function)
            found = [each for node in script.nodes for each in self._of_node(node, script, formula.is_worn)]
            self._of_formulas[formula] = self._gathered(found)
        return self._of_formulas[formula]

    def _gathered(self, parts: list[object]) -> _Reads:
        """Functions never call themselves, so they are followed at once. Values may, through their modifiers."""
        reads = _Reads(set(), set())
        for part in parts:
            if isinstance(part, _Formula):
                changes, values = self._of_formula(part)
                reads.changes.update(changes)
                reads.values.update(values)
            elif isinstance(part, _Value):
                reads.values.add(part)
            else:
                reads.changes.add(part)
        return reads

    def _of_node(self, node: ir.Node, script: ir.Script, is_worn: bool) -> Iterable[object]:
        match node:
            case ir.ReadStat():
                return self._of_stat(self._resolve(node.stat), node.owner.type)
            case ir.ReadApplied():
                return [STATUSES, DEATHS, _RUNNING]
            case ir.Convert(value=ir.Expression(type=t.CONTAINER) as container):
                return self._contents(container, script)
            case ir.Convert(value=ir.Expression(type=t.THING)) | ir.Member(name="cell" | "things"):
                return [MOVES]
            case ir.Member(name="holder" | "container", owner=ir.Expression(type=t.THING) as owner):
                return [WORN if is_worn and isinstance(owner, ir.Local) and owner.name == "self" else HELD]
            case ir.Member(name="name") | ir.Text():  # a thing's name may be a formula
                return [ANYTHING]
            case ir.Operation(operator="is", operands=[ir.Expression(type=t.THING), tag]):
                return self._statuses_with(tag)
            case ir.UpTo():
                return [_Value(self._resolve(node.hook), node.stage)]
            case ir.Call(callee=("value", _)):
                return [_Value(self._resolve(node.callee))]
            case ir.Call(callee=("function", _)):
                if is_script(callee := self._resolve(node.callee)):
                    return [_Formula(callee)]
                return [STATUSES] if any(each.type == t.THING for each in node.arguments) else []  # a table
            case ir.Call(callee=("built-in", name)):
                return self._of_builtin(name, node.arguments, script)
        return []

    def _of_stat(self, stat: Stat, owner: t.Type) -> Iterator[object]:
        if owner == t.THING and stat.stored:
            yield stat
            yield from [DEATHS] if stat.type.item in ONLY_IN_PLAY or stat.type in ONLY_IN_PLAY else []
            stat = stat.maximum or stat
        if stat.hook and (owner == t.THING or (owner == t.ACTION and stat.is_of_actors)):
            yield _Value(stat.hook)

    def _of_builtin(self, name: str, arguments: list[ir.Expression], script: ir.Script) -> Iterable[object]:
        match name:
            case "every":
                return [ARRIVALS, *self._statuses_with(arguments[0])]
            case "accepts":
                return self._statuses_that_admit
            case "supposing":
                return [WORN, *self._contents(arguments[1], script)]
        return _BUILTINS.get(name, [ANYTHING])

    def _statuses_with(self, tag: ir.Expression) -> Iterable[object]:
        tag = tag.value if isinstance(tag, ir.Convert) else tag
        if not isinstance(tag, ir.Symbol):
            return [STATUSES]
        return [status for status in self._statuses if tag.ref.id in status.tags]

    @cached_property
    def _statuses_that_admit(self) -> list[Status]:
        """Those that can make a container accept their bearer."""
        tags = {tag for kind in self._kinds for rule in kind.containers for tag in rule.accepts}
        return [status for status in self._statuses if not tags.isdisjoint(status.tags)]

    def _contents(self, node: ir.Expression, script: ir.Script) -> list[object]:
        """What changes with the contents of a container, or of those in a list."""
        match node:
            case ir.ReadStat(type=t.CONTAINER):
                return [self._resolve(node.stat)]
            case ir.Select(operator="where") if _requires_active(node.body):
                return [WORN]
            case ir.Select(operator="where" | "by"):
                return self._contents(node.source, script)
            case ir.Conditional():
                return [*self._contents(node.then, script), *self._contents(node.otherwise, script)]
            case ir.Literal():
                return []
            case ir.Call() if node.callee in _GIVES_ITS_ITEMS:
                return self._contents(node.arguments[0], script)
            case ir.Call(callee=("function", _)) if is_script(function := self._resolve(node.callee)):
                callee = script_of(function)
                return self._contents(callee.result, callee) if callee.result else [HELD]
            case ir.Local() if source := _bound_to(node, script):
                return self._contents(source, script)
        return [HELD]


class Reentries(dict[tuple[Function, Hook], bool]):
    """Whether a function may give another result inside a modifier of a value, since none applies to itself."""

    def __init__(self, dependencies: Dependencies) -> None:
        self._dependencies = dependencies

    def __missing__(self, key: tuple[Function, Hook]) -> bool:
        reach = self._dependencies.reach(key[0])
        self[key] = reach is None or key[1] in reach
        return self[key]


def _requires_active(condition: ir.Expression) -> bool:
    match condition:
        case ir.Operation(operator="and"):
            return any(map(_requires_active, condition.operands))
        case ir.Member(name="active", owner=ir.Local(name="it")):
            return True
    return False


def _bound_to(local: ir.Local, script: ir.Script) -> ir.Expression | None:
    """In a formula, the value of a `let`, or the list that `it` goes through. None for a parameter."""
    found = None
    for node in script.nodes:  # outer ones come first
        if isinstance(node, ir.Let) and node.name == local.name and not _is_within(local, node.value):
            found = node.value
        elif isinstance(node, ir.Select) and local.name == "it" and _is_within(local, node.body):
            found = node.source
    return None if any(each.name == local.name for each in script.parameters) else found


def _is_within(part: ir.Node, whole: ir.Node) -> bool:
    return any(node is part for node in ir.walk(whole))
