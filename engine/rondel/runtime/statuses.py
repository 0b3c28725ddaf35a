"""Applies statuses, counts their clocks and ends them."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from rondel.language.operations import bounded
from rondel.rules.model import Hook
from rondel.rules.model import Status
from rondel.runtime.state import ActiveStatus, Thing

if TYPE_CHECKING:
    from rondel.runtime.runtime import Runtime


def apply(runtime: Runtime, status: Status, bearer: Thing, duration: float | None) -> None:
    if not bearer.alive or (duration is not None and bounded(duration) <= 0):
        return
    runtime.spend(len(bearer.statuses))
    old = next((condition for condition in bearer.statuses if condition.status is status), None)
    if old is None or status.stacking == "separate":
        set_statuses(runtime, bearer, (*bearer.statuses, ActiveStatus(status, duration)))
        return
    had, given = (math.inf if left is None else left for left in (old.left, duration))
    left = {"longest": max(had, given), "add": had + given, "replace": given, "keep": had}[status.stacking]
    if left != had or status.stacking == "replace":
        new = ActiveStatus(status, None if left == math.inf else left)
        bearer.statuses = tuple(new if condition is old else condition for condition in bearer.statuses)


def remove(runtime: Runtime, status: Status, bearer: Thing) -> None:
    if status.id in bearer.tags:
        runtime.spend_on_bulk(len(bearer.statuses))
        set_statuses(runtime, bearer, tuple(each for each in bearer.statuses if each.status is not status))


def set_statuses(runtime: Runtime, bearer: Thing, conditions: tuple[ActiveStatus, ...]) -> None:
    tag_index = runtime.tag_index
    runtime.note_modifiers(bearer)  # those that it may lose
    if bearer.cell:
        tag_index.leave(bearer)
    for condition in bearer.statuses:
        tag_index.bearers[condition.status].discard(bearer)
    bearer.statuses = conditions
    bearer.tags = bearer.kind.tags.union(*(condition.status.tags for condition in conditions))
    for condition in conditions:
        tag_index.bearers.setdefault(condition.status, set()).add(bearer)
    if bearer.cell:
        tag_index.enter(bearer)
    runtime.refresh(bearer)


def timers(runtime: Runtime, hook: Hook, subject: Any) -> list[tuple[Thing, ActiveStatus]]:
    """What this event will count down. It is asked first, so a status applied during the event loses nothing."""
    found = []
    for status in hook.clocked:
        if bearers := runtime.tag_index.bearers.get(status):
            for bearer in runtime.tag_index.bearing(status) if status.counts_anyones else bearers & {subject}:
                found += [(bearer, each) for each in bearer.statuses if each.status is status]
    return found


def count_down(runtime: Runtime, running: list[tuple[Thing, ActiveStatus]]) -> None:
    for bearer, condition in runtime.walk(running):
        if condition.left is None or condition not in bearer.statuses:
            continue
        condition.left -= 1
        if condition.left <= 0:
            set_statuses(runtime, bearer, tuple(each for each in bearer.statuses if each is not condition))
            if condition.status.at_end:
                condition.status.at_end(runtime, bearer)
