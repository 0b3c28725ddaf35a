"""Which things may be shown as one."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Any

from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Container, Thing


def likeness(thing: Thing) -> Hashable:
    """Equal for things with the same kind, stats, statuses and contents."""
    statuses = tuple((condition.status, condition.left, *condition.values.items()) for condition in thing.statuses)
    return thing.kind, statuses, tuple(map(_comparable, thing.slots))


def _comparable(value: Any) -> Any:
    if isinstance(value, Container):
        return tuple(map(likeness, value.things))
    return tuple(map(_comparable, value)) if isinstance(value, list | tuple) else value


def stacked(things: Iterable[Thing]) -> list[tuple[Thing, ...]]:
    stacks: dict[Hashable, list[Thing]] = {}
    for thing in things:
        stacks.setdefault(likeness(thing), []).append(thing)
    return [tuple(stack) for stack in stacks.values()]


def stacks_in(_game: Runtime, container: Container) -> list[tuple[Thing, ...]]:
    """As a question, whose answer is kept until the next action."""
    return stacked(container.things)
