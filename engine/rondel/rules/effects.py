"""Reads effects: `on`, `instead of` and `modify`."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from rondel.language import types as t
from rondel.language.checker.checker import own
from rondel.language.checker.scope import Reference, ScriptContext
from rondel.language.signatures import STAGES, Parameter, Purity, Ref, Signature
from rondel.language.syntax import nodes as s
from rondel.language.syntax.parser import parse_effect
from rondel.rules.hooks import subject_type
from rondel.rules.model import Effect
from rondel.rules.reader import Reader
from rondel.source.diagnostics import Misfit
from rondel.source.nodes import Map, Scalar

_ORDERS = {"first": 0, "normal": 1, "last": 2}
_AFTER_OF = ("self", "holder", "anyone")
_HOLDER = own("holder", t.THING)


def read_effects(reader: Reader, status: Ref | None = None) -> tuple[Effect, ...]:
    effects = []
    for name, node in reader.entry.node.map("effects").entries.items():
        options = node if isinstance(node, Map) else Map(node.place)
        script = node if isinstance(node, Scalar) else options.scalar("script")
        if script and (effect := reader.once((script, status), partial(_read, script, status))):
            rank = (*effect.rank, _ORDERS[options.text("order", "normal")], status is not None)
            path, unique = f"{reader.entry.path}.effects.{name}", options.text("unique") or None
            effects.append(replace(effect, path=path, rank=rank, unique=unique))
    return tuple(effects)


def _read(node: Scalar, status: Any, reader: Reader) -> Effect | None:
    syntax = reader.parse(node, parse_effect)
    if syntax is None or (found := _hook(reader, syntax, node)) is None:
        return None
    hook, signature = found
    scope = _scope(reader, syntax, signature, node)
    extras = (_HOLDER, own("status", t.STATUS, status)) if status else (_HOLDER,)
    owner = ScriptContext(role="A radius", extras=extras).given(self=t.THING)
    context, stage = owner.given(*signature.parameters), 0

    def formula(expression: s.Expression | None, wanted: t.Type, where: ScriptContext) -> Any:
        return expression and reader.checker(node, where).formula(s.Formula([], expression), wanted)

    if isinstance(syntax.body, s.Script):
        run: Any = reader.checker(node, context.allowing(Purity.WRITES)).script(syntax.body.statements)
        context = context.allowing(Purity.ROLLS, "A condition")
    else:
        context = context.given(value=signature.returns).allowing(Purity.READS, "A modifier")
        run, stage = formula(syntax.body.result, signature.returns, context), _stage(reader, syntax, signature, node)
    condition = formula(syntax.condition, t.FLAG, context)
    radius = formula(syntax.scope.radius if syntax.scope else None, t.NUMBER, owner._replace(needs_result=True))
    return Effect("", syntax.verb, hook, scope, (stage,), run, condition, radius, None, status)


def _hook(reader: Reader, syntax: s.Effect, node: Scalar) -> tuple[Any, Signature] | None:
    name, span = syntax.hook.name, syntax.hook.span
    place = partial(node.place_at, span.at, span.to)
    wanted = ("value", "stat") if syntax.verb == "modify" else ("event",)
    namespace = next((each for each in wanted if reader.has(each, reader.id_of(each, node, name, span))), None)
    if namespace is None:
        hint = f"'{name}' is an event: write on {name} do ..." if reader.has("event", name) else ""
        if reader.has("value", name) or reader.has("stat", name):
            hint = f"'{name}' is a value: write modify {name} to ..."
        reader.unknown(wanted[0], name, place(), wanted, (), hint)
        return None
    name = reader.id_of(namespace, node, name, span)
    reader.refer(Reference(ref := Ref(namespace, name), node, span))
    signature = reader.signature(ref)
    if namespace != "stat" or signature is None:
        return signature and (ref, signature)
    if signature.stored or signature.type == t.CONTAINER:
        hint = f"Modify {signature.maximum}, or assign" if signature.maximum else "Assign"
        message = f"'{name}' is a stored stat, so it cannot be modified."
        reader.report.error(
            "bad-assignment", place(), message, f"{hint} to it in an 'on' effect.", facts=Misfit((name,))
        )
        return None
    return Ref("derived stat", name), derived_signature(name, signature.type)


def derived_signature(stat: str, type_: t.Type) -> Signature:
    return Signature(stat, (Parameter("subject", t.THING),), type_, stages=STAGES)


def _stage(reader: Reader, syntax: s.Effect, hook: Signature, node: Scalar) -> int:
    name = syntax.stage.name if syntax.stage else "add"
    if syntax.stage and name not in hook.stages:
        reader.report.unknown("stage", name, node.place_at(syntax.stage.span.at, syntax.stage.span.to), hook.stages)
    return hook.stages.index(name) if name in hook.stages else 0


def _scope(reader: Reader, syntax: s.Effect, hook: Signature, node: Scalar) -> str:
    subject = subject_type(hook)
    if syntax.scope is None:
        return "anyone" if subject is None else "here" if subject == t.CELL else "self"
    scope, place = syntax.scope.name, partial(node.place_at, syntax.scope.span.at, syntax.scope.span.to)
    if scope not in (*_AFTER_OF, "here", "within"):
        reader.report.unknown("scope", scope, place(), _AFTER_OF)
    elif subject is None and scope != "anyone":
        message = f"'{hook.name}' is about no thing or cell, so it takes no scope."
        reader.report.error("bad-scope", place(), message, "Leave the scope out.")
    elif subject == t.CELL and scope in ("self", "holder"):
        hint = "Write 'here', 'within RADIUS' or 'of anyone'."
        reader.report.error("bad-scope", place(), f"'{hook.name}' is about a cell.", hint)
    return scope
