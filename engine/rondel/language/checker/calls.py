"""Checks calls of built-ins, functions, values and actions."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rondel.language import checked as c
from rondel.language import types as t
from rondel.language.checker.context import FAULT, Value
from rondel.language.checker.odds import check_odds
from rondel.language.syntax import nodes as s
from rondel.language.types import Type
from rondel.language.vocabulary import Parameter, Purity, Signature
from rondel.source.diagnostics import nearest

if TYPE_CHECKING:
    from rondel.language.checker.expressions import Expressions

UP_TO = "up_to"
ANY_TAG = "*"  # the source of a script that lists kinds by a tag known only in play
_KEYS = (t.THING, t.CELL, t.KIND)  # the arguments by which a result can be remembered


def check_call(context: Expressions, node: s.Call, wanted: Type | None) -> Value:
    vocabulary, name = context.vocabulary, node.name
    # A pack's own names come first, so that a new built-in never changes what an older pack means.
    if name in vocabulary.actions and wanted == t.INTENT:
        return _invoke(context, node, vocabulary.actions[name]())
    if name in vocabulary.functions:
        return _invoke(context, node, vocabulary.functions[name](), of_a_pack=True)
    if name in vocabulary.values:
        hook = vocabulary.values[name]
        arguments = check_arguments(context, node, hook.parameters)[0]
        return Value(hook.returns, c.on_game(node.at, "value", c.Constant(hook), c.Items(arguments)))
    if name in vocabulary.builtins:
        return _invoke(context, node, vocabulary.builtins[name])
    if name == UP_TO:
        return _up_to(context, node)
    if name in vocabulary.actions and not context.report.excuses(name):  # or a lost function shared its name
        return _invoke(context, node, vocabulary.actions[name]())
    hint = f"'{name}' is an event: write emit {name}(...)." if name in vocabulary.events else ""
    actions = vocabulary.actions if wanted == t.INTENT else ()
    known = [*vocabulary.functions, *vocabulary.values, *vocabulary.builtins, *actions, UP_TO]
    if nearest(name, known) != UP_TO:  # whose first argument is a stage and no value
        _check_alone(context, node.arguments)
    return context.unknown("function", name, node.at, known, hint)


def check_arguments(context: Expressions, node: s.Call, parameters: Sequence[Parameter]) -> tuple[list[c.Code], Type]:
    """The arguments, and the type that a built-in's T stands for in this call."""
    least, most, given = sum(not parameter.optional for parameter in parameters), len(parameters), len(node.arguments)
    if not least <= given <= most:
        number = str(most) if least == most else f"{least} to {most}"
        message = f"'{node.name}' takes {number} argument{'s' * (number != '1')}, not {given}."
        if not context.report.excuses(f"{node.name}()"):  # a fault in its declaration cost it a parameter
            context.fault("wrong-arity", node.at, message, f"It is {spell(node.name, parameters)}.")
        _check_alone(context, node.arguments)
        return [], t.FAULTY
    codes, generic = [], t.FAULTY
    for argument, parameter in zip(node.arguments, parameters, strict=False):
        with context.limited(
            Purity.READS if parameter.deferred else context.allowed, f"The {parameter.name} of {node.name}"
        ):
            if parameter.type == t.list_of(t.ANY):
                generic, code = context.items(argument)
            elif parameter.type == t.ANY:
                generic, code = context.value(argument)
            else:
                code = context.expect(argument, parameter.type)
        codes.append(c.Deferred(code) if parameter.deferred else code)
    return codes, generic


def _check_alone(context: Expressions, arguments: Sequence[s.Expression]) -> None:
    """The arguments of a faulty call may have faults of their own."""
    for argument in arguments:
        context.evaluate(argument)


def spell(name: str, parameters: Sequence[Parameter]) -> str:
    written = (f"{parameter.name}{'?' * parameter.optional}: {parameter.type}" for parameter in parameters)
    return f"{name}({', '.join(written)})"


