"""Checks bare names and what follows a dot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rondel.language import checked as c
from rondel.language import operations
from rondel.language import types as t
from rondel.language.checker.context import FAULT, Value
from rondel.language.syntax import nodes as s
from rondel.language.types import Type
from rondel.language.vocabulary import Stat
from rondel.source.diagnostics import nearest

if TYPE_CHECKING:
    from rondel.language.checker.expressions import Expressions

GLOBALS = ("player", "world")
MEMBERS: dict[Type, dict[str, Type]] = {
    t.THING: {"kind": t.KIND, "name": t.TEXT, "cell": t.CELL, "holder": t.THING, "container": t.CONTAINER},
    t.CELL: {"x": t.NUMBER, "y": t.NUMBER, "board": t.MAP, "things": t.list_of(t.THING), "on_path": t.FLAG},
    t.CONTAINER: {"name": t.TEXT, "holder": t.THING, "capacity": t.NUMBER, "active": t.FLAG},
    t.KIND: {"name": t.TEXT},
    t.STATUS: {"name": t.TEXT},
    t.ACTION: {"name": t.TEXT},
    t.MAP: {"name": t.TEXT},
    t.INTENT: {"action": t.ACTION},
}
_HAVE_STATS = (t.THING, t.KIND, t.STATUS, t.ACTION)
_DEFINED_BY_PACKS = (t.STATUS, t.LOOT, t.CURVE)


def check_name(context: Expressions, node: s.Name, wanted: Type | None) -> Value:
    name, vocabulary = node.name, context.vocabulary
    if name in context.names:
        context.used.add(name)
        return context.names[name]
    if name in GLOBALS:
        return Value(t.THING, c.Attribute(node.at, c.TheGame(), name))
    if meanings := vocabulary.symbols.get(name):
        if wanted not in meanings and context.report.excuses(name):  # a fault may have cost it the meaning that fits
            return FAULT
        # A tag is the last resort: a kind or status converts to its tag, and not back.
        type_ = wanted if wanted in meanings else min(meanings, key=lambda meaning: meaning == t.TAG)
        if type_ in (t.KIND, t.LOOT):
            context.note_source(meanings[type_])
        return Value(type_, c.Constant(meanings[type_]))
    hint = ""
    if name in vocabulary.stats:
        hint = f"Say whose it is, as in {'self' if 'self' in context.names else 'player'}.{name}."
    elif name in vocabulary.tuning:
        hint = f"Write tuning.{name}."
    elif name in vocabulary.functions or name in vocabulary.builtins or name in vocabulary.values:
        hint = f"To call it, write {name}(...)."
    if wanted and ((known := vocabulary.names_of(wanted)) or wanted in _DEFINED_BY_PACKS):
        what = wanted.name if wanted in t.NAMED else "option"
        return context.unknown(what, name, node.at, [*known, *context.names], "" if nearest(name, known) else hint)
    return context.unknown("name", name, node.at, [*context.names, *GLOBALS, "tuning", *vocabulary.symbols], hint)


def check_member(context: Expressions, node: s.Member) -> Value:
    vocabulary, name = context.vocabulary, node.name
    if isinstance(node.owner, s.Name) and node.owner.name == "tuning":
        if name not in vocabulary.tuning:
            return context.unknown("tuning value", name, node.at, vocabulary.tuning)
        return Value(vocabulary.tuning[name].type, c.Constant(vocabulary.tuning[name].value))
    owner = context.value(node.owner)
    if owner.type == t.FAULTY:
        return FAULT
    members = MEMBERS.get(owner.type, {})
    if name in members:
        return Value(members[name], c.Attribute(node.at, owner.code, name))
    if owner.type not in _HAVE_STATS:
        hint = f"It has: {', '.join(members)}." if members else ""
        if owner.type.item:
            hint = f"Take one with first(...), or write: ... giving it.{name}"
        return context.fault("wrong-type", node.at, f"There is no '{name}' in {owner.type.with_article}.", hint)
    if name not in vocabulary.stats:
        hint = f"Write .cell.{name}." if name in MEMBERS[t.CELL] else ""
        return context.unknown("stat", name, node.at, [*vocabulary.stats, *members], hint)
    stat = vocabulary.stats[name]
    if isinstance(node.owner, s.Name) and node.owner.name not in context.names and owner.type == t.KIND and stat.stored:
        hint = "Use player or self for a thing in play, or find one with every(...)."
        return context.fault(
            "wrong-type", node.owner.at, f"'{node.owner.name}' is a kind, whose {name} never changes.", hint
        )
    return Value(stat.type, read_stat(stat, owner, node.at))


def read_stat(stat: Stat, owner: Value, at: int) -> c.Code:
    if owner.type == t.THING and stat.hook and stat.hook.scopes:
        return c.on_game(at, "derived", c.Constant(stat.hook), owner.code, c.Constant(stat.index))
    if owner.type == t.THING and stat.maximum and stat.maximum.hook and stat.maximum.hook.scopes:
        return c.helper(at, operations.read_capped, c.TheGame(), owner.code, c.Constant(stat))
    return c.Slot(at, owner.code, stat.index)
