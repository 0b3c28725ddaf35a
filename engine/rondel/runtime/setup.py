"""Starts a game on a map."""

from __future__ import annotations

from rondel.runtime import things
from rondel.runtime.procedures import advance
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Frame, Thing


def begin(game: Runtime) -> None:
    rules = game.rules
    game.world = things.make(game, rules.world)
    for stat, value in game.map.stats:
        game.world.slots[stat.index] = value
    for board, grid in game.grids.items():
        for kind, x, y, stats in board.placements:
            thing, cell = things.make(game, kind), grid.at(x, y)
            assert cell
            things.set_down(game, thing, cell)
            for stat, value in stats:
                thing.slots[stat.index] = value
        game.refuel()
    game.player = next((thing for thing in game.things.values() if rules.player.id in thing.tags), None) or _enter(game)
    for thing in list(game.things.values()):
        if thing.alive:
            game.emit(rules.events.created, (thing,))
    for board in game.grids:
        if board.setup:
            board.setup(game)
    things.settle_deaths(game)
    if rules.start:
        game.stack.append(Frame(rules.start, ()))
    advance(game)


def _enter(game: Runtime) -> Thing:
    """A map that does not place the player starts them on its path, or else in its corner."""
    grid, player = game.grids[game.map], things.make(game, game.rules.player)
    cell = grid.path[0] if grid.path else grid.at(0, 0)
    assert cell
    things.set_down(game, player, cell)
    return player
