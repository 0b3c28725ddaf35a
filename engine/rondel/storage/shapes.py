"""What a stored state must be like under any rules. A hash shows accidents, but anyone can edit a file and its hash."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from rondel import limits
from rondel.errors import SaveError, ScriptFault
from rondel.game.runtime import LOST, PLAYING, WON
from rondel.game.snapshot import Snapshot

_MOST_DICE = 10_000  # each costs a block of rolls to restore
_SHOWN_LENGTH = 40
_WORDS = {str: "text", int: "a whole number", float: "a number", list: "a list", dict: "a mapping"}


class Damage(Exception):
    """Carries what is wrong and where."""


class Maybe(NamedTuple):
    """A part that may be null or left out."""

    shape: Any


_THING = {
    "id": int,
    "kind": str,
    "stats": Maybe({str: object}),
    "statuses": Maybe([(str, Maybe(float))]),
    "containers": Maybe({str: [int]}),
}
_FRAME = {"procedure": str, "step": Maybe(str), "locals": {str: object}, "items": Maybe(list), "repeats": Maybe(int)}
_STATE = {
    "map": str,
    "seed": int,
    "outcome": str,
    "dice": {str: int},
    "forced_rolls": {str: [float]},
    "last_id": int,
    "player": int,
    "world": int,
    "things": [_THING],
    "cells": [(str, int, int, [int])],
    "stack": [_FRAME],
    "choice": Maybe({"name": str, "actor": int}),
}


@contextmanager
def damage_reported(path: Path, what: str) -> Iterator[None]:
    try:
        yield
    except (Damage, ScriptFault) as error:
        raise SaveError(f"{path}: this {what} is damaged: {str(error).rstrip('.')}.") from None
    except RecursionError:
        raise SaveError(f"{path}: this {what} is damaged: it is nested too deeply.") from None


def shown(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= _SHOWN_LENGTH else f"{text[:_SHOWN_LENGTH]}..."


def is_number(value: Any) -> bool:
    return type(value) in (int, float) and -limits.NUMBER < value < limits.NUMBER


def check_shape(value: Any, shape: Any, where: str = "") -> None:
    """A shape is a type, `[item]`, a tuple for a list of that length, `{str: value}`, or a mapping of known keys.

    JSON Schema could say the same, but takes many seconds over a state with a large board.
    """
    if isinstance(shape, Maybe):
        if value is not None:
            check_shape(value, shape.shape, where)
    elif isinstance(shape, dict):
        check_shape(value, dict, where)
        for key, part in (dict.fromkeys(value, shape[str]) if str in shape else shape).items():
            check_shape(key, str, where)
            check_shape(value.get(key), part, f"{where}.{key}" if where else key)
    elif isinstance(shape, list | tuple):
        check_shape(value, list, where)
        parts = shape * len(value) if isinstance(shape, list) else shape
        _require(len(parts) == len(value), f"{where} should have {len(parts)} items, not {len(value)}")
        for index, (item, part) in enumerate(zip(value, parts, strict=True)):
            check_shape(item, part, f"{where}[{index}]")
    elif not (shape is object or is_a(value, shape)):
        found = "is missing" if value is None else f"should be {_WORDS[shape]}, not {shown(value)}"
        raise Damage(f"{where} {found}")


def is_a(value: Any, type_: type) -> bool:
    if type_ is str and isinstance(value, str):  # JSON can spell half a character, which nothing can print
        return value.isascii() or not any("\ud800" <= letter <= "\udfff" for letter in value)
    return is_number(value) if type_ is float else type(value) is type_


def check_state(state: Snapshot) -> None:
    check_shape(state, _STATE, "state")
    outcome, dice = state["outcome"], state["dice"]
    _require(outcome in (PLAYING, WON, LOST), f"{shown(outcome)} is no outcome")
    _require(outcome == PLAYING or not state.get("choice"), "the game is over, and yet waits for a choice")
    _require(len(dice) <= _MOST_DICE, f"it has more than {_MOST_DICE:,} dice")
    for name, rolled in dice.items():
        _require(0 <= rolled < limits.NUMBER, f"state.dice.{name} is no count of rolls")
    for name, rolls in state["forced_rolls"].items():
        _require(all(0 <= roll <= 1 for roll in rolls), f"state.forced_rolls.{name} has a roll outside 0 to 1")
    _require(len(state["stack"]) <= limits.PROCEDURE_DEPTH, "state.stack is too deep")
    for frame in state["stack"]:
        _require(0 <= (frame.get("repeats") or 0) < limits.NUMBER, "state.stack has a bad count of repeats")
    _check_things(state)


def _check_things(state: Snapshot) -> None:
    ids = Counter(thing["id"] for thing in state["things"])
    _require(len(ids) <= limits.THINGS, f"it has more than {limits.THINGS:,} things")
    _require(state["last_id"] < limits.NUMBER, "state.last_id is too large")
    for id_, times in ids.items():
        _require(times == 1, f"{times} things have the id {id_}")
        _require(0 < id_ <= state["last_id"], f"the id {id_} is not between 1 and state.last_id")
    held = [(id_, thing["id"]) for thing in state["things"] for id_ in held_by(thing)]
    placed = Counter([*(id_ for id_, _ in held), *(id_ for *_, here in state["cells"] for id_ in here)])
    actors = [state["choice"]["actor"]] if state.get("choice") else []
    for id_ in (state["player"], state["world"], *actors, *placed):
        _require(id_ in ids, f"it names the thing {id_}, which it does not hold")
        _require(placed[id_] <= 1, f"the thing {id_} is in {placed[id_]} places")
    holders = dict(held)
    for id_ in holders:
        outer: int | None = id_
        # Filled containers may be put into each other, so play can go somewhat deeper than the limit.
        for _ in range(limits.CONTAINER_DEPTH**2):
            if (outer := holders.get(outer or 0)) is None:
                break
        _require(outer is None, f"the thing {id_} is inside itself, or nested too deeply")


def held_by(thing: dict[str, Any]) -> list[int]:
    return [id_ for ids in (thing.get("containers") or {}).values() for id_ in ids]


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Damage(otherwise)
