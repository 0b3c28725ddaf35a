from __future__ import annotations

from dataclasses import replace

from rondel.rules.model import Status
from rondel.runtime.builtins.library import Library
from rondel.runtime.references import without_departed
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import ActiveStatus, Thing

library = Library()


@library.declare("statuses(tag: tag) -> list of status", yields=True)
def statuses(runtime: Runtime, tag: str) -> list[Status]:
    """The statuses that have a tag or extend a status."""
    return [status for status in runtime.walk(list(runtime.ruleset.statuses.values())) if tag in status.tags]


@library.declare("statuses_of(bearer: thing) -> list of status", yields=True)
def statuses_of(runtime: Runtime, bearer: Thing) -> list[Status]:
    """The statuses that a thing has, each once, the oldest first."""
    return list(dict.fromkeys(active.status for active in runtime.walk(bearer.statuses)))


@library.declare("describe(status: status, bearer?: thing) -> text", yields=True)
def describe(runtime: Runtime, status: Status, bearer: Thing | None = None) -> str:
    """A status's description, with the values that it has on that bearer."""
    active = next((each for each in (bearer.statuses if bearer else ()) if each.status is status), None)
    return describe_applied(runtime, active or ActiveStatus(status, None))


def describe_applied(runtime: Runtime, active: ActiveStatus) -> str:
    status = active.status
    if active.values:
        status = replace(status, slots=status.slots.copy())
        for stat, value in active.values.items():
            status.slots[stat.index] = without_departed(value)
    runtime.descend()
    text: str = status.description(runtime, status) if status.description else ""
    runtime.depth -= 1
    return text


@library.declare("time_left(bearer: thing, status: status) -> number")
def time_left(runtime: Runtime, bearer: Thing, status: Status) -> float:
    """How many beats of its clock a status has left: 0 if it is absent or endless."""
    runtime.spend_on_bulk(len(bearer.statuses))
    return max((each.left or 0 for each in bearer.statuses if each.status is status), default=0)
