"""Finds the functions that are generated for a part of the rules, so that people can read them."""

from __future__ import annotations

from collections.abc import Iterator

from rondel.packs.tree import Entry
from rondel.play.searches import code_of as code_of_option
from rondel.rules.model import Action, Bot, Function, GameMap, GoalRule, Hook, Kind, Procedure, Stat, Status
from rondel.runtime.codegen.compiler import is_script
from rondel.runtime.procedures import code_of as code_of_procedure
from rondel.runtime.ruleset import Ruleset

Part = tuple[tuple[str, ...], Function]  # the keys below the entry, and what is generated for them
NAMESPACES = ("action", "bot", "event", "function", "goal", "kind", "map", "procedure", "stat", "status", "value")


def parts_of(entry: Entry, ruleset: Ruleset) -> list[Part]:
    if entry.abstract or entry.namespace not in NAMESPACES:
        return []
    return list(_parts(entry, ruleset.named(entry.namespace, entry.id), ruleset))


def _parts(entry: Entry, linked: object, ruleset: Ruleset) -> Iterator[Part]:
    match linked:
        case Hook():
            yield (), linked.run
        case Procedure():
            yield (), code_of_procedure(linked, ruleset)
            yield from ((("steps", step.name), step.run) for step in linked.steps if step.run)
        case Action():
            yield from [((), linked.refusal), ((), linked.carry_out)]
            yield from [(("do",), linked.run)] if linked.run else []
        case Stat():
            yield (), linked.hook.run if linked.hook else linked.store
        case Kind() | Status():
            for effect in linked.effects:
                keys = ("effects", effect.path.rpartition(".effects.")[2])
                yield from ((keys, script) for script in (effect.radius, effect.condition, effect.run) if script)
        case Bot():
            for name, rule in zip(entry.node.map("rules").entries, linked.rules, strict=True):
                yield from ((("rules", name), code_of_option(option, ruleset)) for option in rule.options)
        case GameMap(goal=goal) if goal:
            yield ("goal",), ruleset.judge_of(goal)
        case GoalRule():
            yield from (((key,), script) for key in ("progress", "target") if (script := getattr(linked, key)))
        case _ if callable(linked) and is_script(linked):
            yield (), linked
