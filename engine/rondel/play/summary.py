"""The state of a game as `rondel run --json` gives it."""

from __future__ import annotations

from collections import Counter
from typing import Any

from rondel.language import types as t
from rondel.rules.model import Named
from rondel.runtime.game import Game
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Thing

_NOISE_DIGITS = 9


def summarise(game: Game) -> dict[str, Any]:
    return {"outcome": game.outcome, "hash": game.digest(), "actions": game.actions(), **game.ask(_board)}


def _board(runtime: Runtime) -> dict[str, Any]:
    player, cell = runtime.player, runtime.player.position
    holds = Counter(held.kind.id for container in player.containers for held in container.things)
    return {
        "seed": runtime.seed,
        "map": runtime.map.id,
        "mode": runtime.ruleset.tree.mode,
        "choice": runtime.choice and runtime.choice.name,
        "player": {
            "x": cell and cell.x,
            "y": cell and cell.y,
            "board": cell and cell.board.id,
            "stats": _stats(runtime, player),
            "statuses": [condition.status.id for condition in player.statuses],
            "holds": dict(holds),
        },
        "world": _stats(runtime, runtime.world),
        "things": [
            {"kind": thing.kind.id, "x": thing.cell.x, "y": thing.cell.y}
            for thing in runtime.things.values()
            if thing.cell and thing.cell.grid is runtime.grid
        ],
    }


def _stats(runtime: Runtime, thing: Thing) -> dict[str, Any]:
    stats = (stat for stat in thing.kind.given if stat.type not in (t.CONTAINER, t.INTENT))
    return {stat.name: _plain(runtime.read(thing, stat)) for stat in stats}


def _plain(value: Any) -> Any:
    match value:
        case float():
            rounded = round(value, _NOISE_DIGITS)
            return int(rounded) if rounded.is_integer() else rounded
        case None | int() | str():
            return value
        case Thing():
            return value.kind.id
        case Named():
            return value.id
        case range():
            return f"{value.start}..{value.stop - 1}"
        case tuple() | list():
            return [_plain(item) for item in value]
    return str(value)
