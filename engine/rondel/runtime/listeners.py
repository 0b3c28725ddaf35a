"""Finds the effects that hear an event or modify a value. A thing costs nothing until something concerns it."""

from __future__ import annotations

from bisect import insort
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rondel.rules.model import Effect, Hook
from rondel.runtime.far_listeners import FarListeners
from rondel.runtime.state import Attached, Budgeted, Cell, Listener, Thing

_FAR_SCOPES = ("anyone", "within")
_CROWD = 16  # things in a cell, past which sorting once is quicker than merging as they come


class Listeners:
    def __init__(self) -> None:
        self.heard: set[Hook] = set()  # every hook that has had a listener in this game; others are skipped
        self._far: defaultdict[Hook, FarListeners] = defaultdict(FarListeners)
        self._far_hooks: dict[Thing, set[Hook]] = {}

    def take_over(self, other: Listeners, twins: dict[Thing, Thing]) -> None:
        """Fills this empty index like another, with each thing's twin."""
        self.heard |= other.heard
        for thing in other._far_hooks:
            self._register(twins[thing], muted=False)

    def hearing(self, runtime: Budgeted, hook: Hook, subject: Any) -> Sequence[Listener]:
        """Returns the hook's listeners for this subject in running order, as a snapshot that must not be changed."""
        found: Sequence[Listener] = ()
        if subject.__class__ is Thing:
            found = (subject.attached or _attach(subject)).own.get(hook, ())
            if not hook.heard_by_others:
                return found
            cell = subject.cell or subject.position
        else:
            cell = subject if subject.__class__ is Cell else None
        if cell and "here" in hook.scopes:
            if len(cell.things) > _CROWD:
                runtime.spend_on_bulk(len(cell.things))
                tables = [(thing.attached or _attach(thing)).here for thing in cell.things]
                found = sorted([*found, *(listener for table in tables for listener in table.get(hook, ()))])
            else:
                for thing in cell.things:
                    if more := (thing.attached or _attach(thing)).here.get(hook):
                        found = sorted([*found, *more]) if found else more
        if (far := self._far.get(hook)) and (
            more := far.reaching(runtime, cell) if "within" in hook.scopes else far.all
        ):
            found = sorted([*found, *more]) if found else more
        return found

    def refresh(self, thing: Thing, *, muted: bool = False) -> None:
        """Indexes the effects of a thing, and of all that it holds, again."""
        detach(thing)
        self._register(thing, muted)

    def _register(self, thing: Thing, muted: bool) -> None:
        for hook in self._far_hooks.pop(thing, ()):
            self._far[hook].discard(thing)
        if thing.alive and not muted:
            for effect in _effects(thing):
                self.heard.add(effect.hook)
                if effect.scope in _FAR_SCOPES and (effect.status or _is_awake(thing)):
                    self._far_hooks.setdefault(thing, set()).add(effect.hook)
                    self._far[effect.hook].add((effect.rank, thing.id, effect, thing))
        for container in thing.containers:
            for held in container.things:
                self._register(held, muted)


def detach(thing: Thing | None) -> None:
    """Clears the cached listeners of a thing, and of each holder that has it in an active container."""
    while thing:
        thing.attached = None
        thing = thing.container.holder if thing.container and thing.container.active else None


def _is_awake(thing: Thing) -> bool:
    """Whether a thing's effects can reach others: it is not held, or is only inside active containers."""
    return thing.container is None or (thing.container.active and _is_awake(thing.container.holder))


def _effects(thing: Thing) -> tuple[Effect, ...]:
    effects = thing.kind.effects
    for index, active in enumerate(thing.statuses):
        own = active.status.effects
        if active.values and active.status.stacking == "separate":  # each application must find its own values
            own = tuple(replace(each, rank=(*each.rank, index), origin=each, applied=active.values) for each in own)
        effects += own
    return effects


def _attach(thing: Thing) -> Attached:
    attached = Attached({}, {})
    _lend(thing, "self", attached)
    thing.attached = attached
    return attached


def _lend(owner: Thing, own_scope: str | None, attached: Attached) -> None:
    for effect in _effects(owner):
        if effect.scope == own_scope or effect.scope == "here":
            table = attached.here if effect.scope == "here" else attached.own
            insort(table.setdefault(effect.hook, []), (effect.rank, owner.id, effect, owner))
    for container in owner.containers:
        for held in container.things if container.active else ():
            _lend(held, "holder" if own_scope == "self" else None, attached)
