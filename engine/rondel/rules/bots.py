"""Reads bots: ordered rules for choosing among actions, and trials for what the rules cannot value."""

from __future__ import annotations

from typing import Any

from rondel.language import types as t
from rondel.language.checker.scope import ScriptContext
from rondel.language.signatures import Purity, Ref
from rondel.rules.actions import action_context, own_parameters, read_conditions
from rondel.rules.model import Bot, BotOption, BotRule, BotTrial
from rondel.rules.reader import Reader
from rondel.source.nodes import Map

_OF_THE_ACTOR = ScriptContext(role="A bot").given(actor=t.THING)
_USUAL_COPIES = 3


def read_bot(reader: Reader) -> Bot:
    return Bot(
        reader.entry.id,
        reader.entry.name,
        tuple(_rule(reader, rule) for _, rule in reader.entry.node.map("rules").maps()),
        tuple(_trial(reader, trial) for _, trial in reader.entry.node.map("trials").maps()),
    )


def actions_tagged(reader: Reader, tags: tuple[Ref, ...]) -> list[Any]:
    """Returns refs to the actions that have any of these tags, in tag order and without duplicates."""
    symbols = filter(None, (reader.symbol(*tag) for tag in tags))
    return list(dict.fromkeys(Ref("action", id_) for symbol in symbols for id_ in symbol.actions))


def _actions(reader: Reader, node: Map, key: str) -> dict[Any, ScriptContext]:
    """The actions that a key names, in order of definition, each with what a script about its calls sees."""
    wanted = reader.uses("tag", node.scalars(key))
    actions = actions_tagged(reader, wanted)
    if wanted and not actions:
        reader.unknown("action", wanted[0].id, node.entries[key].place, ["action"])
    symbols = {action: symbol.entry for action in actions if (symbol := reader.symbol(*action)) and symbol.entry}
    return {
        action: action_context(action.id, own_parameters(signature)).allowing(Purity.ROLLS, "A bot")
        for action in sorted(symbols, key=lambda action: reader.tree.positions[symbols[action]])
        if (signature := reader.signature(action))
    }


def _options(reader: Reader, rule: Map, actions: dict[Any, ScriptContext]) -> tuple[BotOption, ...]:
    return tuple(
        BotOption(
            action,
            tuple(read_conditions(reader, rule.scalar("when"), context)),
            reader.formula(rule.scalar("score"), t.NUMBER, context._replace(needs_result=True)),
        )
        for action, context in actions.items()
    )


def _trial(reader: Reader, trial: Map) -> BotTrial:
    actions, unknown = _actions(reader, trial, "action"), trial.scalar("unknown")
    return BotTrial(
        BotRule(_options(reader, trial, actions)),
        tuple(reader.formula(unknown, t.list_of(t.THING), context) for context in actions.values()),
        tuple(_actions(reader, trial, "against")),
        trial.value("copies", _USUAL_COPIES),
        reader.formula(trial.scalar("clock"), t.NUMBER),
        trial.value("lasts", 1),
        reader.formula(trial.scalar("gains"), t.NUMBER),
        reader.formula(trial.scalar("losses"), t.NUMBER),
        (unknown or trial).place,
    )


def _rule(reader: Reader, rule: Map) -> BotRule:
    options = _options(reader, rule, _actions(reader, rule, "action"))
    # Release 0.1.0 took these as hints on when to try a rule again. That is now worked out, so they are only checked.
    reader.uses("event", rule.scalars("after"))
    for node in rule.scalars("depends_on"):
        reader.formula(node, None, _OF_THE_ACTOR)
    return BotRule(options)
