"""Builds a Ruleset from a tree: first every name, then every value, then every script."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from rondel.language import types as t
from rondel.language.syntax.parser import keywords
from rondel.language.vocabulary import Signature, Vocabulary
from rondel.maps.native import fill_map
from rondel.packs.tree import Entry, Tree
from rondel.rules import actions, hooks, procedures, stats, tables
from rondel.rules.curves import read_curve
from rondel.rules.effects import Effects
from rondel.rules.functions import OnDemand, declare_functions
from rondel.rules.goals import read_goal_rules
from rondel.rules.kinds import fill_kind, fill_status
from rondel.rules.model import DIRECTIONS, Action, GameMap, Kind, Loot, Status, WithStats
from rondel.rules.presentation.cues import read_cues
from rondel.rules.presentation.screens import read_interface
from rondel.rules.presentation.sprites import Art
from rondel.rules.scripts import Scripts
from rondel.rules.vouching import vouched_for
from rondel.runtime.ruleset import Ruleset
from rondel.source.diagnostics import Report

D = TypeVar("D", bound=WithStats)
T = TypeVar("T")


def build_ruleset(
    tree: Tree, builtins: dict[str, Signature], report: Report, checked: Ruleset | None = None
) -> Ruleset | None:
    """None if the packs hold no game.

    If the report has errors, the result is only fit for finding more. So it is with `checked`, another mode whose
    effects need no second look.
    """
    vocabulary = Vocabulary(builtins)
    scripts, art = Scripts(vocabulary, report), Art(tree, report)
    on_demand, effects = OnDemand(scripts), Effects(tree, scripts)

    kinds = _declare(tree, "thing", Kind, t.KIND, scripts)
    statuses = _declare(tree, "statuses", Status, t.STATUS, scripts)
    declared_actions = [pair for pair in _declare(tree, "action", Action, t.ACTION, scripts) if not pair[0].abstract]
    maps = _declare_tables(tree, scripts)
    stats.declare_stats(tree, scripts)
    procedures.declare_choices(tree, scripts)
    declare_functions(tree, scripts, on_demand)
    events, values = hooks.declare_hooks(tree, scripts)
    for entry, action in declared_actions:
        vocabulary.actions[entry.id] = partial(on_demand.get, entry, partial(actions.read_parameters, action, scripts))
    for entry, _ in (*kinds, *statuses):
        effects.announce(entry)

    tables.read_tuning(tree, scripts)
    tables.fill_loot(tree, scripts)
    stats.read_defaults(tree, scripts)
    for entry, definition in (*kinds, *statuses, *declared_actions):
        stats.fill_slots(definition, entry, scripts)

    for check in (*vocabulary.functions.values(), *vocabulary.actions.values()):
        check()
    hooks.compile_hooks(tree, scripts)
    vouched = vouched_for(checked, tree, vocabulary) if checked else ()
    for entry, kind in kinds:
        kind.effects = () if entry in vouched else effects.of(entry)
        fill_kind(kind, entry, scripts, art)
    for entry, status in statuses:
        fill_status(status, entry, scripts, effects, art)
    hooks.note_listeners(effect for _, owner in kinds for effect in owner.effects)
    hooks.note_listeners(effect for _, owner in statuses for effect in owner.effects)
    for entry, action in declared_actions:
        actions.fill_action(action, entry, scripts)
        action.sprite = art.sprite_of(entry)
    goals = read_goal_rules(tree, scripts)
    for entry, game_map in maps:
        fill_map(game_map, entry, goals, scripts, art)
    all_actions = {action.id: action for _, action in declared_actions}
    all_kinds = {kind.id: kind for entry, kind in kinds if not entry.abstract}
    all_maps = {game_map.id: game_map for _, game_map in maps}
    all_procedures = procedures.read_procedures(tree, scripts)
    bots = {entry.id: actions.read_bot(entry, all_actions, scripts) for entry in tree.of("bots")}
    sounds = read_cues(tree, scripts, art)
    interface = read_interface(tree, scripts, art, all_actions, bots)

    role = partial(_role, tree, report)
    player, world = role("player", "kind", all_kinds), role("world", "kind", all_kinds)
    start, main = role("start", "procedure", all_procedures), role("main", "procedure", all_procedures)
    default_map = role("map", "map", all_maps)
    for key, procedure in (("start", start), ("main", main)):
        if procedure and procedure.parameters:
            report.error(
                "wrong-arity", tree.root.map("game").entries[key].place, "This procedure cannot take parameters."
            )
    if not (player and main and default_map):
        return None
    by_choice = {
        choice: tuple(action for action in all_actions.values() if choice in action.during)
        for choice in vocabulary.names_of(t.CHOICE)
    }
    world = world or Kind("world", "World", frozenset(), [stat.default for stat in vocabulary.stats.values()])
    return Ruleset(
        tree=tree,
        vocabulary=vocabulary,
        events=events,
        values=values,
        kinds={**all_kinds, world.id: world},
        actions=all_actions,
        actions_by_choice=by_choice,
        procedures=all_procedures,
        maps=all_maps,
        bots=bots,
        player=player,
        world=world,
        start=start,
        main=main,
        default_map=default_map,
        art=art,
        sounds=sounds,
        interface=interface,
    )


def _declare(tree: Tree, concept: str, class_: type[D], type_: t.Type, scripts: Scripts) -> list[tuple[Entry, D]]:
    declared: dict[str, tuple[Entry, D]] = {}
    for entry in tree.of(concept):
        if entry.id in declared:
            first = ("the other one", declared[entry.id][0].place)
            scripts.report.error(
                "duplicate-id", entry.place, f"Two {type_}s have the id '{entry.id}'.", "Rename one.", first
            )
            continue
        if entry.id in keywords():
            scripts.report.error("bad-id", entry.place, f"'{entry.id}' is a word of the language.", "Pick another id.")
        definition = class_(entry.id, entry.name, entry.tags)
        declared[entry.id] = (entry, definition)
        if not entry.abstract:
            scripts.vocabulary.add_symbol(entry.id, type_, definition)
        for tag in sorted(entry.tags):
            scripts.vocabulary.add_symbol(tag, t.TAG, tag)
    return list(declared.values())


def _declare_tables(tree: Tree, scripts: Scripts) -> list[tuple[Entry, GameMap]]:
    add = scripts.vocabulary.add_symbol
    for direction in DIRECTIONS:
        add(direction, t.DIRECTION, direction)
    for entry in tree.of("loot"):
        add(entry.id, t.LOOT, Loot(entry.id, entry.name, entry.node.text("roll") == "one"))
    for entry in tree.of("curves"):
        add(entry.id, t.CURVE, read_curve(entry))
    maps = [(entry, GameMap(entry.id, entry.name)) for entry in tree.of("maps") if not entry.abstract]
    for entry, game_map in maps:
        add(entry.id, t.MAP, game_map)
    return maps


def _role(tree: Tree, report: Report, key: str, what: str, known: Mapping[str, T]) -> T | None:
    """What the `game` section names for one of its roles."""
    node = tree.root.map("game").scalar(key)
    if node and node.text not in known:
        report.unknown(what, node.text, node.place, known)
    return known.get(node.text) if node else None
