"""Reads actions, and the bots that choose among them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from rondel.language import checked as c
from rondel.language import types as t
from rondel.language.checker.context import Value
from rondel.language.syntax import nodes as s
from rondel.language.syntax.parser import parse_formula, parse_template
from rondel.language.vocabulary import Function, Parameter, Purity, Signature
from rondel.packs.tree import Entry
from rondel.rules.model import Action, Bot, BotOption, BotRule, Gate, Intent
from rondel.rules.scripts import ScriptContext, Scripts
from rondel.source.nodes import Map, Scalar

_GIVEN = 2  # actor and self come before an action's own parameters
_TYPABLE = (t.THING, t.CELL, t.NUMBER, t.KIND, t.STATUS, t.ACTION, t.MAP, t.DIRECTION, t.TAG, t.FAULTY)


def _setting(action: Action) -> ScriptContext:
    setting = ScriptContext(extras=(("action", Value(t.ACTION, c.Constant(action))),)).given(
        actor=t.THING, self=t.THING
    )
    return setting._replace(parameters=(*setting.parameters, *action.parameters))


def read_parameters(action: Action, scripts: Scripts, entry: Entry) -> Signature:
    """Also gives the signature by which scripts name the action, for `perform`."""
    declared = entry.node.map("params")
    scripts.check_names(declared)
    for name, node in declared.scalar_entries():
        item, candidates = scripts.listing(node, _setting(action).allowing(Purity.READS, "A list of choices"))
        if item in t.NAMED and item not in _TYPABLE:
            scripts.report.error("wrong-type", node.place, f"A player cannot choose {item.with_article}.")
        action.parameters += (Parameter(name, item),)
        action.candidates += (candidates,)
    action.source = entry.node.text("from", "anyone")
    offerer = (Parameter("offerer", t.THING),) if action.source == "nearby" else ()
    make = partial(_intent, action)
    return Signature(action.id, (*offerer, *action.parameters), t.INTENT, Purity.READS, make, takes_game=False)


def _intent(action: Action, *arguments: Any) -> Intent:
    return Intent(action, arguments)


def fill_action(action: Action, entry: Entry, scripts: Scripts) -> None:
    node, setting = entry.node, _setting(action)
    action.during = frozenset(scripts.symbols(node.scalars("during"), t.CHOICE, str))
    action.ends_choice = node.value("ends_choice", True)
    gates = list(_conditions(node.scalar("when"), setting.allowing(Purity.READS, "A condition"), scripts))
    for _, requirement in node.map("requires").maps():
        gates += _requirement(requirement, setting.allowing(Purity.READS, "A requirement"), scripts)
    action.gates = tuple(gates)
    action.run = scripts.script(node.scalar("do"), setting)
    action.label = scripts.template(node.scalar("label"), setting)
    action.summary = scripts.template(node.scalar("summary"), setting)
    action.description = scripts.template(
        node.scalar("description"), ScriptContext(extras=setting.extras).given(self=t.ACTION)
    )


def _gate(parts: list[tuple[Scalar, s.Formula, t.Type]], setting: ScriptContext, scripts: Scripts) -> Gate:
    """A condition and perhaps its reason, compiled to take no more parameters than they use."""
    checkers = [scripts.checker(node, setting) for node, _, _ in parts]
    steps = [checker.formula(formula, type_)[1] for checker, (_, formula, type_) in zip(checkers, parts, strict=True)]
    used = {name for checker in checkers for name in checker.used}
    own = setting.parameters[_GIVEN:]
    needs = max((number for number, parameter in enumerate(own, 1) if parameter.name in used), default=0)
    functions: list[Function] = [
        scripts.compile(node, body, setting.parameters[: _GIVEN + needs])
        for (node, _, _), body in zip(parts, steps, strict=True)
    ]
    return Gate(needs, *functions)


def _requirement(requirement: Map, setting: ScriptContext, scripts: Scripts) -> Iterator[Gate]:
    that, reason = requirement.scalar("that"), requirement.scalar("reason")
    assert that and reason
    condition, words = scripts.parse(that, parse_formula), scripts.parse(reason, parse_template)
    if condition and words:
        yield _gate([(that, condition, t.FLAG), (reason, words, t.TEXT)], setting, scripts)


def _conditions(node: Scalar | None, setting: ScriptContext, scripts: Scripts) -> Iterator[Gate]:
    """One gate for each side of an `and`, so that a first argument is ruled out before every second is tried."""
    formula = scripts.parse(node, parse_formula) if node else None
    if node is None or formula is None:
        return
    for part in [formula] if formula.lets else [s.Formula([], side) for side in _sides(formula.result)]:
        yield _gate([(node, part, t.FLAG)], setting, scripts)


def _sides(condition: s.Expression) -> list[s.Expression]:
    if isinstance(condition, s.Binary) and condition.operator == "and":
        return [*_sides(condition.left), condition.right]
    return [condition]


def read_bot(entry: Entry, actions: dict[str, Action], scripts: Scripts) -> Bot:
    rules = []
    for _, rule in entry.node.map("rules").maps():
        wanted = scripts.symbols(rule.scalars("action"), t.TAG, str)
        matching = [action for action in actions.values() if not action.tags.isdisjoint(wanted)]
        if wanted and not matching:
            scripts.report.unknown("action", wanted[0], rule.entries["action"].place, actions)
        events = scripts.vocabulary.events
        for event in rule.scalars("after"):
            if event.text not in events:
                scripts.report.unknown("event", event.text, event.place, events)
        after = tuple(events[event.text] for event in rule.scalars("after") if event.text in events)
        of_actor = ScriptContext(role="A bot").given(actor=t.THING)
        depends_on = tuple(filter(None, (scripts.formula(node, of_actor, None) for node in rule.scalars("depends_on"))))
        rules.append(BotRule(tuple(_bot_option(action, rule, scripts) for action in matching), after, depends_on))
    return Bot(entry.id, entry.name, tuple(rules))


def _bot_option(action: Action, rule: Map, scripts: Scripts) -> BotOption:
    setting = _setting(action).allowing(Purity.ROLLS, "A bot")
    gates = (*action.gates, *_conditions(rule.scalar("when"), setting, scripts))
    return BotOption(action, gates, scripts.formula(rule.scalar("score"), setting, t.NUMBER))
