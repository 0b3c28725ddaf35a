"""Applies statuses, counts their clocks and ends them."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from rondel.language.operations import bounded
from rondel.language.vocabulary import Hook
from rondel.rules.model import Status
from rondel.runtime.state import Condition, Thing

if TYPE_CHECKING:
    from rondel.runtime.runtime import Runtime


def apply(game: Runtime, status: Status, bearer: Thing, duration: float | None) -> None:
    if not bearer.alive or (duration is not None and bounded(duration) <= 0):
        return
    game.spend(len(bearer.conditions))
    old = next((condition for condition in bearer.conditions if condition.status is status), None)
    if old is None or status.stacking == "separate":
        set_conditions(game, bearer, (*bearer.conditions, Condition(status, duration)))
        return
    had, given = (math.inf if left is None else left for left in (old.left, duration))
    left = {"longest": max(had, given), "add": had + given, "replace": given, "keep": had}[status.stacking]
    if left != had or status.stacking == "replace":
        new = Condition(status, None if left == math.inf else left)
        bearer.conditions = tuple(new if condition is old else condition for condition in bearer.conditions)


def remove(game: Runtime, status: Status, bearer: Thing) -> None:
    if status.id in bearer.tags:
        game.spend_on_bulk(len(bearer.conditions))
        set_conditions(game, bearer, tuple(each for each in bearer.conditions if each.status is not status))


def set_conditions(game: Runtime, bearer: Thing, conditions: tuple[Condition, ...]) -> None:
    census = game.census
    game.note_modifiers(bearer)  # those that it may lose
    if bearer.cell:
        census.leave(bearer)
    for condition in bearer.conditions:
        census.bearers[condition.status].discard(bearer)
    bearer.conditions = conditions
    bearer.tags = bearer.kind.tags.union(*(condition.status.tags for condition in conditions))
    for condition in conditions:
        census.bearers.setdefault(condition.status, set()).add(bearer)
    if bearer.cell:
        census.enter(bearer)
    game.refresh(bearer)


def timers(game: Runtime, hook: Hook, subject: Any) -> list[tuple[Thing, Condition]]:
    """What this event will count down. It is asked first, so a status applied during the event loses nothing."""
    found = []
    for status in hook.clocked:
        if bearers := game.census.bearers.get(status):
            for bearer in game.census.bearing(status) if status.counts_anyones else bearers & {subject}:
                found += [(bearer, each) for each in bearer.conditions if each.status is status]
    return found


def count_down(game: Runtime, running: list[tuple[Thing, Condition]]) -> None:
    for bearer, condition in game.walk(running):
        if condition.left is None or condition not in bearer.conditions:
            continue
        condition.left -= 1
        if condition.left <= 0:
            set_conditions(game, bearer, tuple(each for each in bearer.conditions if each is not condition))
            if condition.status.at_end:
                condition.status.at_end(game, bearer)
