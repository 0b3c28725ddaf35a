"""Reads actions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rondel.language import types as t
from rondel.language.checker.checker import own
from rondel.language.checker.scope import ScriptContext
from rondel.language.signatures import Parameter, Purity, Ref, Signature
from rondel.language.syntax import nodes as s
from rondel.language.syntax.parser import parse_formula, parse_template
from rondel.rules.kinds import check_id
from rondel.rules.model import Action, Gate
from rondel.rules.presentation.sprites import sprite_of
from rondel.rules.reader import Reader, scalar_items
from rondel.rules.stats import read_stats
from rondel.source.nodes import Scalar

_GIVEN = 2  # actor and self come before an action's own parameters
_OFFERER = Parameter("offerer", t.THING)
_TYPABLE = (t.THING, t.CELL, t.NUMBER, t.KIND, t.STATUS, t.ACTION, t.MAP, t.DIRECTION, t.TAG, t.FAULTY)


def own_parameters(signature: Signature) -> tuple[Parameter, ...]:
    """Returns an action's declared parameters, without the implicit first one of a `nearby` action."""
    return tuple(parameter for parameter in signature.parameters if parameter != _OFFERER)


def action_context(action_id: str, parameters: Sequence[Parameter]) -> ScriptContext:
    ref = Ref("action", action_id)
    context = ScriptContext(extras=(own("action", t.ACTION, ref),), action=ref)
    return context.given(actor=t.THING, self=t.THING).given(*parameters)


def read_signature(reader: Reader) -> Signature | None:
    """Returns the signature by which scripts name the action. Its `body` has each parameter's list of choices."""
    entry, parameters, candidates = reader.entry, list[Parameter](), []
    if entry.abstract:
        return None
    optional, written = {each.text: each for each in entry.node.scalars("optional")}, entry.node.map("params")
    for each in optional.values():
        if each.text not in written and not entry.lost:
            reader.report.unknown("name", each.text, each.place, written.entries)
    for name, node in scalar_items(written):
        context = action_context(entry.id, parameters).allowing(Purity.READS, "A list of choices")
        item, script = reader.listing(node, context)
        if item in t.NAMED and item not in _TYPABLE:
            reader.report.error("wrong-type", node.place, f"A player cannot choose {item.with_article}.")
        if parameters and parameters[-1].optional and name.text not in optional:
            hint = "Put the optional parameters last."
            reader.report.error("bad-value", name.place, f"'{name.text}' comes after an optional parameter.", hint)
        parameters.append(reader.parameter(name, item)._replace(optional=name.text in optional))
        candidates.append(script)
    offerer = [_OFFERER] * (entry.node.text("from") == "nearby")
    return (
        None
        if "params" in entry.lost
        else Signature(entry.id, (*offerer, *parameters), t.INTENT, body=tuple(candidates))
    )


def read_action(reader: Reader) -> Action | None:
    entry, node = reader.entry, reader.entry.node
    check_id(reader)
    if (signature := reader.own_signature()) is None:
        return None
    action = Action(entry.id, entry.name, entry.tags, read_stats(reader, node.map("stats")))
    action.parameters, action.candidates = own_parameters(signature), signature.body
    action.source, action.ends_choice = node.text("from", "anyone"), node.value("ends_choice", True)
    action.is_plain = action.source == "anyone" and not action.parameters
    action.during = frozenset(reader.uses("choice", node.scalars("during")))
    context = action_context(entry.id, action.parameters)
    gates = list(read_conditions(reader, node.scalar("when"), context.allowing(Purity.READS, "A condition")))
    for _, requirement in node.map("requires").maps():
        that, reason = requirement.scalar("that"), requirement.scalar("reason")
        condition, words = reader.parse(that, parse_formula), reader.parse(reason, parse_template)
        if that and reason and condition and words:
            parts = [(that, condition, t.FLAG), (reason, words, t.TEXT)]
            gates.append(_gate(reader, parts, context.allowing(Purity.READS, "A requirement")))
    action.gates, action.sprite = tuple(gates), sprite_of(reader)
    action.run = reader.script(node.scalar("do"), context)
    action.label, action.summary = (reader.template(node.scalar(key), context) for key in ("label", "summary"))
    action.description = reader.template(
        node.scalar("description"), ScriptContext(extras=context.extras).given(self=t.ACTION)
    )
    return action


def _gate(reader: Reader, parts: list[tuple[Scalar, s.Formula, t.Type]], context: ScriptContext) -> Gate:
    """Builds a gate from a condition and an optional reason, dropping trailing parameters that neither uses."""
    checkers = [reader.checker(node, context) for node, _, _ in parts]
    scripts = [checker.formula(formula, type_) for checker, (_, formula, type_) in zip(checkers, parts, strict=True)]
    used = {name for checker in checkers for name in checker.used}
    needs = max((number for number, each in enumerate(context.parameters[_GIVEN:], 1) if each.name in used), default=0)
    trimmed: list[Any] = [replace(script, parameters=context.parameters[: _GIVEN + needs]) for script in scripts]
    return Gate(needs, *trimmed)


def read_conditions(reader: Reader, node: Scalar | None, context: ScriptContext) -> Iterator[Gate]:
    """Yields a gate for each operand of `and`, so that a bad first argument is rejected before trying the second."""
    if node and (formula := reader.parse(node, parse_formula)):
        for part in [formula] if formula.lets else [s.Formula([], side) for side in _sides(formula.result)]:
            yield _gate(reader, [(node, part, t.FLAG)], context)


def _sides(condition: s.Expression) -> list[s.Expression]:
    if isinstance(condition, s.Binary) and condition.operator == "and":
        return [*_sides(condition.left), condition.right]
    return [condition]
