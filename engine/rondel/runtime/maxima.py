"""Lowers stats that their maximum has left behind.

Scripts already read such a stat as its maximum. Storing that waits until the game stops for a choice, so that
taking one item off and putting another on, in a single action, loses nothing.
"""

from __future__ import annotations

from rondel.runtime.runtime import Runtime
from rondel.runtime.things import settle_deaths


def settle(game: Runtime) -> None:
    lowered = True
    while lowered and game.maxima_moved:  # a lowered stat or a death may lower another maximum
        lowered = False
        game.spend_on_bulk(len(game.things))
        for stat in game.maxima.capped:
            index = stat.index
            for thing in [thing for thing in game.things.values() if thing.slots[index]]:
                before = thing.slots[index]
                if game.capped(thing, stat) < before:
                    game.store(thing, stat, before)
                    lowered |= thing.slots[index] < before
        settle_deaths(game)
    game.maxima_moved = game.maxima.volatile
