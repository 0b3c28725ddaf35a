"""Which things may be shown as one."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Any

from rondel.play.appearance import appearance
from rondel.play.session import Session
from rondel.rules.model import Intent
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Container, Thing

_COLLECTIONS = {Container, Intent, list, tuple}


def likeness(session: Session, thing: Thing) -> Hashable:
    """Equal for things with the same kind, stats, statuses, contents and appearance."""
    return _state(thing), appearance(session, thing)


def _state(thing: Thing) -> Hashable:
    statuses = tuple((each.status, each.left, *each.values.items()) for each in thing.statuses)
    return thing.kind, statuses, _comparable(thing.slots)


def _comparable(values: Any) -> Hashable:
    if isinstance(values, Container):
        return tuple(map(_state, values.things))
    return tuple([_comparable(each) if each.__class__ in _COLLECTIONS else each for each in values])


def stacked(session: Session, things: Iterable[Thing]) -> list[tuple[Thing, ...]]:
    stacks: dict[Hashable, list[Thing]] = {}
    for thing in things:
        stacks.setdefault(likeness(session, thing), []).append(thing)
    return [tuple(stack) for stack in stacks.values()]


def stacks_in(_game: Runtime, session: Session, container: Container) -> list[tuple[Thing, ...]]:
    """As a question, whose answer is kept until the next action."""
    return stacked(session, container.things)
