"""A game's whole state as plain data, and back. Definitions are named by id, never by position."""

from __future__ import annotations

import hashlib
import json
from typing import Any

from rondel.language import types as t
from rondel.rules.curves import Curve
from rondel.rules.model import Action, GameMap, Intent, Kind, Loot, Named, Status
from rondel.runtime import references, things
from rondel.runtime.ruleset import Ruleset
from rondel.runtime.runtime import PLAYING, Runtime
from rondel.runtime.state import ActiveStatus, Cell, Choice, Container, Frame, Thing
from rondel.source.wording import Translated

Snapshot = dict[str, Any]
_NAMED = {Kind: t.KIND, Status: t.STATUS, Action: t.ACTION, Loot: t.LOOT, Curve: t.CURVE, GameMap: t.MAP}


def take(runtime: Runtime) -> Snapshot:
    cells = sorted({thing.cell for thing in runtime.things.values() if thing.cell}, key=_position)
    return {
        "map": runtime.map.id,
        "seed": runtime.seed,
        "outcome": runtime.outcome,
        "dice": runtime.dice.counts(),
        "forced_rolls": {name: list(rolls) for name, rolls in runtime.dice.forced.items()},
        "last_id": runtime.last_id,
        "player": runtime.player.id,
        "world": runtime.world.id,
        "things": [_take_thing(runtime, thing) for thing in runtime.things.values()],
        "cells": [[*_position(cell), [thing.id for thing in cell.things]] for cell in cells],
        "stack": [_take_frame(frame) for frame in runtime.stack],
        "choice": runtime.choice and _take_choice(runtime.choice),
        **({"verdict": runtime.verdict} if runtime.verdict else {}),
    }


def _take_choice(choice: Choice) -> dict[str, Any]:
    return {"name": choice.name, "actor": choice.actor.id}


def profile_of(runtime: Runtime) -> dict[str, Any]:
    return {name: encode(runtime.world.slots[stat.index]) for name, stat in runtime.ruleset.profile.items()}


