"""A game's whole state as plain data, and back. Definitions are named by id, never by position."""

from __future__ import annotations

import hashlib
import json
from typing import Any

from rondel.language import types as t
from rondel.rules.curves import Curve
from rondel.rules.model import Action, GameMap, Intent, Kind, Loot, Named, Status
from rondel.runtime import references, statuses, things
from rondel.runtime.ruleset import Ruleset
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Cell, Choice, Condition, Container, Frame, Thing

Snapshot = dict[str, Any]
_NAMED = {Kind: t.KIND, Status: t.STATUS, Action: t.ACTION, Loot: t.LOOT, Curve: t.CURVE, GameMap: t.MAP}


def take(game: Runtime) -> Snapshot:
    cells = sorted({thing.cell for thing in game.things.values() if thing.cell}, key=_position)
    return {
        "map": game.map.id,
        "seed": game.seed,
        "outcome": game.outcome,
        "dice": game.dice.counts(),
        "forced_rolls": {name: list(rolls) for name, rolls in game.dice.forced.items()},
        "last_id": game.last_id,
        "player": game.player.id,
        "world": game.world.id,
        "things": [_take_thing(game, thing) for thing in game.things.values()],
        "cells": [[*_position(cell), [thing.id for thing in cell.things]] for cell in cells],
        "stack": [_take_frame(frame) for frame in game.stack],
        "choice": game.choice and {"name": game.choice.name, "actor": game.choice.actor.id},
    }


def digest(snapshot: Snapshot) -> str:
    text = json.dumps(snapshot, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _position(cell: Cell) -> tuple[str, int, int]:
    return cell.board.id, cell.x, cell.y


def _take_thing(game: Runtime, thing: Thing) -> dict[str, Any]:
    kind = thing.kind
    # Derived stats are saved only where a map changed them, so a saved game follows later changes to the rules.
    saved = [stat for stat in kind.given if stat.stored]
    if thing.slots != kind.slots:
        stats = (stat for stat in game.rules.vocabulary.stats.values() if stat.type is not t.CONTAINER)
        saved += [stat for stat in stats if thing.slots[stat.index] != kind.slots[stat.index]]
    parts = {
        "stats": {stat.name: _encode(thing.slots[stat.index]) for stat in saved},
        "statuses": [[condition.status.id, _encode(condition.left)] for condition in thing.conditions],
        "containers": {box.rule.stat.name: [held.id for held in box.things] for box in thing.containers if box.things},
    }
    return {"id": thing.id, "kind": kind.id, **{key: part for key, part in parts.items() if part}}


def _take_frame(frame: Frame) -> dict[str, Any]:
    procedure = frame.procedure
    return {
        "procedure": procedure.id,
        "step": procedure.steps[frame.index].name if frame.index < len(procedure.steps) else None,
        "locals": {
            each.name: _encode(value) for each, value in zip(procedure.parameters, frame.arguments, strict=True)
        },
        "items": None if frame.items is None else _encode(references.without_departed(frame.items)),
        "repeats": frame.repeats,
    }


def _encode(value: Any) -> Any:
    match value:
        case float() if value.is_integer():
            return int(value)
        case Thing():
            return {"thing": value.id}
        case Cell():
            return {"cell": list(_position(value))}
        case Container():
            return {"container": [value.holder.id, value.rule.stat.name]}
        case Named():
            return {_NAMED[type(value)].name: value.id}
        case Intent():
            return {"intent": [value.action.id, _encode(value.arguments)]}
        case range():
            return {"range": [value.start, value.stop - 1]}
        case tuple() | list():
            return [_encode(item) for item in value]
    return value


def restore(rules: Ruleset, snapshot: Snapshot) -> Runtime:
    """Trusts the snapshot: one from a file or from other rules goes through `storage.migration` first."""
    game = Runtime(rules, rules.maps[snapshot["map"]], snapshot["seed"])
    game.outcome, game.last_id = snapshot["outcome"], snapshot["last_id"]
    game.dice.skip_to(snapshot["dice"])
    game.dice.forced = {name: list(rolls) for name, rolls in snapshot["forced_rolls"].items()}
    game.things = {saved["id"]: Thing(saved["id"], rules.kinds[saved["kind"]]) for saved in snapshot["things"]}
    game.player, game.world = game.things[snapshot["player"]], game.things[snapshot["world"]]
    for *position, ids in snapshot["cells"]:
        for id_ in ids:
            things.set_down(game, game.things[id_], _decode(game, {"cell": position}))
    for saved in snapshot["things"]:
        _restore_thing(game, game.things[saved["id"]], saved)
    game.stack = [_restore_frame(game, saved) for saved in snapshot["stack"]]
    if choice := snapshot["choice"]:
        game.choice = Choice(rules.named(t.CHOICE, choice["name"]), game.things[choice["actor"]])
    return game


def _restore_thing(game: Runtime, thing: Thing, saved: dict[str, Any]) -> None:
    rules = game.rules
    for name, value in saved.get("stats", {}).items():
        stat = rules.vocabulary.stats[name]
        thing.slots[stat.index] = references.keep(thing, stat, _decode(game, value))
    for name, ids in saved.get("containers", {}).items():
        container = _decode(game, {"container": [thing.id, name]})
        for id_ in ids:
            things.stow(game, game.things[id_], container)
    conditions = tuple(Condition(rules.named(t.STATUS, name), left) for name, left in saved.get("statuses", ()))
    game.refuel()  # restoring is no action, so no budget may stop it
    if conditions:
        statuses.set_conditions(game, thing, conditions)
    else:
        game.listeners.refresh(thing)


def _restore_frame(game: Runtime, saved: dict[str, Any]) -> Frame:
    procedure = game.rules.procedures[saved["procedure"]]
    positions = {name: index for index, name in enumerate([*(step.name for step in procedure.steps), None])}
    arguments = tuple(_decode(game, saved["locals"][parameter.name]) for parameter in procedure.parameters)
    items = None if saved["items"] is None else list(_decode(game, saved["items"]))
    return Frame(procedure, arguments, positions[saved["step"]], items, saved["repeats"])


def _decode(game: Runtime, value: Any) -> Any:
    rules = game.rules
    match value:
        case list():
            return tuple(_decode(game, item) for item in value)
        case {"thing": id_}:
            return game.things[id_]
        case {"cell": [board, x, y]}:
            if cell := game.grids[rules.maps[board]].at(x, y):
                return cell
            raise KeyError(f"{x},{y}")
        case {"container": [id_, name]}:
            return {box.rule.stat.name: box for box in game.things[id_].containers}[name]
        case {"intent": [action, arguments]}:
            return Intent(rules.actions[action], _decode(game, arguments))
        case {"range": [low, high]}:
            return range(low, high + 1)
        case {"kind": id_}:  # scripts have no name for an unwritten world's kind, nor for a map from a file
            return rules.kinds[id_]
        case {"map": id_}:
            return rules.maps[id_]
        case dict():
            ((type_name, id_),) = value.items()
            return rules.named(rules.vocabulary.types[type_name], id_)
    return value
