"""A thing picked up by dragging, by a click or by the keyboard, and where it may be put down."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from rondel.game.actions import Call, completions
from rondel.game.runtime import Runtime
from rondel.game.state import Thing
from rondel.rules.definitions import Action
from rondel.rules.panels import Drag, Use
from rondel.view.geometry import Box, Point
from rondel.view.session import Session
from rondel.view.words import tr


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
    value_at: Callable[[Point], Any]


def whole_calls(game: Runtime, action: Action, call: Call) -> list[Call]:
    return list(completions(game, action, call, action.gates))


def usable_drags(session: Session, drags: tuple[Drag, ...], thing: Thing) -> tuple[Drag, ...]:
    return tuple(drag for drag in drags if not session.refusal(drag.action, session.begin_call(drag.action, thing)))


def targets(session: Session, carried: Carried, panel: str) -> list[Any] | None:
    """What in a panel the thing may be dropped on: empty for anywhere in it, None for nowhere."""
    thing = session.thing(carried.thing)
    for action, onto in carried.drags:
        if onto == panel and thing and (call := session.begin_call(action, thing)):
            calls = session.listing(whole_calls, action, call)
            return None if not calls else [each[-1] for each in calls] if len(action.parameters) > 1 else []
    return None


def drop(session: Session, carried: Carried, panel: str, value: Any) -> bool:
    thing = session.thing(carried.thing)
    fitting = [action for action, onto in carried.drags if onto == panel and thing]
    aimed = [action for action in fitting if len(action.parameters) > 1 and value is not None]
    allowed = [action for action in aimed if not session.refusal(action, session.begin_call(action, thing, value))]
    # What it is dropped on decides, if it can. Failing that, any action that needs no aim; failing that, the reason.
    for action in (*allowed, *(action for action in fitting if len(action.parameters) == 1), *aimed):
        return session.attempt(action, session.begin_call(action, thing, value))
    session.notice = tr("{thing} does not go there.", thing=thing)
    return False


def use_for(session: Session, uses: tuple[Use, ...], thing: Thing) -> tuple[Action, Call] | None:
    """The first use that is on offer for a thing, though it may be disabled."""
    for action, when in uses:
        call = session.begin_call(action, thing) if session.holds(when, thing) else None
        if call and not ((refused := session.refusal(action, call)) and refused.hidden):
            whole = session.listing(whole_calls, action, call)
            return action, whole[0] if whole else call
    return None