def digest(snapshot: Snapshot) -> str:
    text = json.dumps(snapshot, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _position(cell: Cell) -> tuple[str, int, int]:
    return cell.board.id, cell.x, cell.y


def _take_thing(runtime: Runtime, thing: Thing) -> dict[str, Any]:
    kind = thing.kind
    # Derived stats are saved only where a map changed them, so a saved game follows later changes to the rules.
    saved = [stat for stat in kind.given if stat.stored]
    if thing.slots is not kind.slots:
        stats = (stat for stat in runtime.ruleset.stats.values() if stat.type is not t.CONTAINER)
        saved += [stat for stat in stats if thing.slots[stat.index] != kind.slots[stat.index]]
    parts = {
        "stats": {stat.name: encode(thing.slots[stat.index]) for stat in saved},
        "statuses": [[condition.status.id, encode(condition.left)] for condition in thing.statuses],
        "status_values": {
            str(index): {stat.name: encode(references.without_departed(value)) for stat, value in each.values.items()}
            for index, each in enumerate(thing.statuses)
            if each.values
        },
        "containers": {box.rule.stat.name: [held.id for held in box.things] for box in thing.containers if box.things},
    }
    return {"id": thing.id, "kind": kind.id, **{key: part for key, part in parts.items() if part}}


def _take_frame(frame: Frame) -> dict[str, Any]:
    procedure = frame.procedure
    return {
        "procedure": procedure.id,
        "step": procedure.steps[frame.index].name if frame.index < len(procedure.steps) else None,
        "locals": {
            each.name: encode(references.without_departed(value))
            for each, value in zip(procedure.parameters, frame.arguments, strict=True)
        },
        "items": None if frame.items is None else encode(references.without_departed(frame.items)),
        "repeats": frame.repeats,
        **({"then": [_take_frame(each) for each in frame.then]} if frame.then else {}),
        **({"resumes": _take_choice(frame.resumes)} if frame.resumes and frame.resumes.actor.alive else {}),
    }


def encode(value: Any) -> Any:
    match value:
        case float() if value.is_integer():
            return int(value)
        case Translated():
            return value.original
        case Thing():
            return {"thing": value.id}
        case Cell():
            return {"cell": list(_position(value))}
        case Container():
            return {"container": [value.holder.id, value.rule.stat.name]}
        case Named():
            return {_NAMED[type(value)].name: value.id}
        case Intent():
            return {"intent": [value.action.id, encode(value.arguments)]}
        case range():
            return {"range": [value.start, value.stop - 1]}
        case tuple() | list():
            return [encode(item) for item in value]
    return value


def restore(ruleset: Ruleset, snapshot: Snapshot) -> Runtime:
    """Rebuilds a runtime without validation. A snapshot from a file or other rules must be migrated first."""
    runtime = Runtime(ruleset, ruleset.maps[snapshot["map"]], snapshot["seed"])
    runtime.outcome, runtime.last_id = snapshot["outcome"], snapshot["last_id"]
    runtime.dice.skip_to(snapshot["dice"])
    runtime.dice.forced = {name: list(rolls) for name, rolls in snapshot["forced_rolls"].items()}
    runtime.things = {saved["id"]: Thing(saved["id"], ruleset.kinds[saved["kind"]]) for saved in snapshot["things"]}
    runtime.player, runtime.world = runtime.things[snapshot["player"]], runtime.things[snapshot["world"]]
    for *position, ids in snapshot["cells"]:
        for id_ in ids:
            things.set_down(runtime, runtime.things[id_], decode(runtime, {"cell": position}))
    for saved in snapshot["things"]:
        _restore_thing(runtime, runtime.things[saved["id"]], saved)
    runtime.stack = [_restore_frame(runtime, saved) for saved in snapshot["stack"]]
    runtime.choice, runtime.verdict = _restore_choice(runtime, snapshot["choice"]), snapshot.get("verdict", "")
    runtime.has_ended = runtime.outcome != PLAYING or bool(runtime.verdict)
    return runtime


def _restore_choice(runtime: Runtime, saved: dict[str, Any] | None) -> Choice | None:
    return Choice(saved["name"], runtime.things[saved["actor"]]) if saved else None


def _restore_thing(runtime: Runtime, thing: Thing, saved: dict[str, Any]) -> None:
    rules = runtime.ruleset
    for name, value in saved.get("stats", {}).items():
        stat = rules.stats[name]
        thing.set_slot(stat, references.keep(thing, stat, decode(runtime, value)))
    for name, ids in saved.get("containers", {}).items():
        container = decode(runtime, {"container": [thing.id, name]})
        for id_ in ids:
            things.stow(runtime, runtime.things[id_], container)
    conditions = tuple(ActiveStatus(rules.named("status", name), left) for name, left in saved.get("statuses", ()))
    for index, values in saved.get("status_values", {}).items():
        conditions[int(index)].values = {rules.stats[name]: decode(runtime, each) for name, each in values.items()}
        runtime.has_status_values = True
    runtime.refuel()  # restoring is no action, so no budget may stop it
    if conditions:
        runtime.set_statuses(thing, conditions)
    else:
        runtime.listeners.refresh(thing, runtime.changes)


def _restore_frame(runtime: Runtime, saved: dict[str, Any]) -> Frame:
    procedure = runtime.ruleset.procedures[saved["procedure"]]
    positions = {name: index for index, name in enumerate([*(step.name for step in procedure.steps), None])}
    arguments = tuple(decode(runtime, saved["locals"][parameter.name]) for parameter in procedure.parameters)
    items = None if saved["items"] is None else list(decode(runtime, saved["items"]))
    then = tuple(_restore_frame(runtime, each) for each in saved.get("then", ()))
    resumes = _restore_choice(runtime, saved.get("resumes"))
    return Frame(procedure, arguments, positions[saved["step"]], items, saved["repeats"], then, resumes)


def decode(runtime: Runtime, value: Any) -> Any:
    rules = runtime.ruleset
    match value:
        case list():
            return tuple(decode(runtime, item) for item in value)
        case {"thing": id_}:
            return runtime.things[id_]
        case {"cell": [board, x, y]}:
            if cell := runtime.grids[rules.maps[board]].at(x, y):
                return cell
            raise KeyError(f"{x},{y}")
        case {"container": [id_, name]}:
            return {box.rule.stat.name: box for box in runtime.things[id_].containers}[name]
        case {"intent": [action, arguments]}:
            return Intent(rules.actions[action], decode(runtime, arguments))
        case {"range": [low, high]}:
            return range(low, high + 1)
        case {"kind": id_}:  # scripts have no name for an unwritten world's kind, nor for a map from a file
            return rules.kinds[id_]
        case {"map": id_}:
            return rules.maps[id_]
        case dict():
            ((type_name, id_),) = value.items()
            return rules.named(type_name, id_)
    return value
