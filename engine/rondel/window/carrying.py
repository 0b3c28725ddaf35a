"""A thing picked up by dragging, by a click or by the keyboard, and where it may be put down."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rondel.play.session import Session
from rondel.play.words import tr
from rondel.rules.model import Action
from rondel.rules.presentation.panels import Drag, Use
from rondel.runtime.actions import GIVEN, Call, candidates, completions
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Thing
from rondel.window.geometry import Box, Point


@dataclass
class Carried:
    thing: int
    drags: tuple[Drag, ...]
    home: Box
    just_grabbed: bool = True  # the press that picked it up has not ended
    aimed: bool = False  # the keyboard's focus has moved to a place where it may go


class Zone(NamedTuple):
    """A panel as a place to drop things."""

    panel: str
    box: Box
    values_at: Callable[[Point], Sequence[Any]]  # what is there, topmost first


def whole_calls(runtime: Runtime, action: Action, call: Call) -> list[Call]:
    return list(completions(runtime, action, call, action.gates))


def usable_drags(session: Session, drags: tuple[Drag, ...], thing: Thing) -> tuple[Drag, ...]:
    return tuple(drag for drag in drags if not session.refusal(drag.action, session.begin_call(drag.action, thing)))


def targets(session: Session, carried: Carried, panel: str) -> list[Any] | None:
    """What in a panel the thing may be dropped on: empty for anywhere in it, None for nowhere."""
    thing, found = session.thing(carried.thing), None
    for action, onto in carried.drags:
        call = session.begin_call(action, thing) if onto == panel and thing else None
        if calls := session.listing(whole_calls, action, call) if call else ():
            found = [
                *(found or ()),
                *(each[-1] for each in calls if len(action.parameters) > 1 and each[-1] is not None),
            ]
    return found


def drop(session: Session, carried: Carried, panel: str, values: Sequence[Any]) -> bool:
    thing = session.thing(carried.thing)
    fitting = [action for action, onto in carried.drags if onto == panel and thing]
    aimed = [
        (action, session.begin_call(action, thing, value))
        for action in fitting
        for value in values
        if len(action.parameters) > 1 and value is not None
    ]
    allowed = [each for each in aimed if not session.refusal(*each)]
    unaimed = [action for action in fitting if len(action.parameters) == 1 or action.parameters[1].optional]
    plain = [(action, session.begin_call(action, thing, None)) for action in unaimed]
    explained = [each for each in aimed if (refused := session.refusal(*each)) and not refused.hidden]
    # What it is dropped on decides, if it can. Failing that, any action that needs no aim; failing that, the reason.
    for each in (*allowed, *plain, *explained):
        return session.attempt(*each)
    session.notice = tr("{thing} does not go there.", thing=thing)
    return False


def use_for(session: Session, uses: tuple[Use, ...], thing: Thing, target: Thing | None) -> tuple[Action, Call] | None:
    """The first use that is on offer for a thing, though it may be disabled. It aims at the target if it can."""
    for action, when in uses:
        call = session.begin_call(action, thing) if session.holds(when, thing) else None
        if call and _is_on_offer(session, action, call):
            is_open = len(call) - GIVEN < len(action.parameters)
            aimed = target and is_open and target in session.listing(candidates, action, call)
            call = (*call, target) if aimed and _is_on_offer(session, action, (*call, target)) else call
            whole = session.listing(whole_calls, action, call)
            return action, next((each for each in whole if target in each[len(call) :]), whole[0] if whole else call)
    return None


def _is_on_offer(session: Session, action: Action, call: Call) -> bool:
    return not ((refused := session.refusal(action, call)) and refused.hidden)
