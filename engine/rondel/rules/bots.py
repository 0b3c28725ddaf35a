"""Reads bots: ordered rules for choosing among actions."""

from __future__ import annotations

from typing import Any

from rondel.language import types as t
from rondel.language.checker.scope import ScriptContext
from rondel.language.signatures import Purity, Ref
from rondel.rules.actions import action_context, own_parameters, read_conditions
from rondel.rules.model import Bot, BotOption, BotRule
from rondel.rules.reader import Reader
from rondel.source.nodes import Map

_OF_THE_ACTOR = ScriptContext(role="A bot").given(actor=t.THING)


def read_bot(reader: Reader) -> Bot:
    return Bot(
        reader.entry.id,
        reader.entry.name,
        tuple(_rule(reader, rule) for _, rule in reader.entry.node.map("rules").maps()),
    )


def actions_tagged(reader: Reader, tags: tuple[Ref, ...]) -> list[Any]:
    """Returns refs to the actions that have any of these tags, in tag order and without duplicates."""
    symbols = filter(None, (reader.symbol(*tag) for tag in tags))
    return list(dict.fromkeys(Ref("action", id_) for symbol in symbols for id_ in symbol.actions))


def _rule(reader: Reader, rule: Map) -> BotRule:
    wanted = reader.uses("tag", rule.scalars("action"))
    actions = actions_tagged(reader, wanted)
    if wanted and not actions:
        reader.unknown("action", wanted[0].id, rule.entries["action"].place, ["action"])
    symbols = {action: symbol.entry for action in actions if (symbol := reader.symbol(*action)) and symbol.entry}
    options = []
    for action in sorted(symbols, key=lambda action: reader.tree.positions[symbols[action]]):
        if signature := reader.signature(action):
            context = action_context(action.id, own_parameters(signature)).allowing(Purity.ROLLS, "A bot")
            gates = tuple(read_conditions(reader, rule.scalar("when"), context))
            score = reader.formula(rule.scalar("score"), t.NUMBER, context._replace(needs_result=True))
            options.append(BotOption(action, gates, score))
    # Release 0.1.0 took these as hints on when to try a rule again. That is now worked out, so they are only checked.
    reader.uses("event", rule.scalars("after"))
    for node in rule.scalars("depends_on"):
        reader.formula(node, None, _OF_THE_ACTOR)
    return BotRule(tuple(options))
