"""Removes destroyed things from stats. The bookkeeping is done on writes, so that reads need no check."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rondel import limits
from rondel.errors import ScriptFault
from rondel.language import types as t
from rondel.language.operations import bounded
from rondel.rules.model import Intent, Stat
from rondel.runtime.state import Container, Thing

_MAY_DEPART = (Thing, Container, Intent)


def checked(stat: Stat, value: Any) -> Any:
    """The value as a stat holds it."""
    if value is None and not stat.type.may_be_none:
        raise ScriptFault(f"'{stat.name}' cannot be none.")
    if stat.type.item:
        if len(value) > limits.LIST_LENGTH:
            raise ScriptFault(f"A list grew past the limit of {limits.LIST_LENGTH:,} items.")
        value = tuple(map(bounded, value) if stat.type.item is t.NUMBER else value)
    return bounded(value) if stat.type is t.NUMBER else without_departed(value)


def keep(owner: Thing, stat: Stat, value: Any) -> Any:
    """As `checked`, and notes which things the owner's stat now names."""
    value = checked(stat, value)
    for thing in _things_in(value):
        if thing.referrers is None:
            thing.referrers = set()
        thing.referrers.add((owner, stat))
    return value


def keep_things(owner: Thing, stat: Stat, things: Sequence[Thing | None]) -> tuple[Thing | None, ...]:
    """As `keep`, for the most common sort of list."""
    if things is None or len(things) > limits.LIST_LENGTH:
        checked(stat, things)
    kept, referrer = [], (owner, stat)
    for thing in things:
        if thing is None or thing.alive:
            kept.append(thing)
            if thing is not None:
                thing.referrers = thing.referrers or set()
                thing.referrers.add(referrer)
    return tuple(kept)


def forget(thing: Thing) -> int:
    """Takes a thing out of every stat, and says how many list items that meant looking at."""
    searched = 0
    for owner, stat in thing.referrers or ():
        held = owner.slots[stat.index]
        is_of_things = stat.type.item == t.THING
        kept = tuple([each for each in held if each is None or each.alive]) if is_of_things else without_departed(held)
        owner.set_slot(stat, kept)
        searched += len(kept) if stat.type.item else 0
    thing.referrers = None
    return searched


def without_departed(value: Any) -> Any:
    if isinstance(value, _MAY_DEPART):
        return None if is_gone(value) else value
    if isinstance(value, (tuple, list)):
        return tuple([item for item in value if not is_gone(item)])
    return value


def is_gone(value: Any) -> bool:
    if isinstance(value, Thing):
        return not value.alive
    if isinstance(value, Intent):
        return any(map(is_gone, value.arguments))
    return isinstance(value, Container) and not value.holder.alive


def _things_in(value: Any) -> Sequence[Thing]:
    items = value.arguments if isinstance(value, Intent) else value if isinstance(value, tuple) else (value,)
    return [item for item in items if isinstance(item, Thing)]
