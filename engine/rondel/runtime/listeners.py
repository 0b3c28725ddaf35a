"""Indexes effects for the code that `codegen/hooks.py` writes. A thing costs nothing until something concerns it."""

from __future__ import annotations

from bisect import insort
from collections.abc import Sequence
from dataclasses import replace

from rondel.rules.model import Effect, Hook
from rondel.runtime.far_listeners import FarListeners
from rondel.runtime.state import Attached, Budgeted, Cell, Listener, Thing

_FAR_SCOPES = ("anyone", "within")
CROWD = 16  # things in a cell, past which sorting once is quicker than merging as they come


class Listeners:
    def __init__(self) -> None:
        self.heard: set[Hook] = set()  # every hook that has had a listener in this game; others are skipped
        self.far: dict[Hook, FarListeners] = {}
        self.modifiers: set[Effect] = set()  # every one that has had an owner in this game
        self._far_hooks: dict[Thing, set[Hook]] = {}

    def take_over(self, other: Listeners, twins: dict[Thing, Thing]) -> None:
        """Fills this empty index like another, with each thing's twin."""
        self.heard |= other.heard
        self.modifiers |= other.modifiers
        for thing in other._far_hooks:
            self._register(twins[thing], set(), muted=False)

    def refresh(self, thing: Thing, changes: set[object], *, muted: bool = False) -> None:
        """Indexes the effects of a thing, and of all that it holds, again."""
        detach(thing)
        self._register(thing, changes, muted)

    def _register(self, thing: Thing, changes: set[object], muted: bool) -> None:
        if thing in self._far_hooks:
            for hook in self._far_hooks.pop(thing):
                self.far[hook].discard(thing)
                changes.add(hook)
        if thing.alive and not muted:
            for effect in _effects(thing) if thing.statuses else thing.kind.effects:
                hook = effect.hook
                self.heard.add(hook)
                if effect.verb == "modify" and (effect.origin or effect) not in self.modifiers:
                    self.modifiers.add(effect.origin or effect)
                    changes.add(effect.origin or effect)
                if effect.scope in _FAR_SCOPES and (effect.status or _is_awake(thing)):
                    self._far_hooks.setdefault(thing, set()).add(hook)
                    if hook not in self.far:
                        self.far[hook] = FarListeners()
                    self.far[hook].add((effect.rank, thing.id, effect, thing))
                    changes.add(hook)
        for container in thing.containers:
            for held in container.things:
                self._register(held, changes, muted)


def hearing_in_crowd(runtime: Budgeted, hook: Hook, cell: Cell, found: Sequence[Listener]) -> list[Listener]:
    """Adds the listeners of a cell with many things, in running order."""
    runtime.spend_on_bulk(len(cell.things))
    tables = [(thing.attached or attach(thing)).here for thing in cell.things]
    return sorted([*found, *(listener for table in tables for listener in table.get(hook, ()))])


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


def attach(thing: Thing) -> Attached:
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
