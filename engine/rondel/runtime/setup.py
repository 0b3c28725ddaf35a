"""Starts a game on a map."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from rondel.runtime import things
from rondel.runtime.procedures import advance
from rondel.runtime.runtime import Runtime
from rondel.runtime.snapshot import decode, profile_of
from rondel.runtime.state import Frame, Thing


def begin(runtime: Runtime, profile: Mapping[str, Any] | None) -> None:
    """`profile` is in stored form, and fits the rules. With None, everything is unlocked."""
    rules = runtime.ruleset
    runtime.world = things.make(runtime, rules.world)
    for stat, value in runtime.map.stats:
        runtime.world.set_slot(stat, value)
    for name, stat in rules.profile.items():
        if profile is None or name in profile:
            runtime.world.set_slot(stat, stat.unlocked if profile is None else decode(runtime, profile[name]))
    runtime.first_profile = profile_of(runtime)
    for board, grid in runtime.grids.items():
        for kind, x, y, stats in board.placements:
            thing, cell = things.make(runtime, kind), grid.at(x, y)
            assert cell
            things.set_down(runtime, thing, cell)
            for stat, value in stats:
                thing.set_slot(stat, value)
        runtime.refuel()
    runtime.player = next(
        (thing for thing in runtime.things.values() if rules.player.id in thing.tags), None
    ) or _enter(runtime)
    for thing in list(runtime.things.values()):
        if thing.alive:
            rules.hooks.created.run(runtime, thing)
    for board in runtime.grids:
        if board.setup:
            board.setup(runtime)
    things.settle_deaths(runtime)
    if rules.start:
        runtime.stack.append(Frame(rules.start, ()))
    advance(runtime)


def _enter(runtime: Runtime) -> Thing:
    """A map that does not place the player starts them on its path, or else in its corner."""
    grid, player = runtime.grids[runtime.map], things.make(runtime, runtime.ruleset.player)
    cell = grid.path[0] if grid.path else grid.at(0, 0)
    assert cell
    things.set_down(runtime, player, cell)
    return player
