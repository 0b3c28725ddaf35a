"""What holds of any game between actions, whatever its rules."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from rondel.language import types as t
from rondel.rules.model import Intent
from rondel.runtime.game import Game
from rondel.runtime.runtime import PLAYING, Runtime
from rondel.runtime.state import Container, Thing
from rondel.storage.changes import Changes
from rondel.storage.migration import migrate


def violations(game: Game) -> list[str]:
    runtime = game.runtime
    found = [*_places(runtime), *_references(runtime), *_bounds(runtime)]
    if (game.outcome == PLAYING) != (runtime.choice is not None):
        found.append(f"the game is {game.outcome}, and its choice is {runtime.choice}")
    return found


def through_a_save(game: Game) -> Game:
    """A copy, made as a save would be read. Raises AssertionError if anything is changed on the way."""
    state, changes = game.state(), Changes()
    copy = Game.restored(game.runtime.ruleset, migrate(json.loads(json.dumps(state)), game.runtime.ruleset, changes))
    assert not changes.lines("Lost"), changes.lines("Lost")
    assert copy.state() == state, "the restored game differs"
    return copy


def _places(runtime: Runtime) -> Iterator[str]:
    boxes = [box for thing in runtime.things.values() for box in thing.containers]
    cells = [cell for grid in runtime.grids.values() for cell in grid.cells.values()]
    listed = Counter((thing, place) for places in (cells, boxes) for place in places for thing in place.things)
    claimed = Counter(
        (thing, place) for thing in runtime.things.values() for place in (thing.cell, thing.container) if place
    )
    for thing, place in (listed - claimed) + (claimed - listed):
        yield f"{thing!r} and {place} disagree on whether it is there"
    yield from (f"{thing!r} is in two places" for thing in runtime.things.values() if thing.cell and thing.container)
    yield from (f"{box} of {box.holder!r} is overfull" for box in boxes if len(box.things) > box.capacity)


def _references(runtime: Runtime) -> Iterator[str]:
    """An `each` may still list a destroyed thing, which it skips."""
    held: list[tuple[object, Any]] = [(thing, [thing, *thing.slots]) for thing in runtime.things.values()]
    held += [(frame.procedure.id, frame.arguments) for frame in runtime.stack]
    held.append(("the game", [runtime.player, runtime.world, runtime.choice and runtime.choice.actor]))
    for owner, values in held:
        for thing in _things_in(values):
            if not thing.alive or runtime.things.get(thing.id) is not thing:
                yield f"{owner!r} refers to {thing!r}, which is destroyed"


def _things_in(values: Any) -> Iterator[Thing]:
    for value in filter(None, values):
        if isinstance(value, Thing):
            yield value
        elif isinstance(value, Container):
            yield value.holder
        elif isinstance(value, tuple):
            yield from _things_in(value.arguments if isinstance(value, Intent) else value)


def _bounds(runtime: Runtime) -> Iterator[str]:
    stats = [stat for stat in runtime.ruleset.stats.values() if stat.stored and stat.type is t.NUMBER]
    runtime.refuel()
    for thing in runtime.things.values():
        for stat in stats:
            value = thing.slots[stat.index]
            if value == stat.default and stat not in thing.kind.given:
                continue
            for highest in (stat.highest, stat.maximum and runtime.read(thing, stat.maximum)):
                if highest is not None and value > highest:
                    yield f"{stat.name} of {thing!r} is {value}, above {highest}"
            if stat.lowest is not None and value < stat.lowest:
                yield f"{stat.name} of {thing!r} is {value}, below {stat.lowest}"
