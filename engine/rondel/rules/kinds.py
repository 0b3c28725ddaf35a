"""Reads the kinds of thing, and statuses."""

from __future__ import annotations

import re

from rondel import limits
from rondel.language import checked as c
from rondel.language import types as t
from rondel.language.checker.context import Value
from rondel.packs.tree import Entry
from rondel.rules.effects import Effects
from rondel.rules.hooks import subject_type
from rondel.rules.model import Action, ContainerRule, Kind, Look, Status
from rondel.rules.presentation.sprites import Art
from rondel.rules.scripts import ScriptContext, Scripts
from rondel.source.diagnostics import one_line
from rondel.source.nodes import Map


def fill_kind(kind: Kind, entry: Entry, scripts: Scripts, art: Art) -> None:
    node = entry.node
    kind.containers = tuple(_container(name, rule, scripts) for name, rule in node.map("containers").maps())
    kind.actions = scripts.symbols(node.scalars("actions"), t.ACTION, Action)
    kind.statuses = scripts.symbols(node.scalars("statuses"), t.STATUS, Status)
    kind.description = scripts.template(node.scalar("description"), ScriptContext().given(self=t.KIND))
    kind.sprite, kind.layer = art.sprite_of(entry), node.value("layer", 0)
    kind.looks = tuple(
        Look(when, art.named(look.scalar("sprite")))
        for _, look in node.map("looks").maps()
        if (when := scripts.formula(look.scalar("when"), ScriptContext().given(self=t.THING), t.FLAG))
    )


def _container(name: str, rule: Map, scripts: Scripts) -> ContainerRule:
    stat = scripts.vocabulary.stats[name]
    accepts = frozenset(scripts.symbols(rule.scalars("accepts"), t.TAG, str))
    capacity = rule.value("capacity", limits.THINGS)
    return ContainerRule(stat, one_line(rule.text("name", stat.label)), capacity, accepts, bool(rule.value("active")))


def fill_status(status: Status, entry: Entry, scripts: Scripts, effects: Effects, art: Art) -> None:
    node = entry.node
    setting = ScriptContext(extras=(("status", Value(t.STATUS, c.Constant(status))),))
    status.effects = effects.of(entry, status)
    status.stacking = node.text("stacking", "longest")
    status.at_end = scripts.script(node.scalar("at_end"), setting.given(self=t.THING))
    status.description = scripts.template(node.scalar("description"), setting.given(self=t.STATUS))
    status.sprite = art.sprite_of(entry)
    if clock := node.scalar("clock"):
        name = re.sub(r"\s+of anyone$", "", clock.text.strip())
        hook = scripts.vocabulary.events.get(name)
        if hook is None:
            scripts.report.unknown("event", name, clock.place, scripts.vocabulary.events)
        else:
            hook.clocked.append(status)
            status.counts_anyones = name != clock.text.strip() or subject_type(hook) != t.THING
