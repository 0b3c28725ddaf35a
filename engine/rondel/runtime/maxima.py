"""Lowers stats that exceed their maximum after that maximum has fallen.

Scripts already read such a stat as its maximum. Storing that waits until the game stops for a choice, so that
taking one item off and putting another on, in a single action, loses nothing.
"""

from __future__ import annotations

from operator import attrgetter

from rondel.runtime.runtime import Runtime
from rondel.runtime.things import settle_deaths

_TAGS = attrgetter("tags")


def settle(runtime: Runtime) -> None:
    lowered = True
    while lowered and runtime.maxima_moved:  # a lowered stat or a death may lower another maximum
        lowered = False
        runtime.spend_on_bulk(len(runtime.things))
        for stat in runtime.maxima.capped:
            index = stat.index
            for thing in [thing for thing in runtime.things.values() if thing.slots[index]]:
                before = thing.slots[index]
                if stat.capped(runtime, thing) < before:
                    stat.store(runtime, thing, before)
                    lowered |= thing.slots[index] < before
        settle_deaths(runtime)
    volatile = runtime.maxima.volatile
    runtime.maxima_moved = bool(volatile) and not all(map(volatile.isdisjoint, map(_TAGS, runtime.things.values())))