def _invoke(context: Expressions, node: s.Call, signature: Signature | None, *, of_a_pack: bool = False) -> Value:
    if signature is None:
        return FAULT
    context.need(signature.purity, node.at, f"{node.name}()")
    arguments, generic = check_arguments(context, node, signature.parameters)
    if signature is context.vocabulary.builtins.get("kinds"):
        context.note_source(arguments[0].value if arguments and isinstance(arguments[0], c.Constant) else ANY_TAG)
    if signature is context.vocabulary.builtins.get("chance") and arguments:
        _check_known_odds(context, node.arguments[0], arguments[0])
    if signature.scans:
        pairs = zip(arguments, signature.parameters, strict=False)
        arguments = [c.on_game(node.at, "walk", code) if parameter.type.item else code for code, parameter in pairs]
    if signature.takes_roll_name:
        name = roll_name(node.arguments[0]) if node.arguments else node.name
        context.vocabulary.roll_names.add(name)
        arguments.insert(0, c.Constant(name))
    if signature.takes_game:
        arguments.insert(0, c.TheGame())
    returns = {t.ANY: generic, t.list_of(t.ANY): t.list_of(generic)}.get(signature.returns, signature.returns)
    repeatable = of_a_pack and _is_repeatable(context, signature)
    return Value(returns, c.Invoke(node.at, c.Constant(signature.run), arguments, repeatable))


def _check_known_odds(context: Expressions, written: s.Expression, code: c.Code) -> None:
    """Odds that are known at load. A formula may pass 100% on purpose, as with a bonus that adds up."""
    if not (isinstance(code, c.Constant) and isinstance(odds := code.value, int | float)) or 0 <= odds <= 1:
        return
    place, notes = context.locate(written.at), []
    if isinstance(written, s.Member):
        place, notes = context.vocabulary.tuning[written.name].place, [("rolled here", place)]
    in_percent = re.match(r"[-+\d.]+ ?%", place.source.line(place.line)[place.column - 1 :])
    check_odds(odds, in_percent[0] if in_percent else str(odds), place, context.report, *notes)


def _is_repeatable(context: Expressions, function: Signature) -> bool:
    """A script with no thing at hand may be a check, which runs before there is a game to remember anything."""
    in_play = any(value.type == t.THING for value in context.names.values())
    return in_play and function.purity == Purity.READS and all(each.type in _KEYS for each in function.parameters)


def roll_name(node: s.Expression) -> str:
    """A roll is named for what is rolled. Each name has its own dice, and scenarios force rolls by it."""
    match node:
        case s.Name(name=name) | s.Member(name=name) | s.Call(name=name):
            return name
        case s.Select(source=first) | s.Unary(operand=first) | s.Choice(then=first):
            return roll_name(first)
        case s.Binary(left=left, right=right):
            return roll_name(right if isinstance(left, s.Literal) else left)
    return "dice"


def _up_to(context: Expressions, node: s.Call) -> Value:
    match node.arguments:
        case [s.Name() as stage, s.Call(name=name) as call] if name in context.vocabulary.values:
            hook = context.vocabulary.values[name]
            arguments = check_arguments(context, call, hook.parameters)[0]
        case [s.Name() as stage, s.Member(name=name, owner=owner)] if (
            stat := context.vocabulary.stats.get(name)
        ) and stat.hook:
            hook, arguments = stat.hook, [context.expect(owner, t.THING)]
        case [_, s.Call(name=name) | s.Member(name=name)] if context.report.excuses(name):
            return FAULT
        case _:
            hint = "Write up_to(STAGE, VALUE(...)) or up_to(STAGE, THING.STAT)."
            return context.fault("wrong-type", node.at, "'up_to' takes a stage, and a value or derived stat.", hint)
    if stage.name not in hook.stages:
        return context.unknown("stage", stage.name, stage.at, hook.stages)
    last = c.Constant(hook.stages.index(stage.name))
    return Value(hook.returns, c.on_game(node.at, "value_up_to", c.Constant(hook), c.Items(arguments), last))
