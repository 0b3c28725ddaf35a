"""Reads the kinds of thing, and statuses."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from rondel import limits
from rondel.language import types as t
from rondel.language.checker.checker import own
from rondel.language.checker.conversions import check_chance
from rondel.language.checker.scope import ScriptContext
from rondel.language.signatures import Ref, Use
from rondel.language.syntax.parser import keywords
from rondel.rules.effects import read_effects
from rondel.rules.hooks import subject_type
from rondel.rules.model import ContainerRule, Kind, Status
from rondel.rules.presentation.looks import read_looks
from rondel.rules.presentation.sprites import sprite_of
from rondel.rules.reader import PLAIN, Reader, scalar_items
from rondel.rules.stats import check_stat_name, read_stats
from rondel.source.nodes import Map, Scalar
from rondel.source.wording import name_in

# A description is given the status with its values as applied, under both names.
_OF_ITSELF = ScriptContext(extras=(own("status", t.STATUS, is_self=True),)).given(self=t.STATUS)


def check_id(reader: Reader) -> None:
    """Checks that the id of a kind, status or action is unique and not a keyword, since scripts use it bare."""
    entry, namespace = reader.entry, reader.entry.namespace
    namesakes = (reader.symbol(each, entry.id) for each in (namespace, f"abstract {namespace}"))
    for other in (symbol.entry for symbol in namesakes if symbol and symbol.entry):
        if reader.tree.positions[other] < reader.tree.positions.get(entry, 0):
            message = f"Two {namespace}s have the id '{entry.id}'."
            reader.report.error("duplicate-id", entry.place, message, "Rename one.", ("the other one", other.place))
    if entry.id in keywords():
        reader.report.error("bad-id", entry.place, f"'{entry.id}' is a word of the language.", "Pick another id.")


def _check_repeats(reader: Reader, actions: Iterable[Scalar]) -> None:
    """Two mods may well add the same action, so only a repeat in one file is likely to be meant as a second turn."""
    seen = set()
    for action in actions:
        if (key := (action.text, action.place.source)) in seen:
            message = f"'{action.text}' is listed twice, but a kind has each action once."
            reader.report.warning(
                "repeated-action", action.place, message, "For a second, add an action that extends it."
            )
        seen.add(key)


def read_kind(reader: Reader) -> Kind:
    entry, node = reader.entry, reader.entry.node
    check_id(reader)
    kind = Kind(entry.id, entry.name, entry.tags, read_stats(reader, node.map("stats")))
    kind.effects = read_effects(reader)
    boxes = node.map("containers")
    kind.containers = tuple(_container(reader, name, boxes.map(name.text)) for name in boxes.key_nodes())
    kind.actions = reader.uses("action", node.scalars("actions"))
    _check_repeats(reader, node.scalars("actions"))
    kind.statuses = reader.uses("status", node.scalars("statuses"))
    if about := node.scalar("description"):
        kind.description = reader.once(about, lambda part: part.template(about, PLAIN.given(self=t.KIND)))
    kind.sprite, kind.layer = sprite_of(reader), node.value("layer", 0)
    kind.looks = read_looks(reader)
    kind.loot = tuple(
        (reader.use("loot", table, Use.JOINS), share.plain()) for table, share in scalar_items(node.map("loot"))
    )
    for table, share in scalar_items(node.map("loot")):
        if reader.has("loot", table.text, "each"):
            check_chance(share.plain(), share.text, share.place, reader.report)
    for waiver in node.scalars("waive"):  # play needs no checks, so a lint reports one that is unknown
        if reader.has("check", reader.id_of("check", waiver)):
            reader.use("check", waiver)
    return kind


def _container(reader: Reader, name: Scalar, rule: Map) -> ContainerRule:
    check_stat_name(reader, name, "")
    stat: Any = Ref("stat", name.text)
    label = name_in(rule, name.text.replace("_", " ").capitalize())
    accepts = reader.uses("tag", rule.scalars("accepts"))
    return ContainerRule(
        stat, label, rule.value("capacity", limits.THINGS), frozenset(accepts), bool(rule.value("active"))
    )


def read_status(reader: Reader) -> Status:
    entry, node, ref = reader.entry, reader.entry.node, Ref("status", reader.entry.id)
    check_id(reader)
    context = ScriptContext(extras=(own("status", t.STATUS, ref),))
    status = Status(entry.id, entry.name, entry.tags, read_stats(reader, node.map("stats")))
    status.effects = read_effects(reader, ref)
    status.stacking = node.text("stacking", "longest")
    status.at_end = reader.script(node.scalar("at_end"), context.given(self=t.THING))
    status.description = reader.template(node.scalar("description"), _OF_ITSELF)
    status.sprite = sprite_of(reader)
    if clock := node.scalar("clock"):
        name = re.sub(r"\s+of anyone$", "", clock.text.strip())
        status.clock = event = reader.use("event", clock, name=name)
        if event and (signature := reader.signature(event)):
            status.counts_anyones = name != clock.text.strip() or subject_type(signature) != t.THING
    return status
