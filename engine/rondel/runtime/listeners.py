"""Indexes effects for the code that `codegen/hooks.py` writes. A thing costs nothing until something concerns it."""

from __future__ import annotations

from dataclasses import replace

from rondel.rules.model import Effect, Hook, Kind, Status
from rondel.runtime.far_listeners import FarListeners
from rondel.runtime.state import Attached, Budgeted, Cell, Table, Thing

FAR_SCOPES = ("anyone", "within")


class Listeners:
    def __init__(self) -> None:
        self.heard: set[Hook] = set()  # every hook that has had a listener, a watcher or a timer; others are skipped
        self.far: dict[Hook, FarListeners] = {}
        self.modifiers: set[Effect] = set()  # every one that has had an owner in this game
        self._met: set[Kind | Status] = set()
        self._far_hooks: dict[Thing, set[Hook]] = {}

    def take_over(self, other: Listeners, twins: dict[Thing, Thing]) -> None:
        """Fills this empty index like another, with each thing's twin."""
        self.heard |= other.heard
        self.modifiers |= other.modifiers
        self._met |= other._met
        for thing in other._far_hooks:
            self._add_far(twins[thing], set())

    def refresh(self, thing: Thing, changes: set[object], *, muted: bool = False) -> None:
        """Indexes the far effects of a thing, and of all that it holds, again."""
        if thing in self._far_hooks:
            for hook in self._far_hooks.pop(thing):
                self.far[hook].discard(thing)
                changes.add(hook)
        if thing.alive and not muted:
            if thing.kind not in self._met:
                self._meet(thing.kind, changes)
            reaches_far = thing.kind.reaches_far
            for active in thing.statuses:
                if active.status not in self._met:
                    self._meet(active.status, changes)
                reaches_far |= active.status.reaches_far
            if reaches_far:
                self._add_far(thing, changes)
        for container in thing.containers:
            for held in container.things:
                self.refresh(held, changes, muted=muted)

    def _meet(self, source: Kind | Status, changes: set[object]) -> None:
        modifiers = [effect for effect in source.effects if effect.verb == "modify"]
        self.heard.update([effect.hook for effect in source.effects])
        self.modifiers.update(modifiers)
        changes.update(modifiers)
        self._met.add(source)

    def _add_far(self, thing: Thing, changes: set[object]) -> None:
        for effect in _effects(thing):
            if effect.scope in FAR_SCOPES and (effect.status or _is_awake(thing)):
                hook = effect.hook
                self._far_hooks.setdefault(thing, set()).add(hook)
                if hook not in self.far:
                    self.far[hook] = FarListeners()
                self.far[hook].add((effect.rank, thing.id, effect, thing))
                changes.add(hook)


def detach(thing: Thing) -> None:
    """Clears the cached listeners of a thing, of each holder that has it in an active container, and of their cell."""
    thing.attached = None
    while thing.container and thing.container.active:
        thing = thing.container.holder
        thing.attached = None
    if thing.cell:
        thing.cell.listeners = None


def attach(thing: Thing) -> Attached:
    thing.attached = attached = Attached({}, {})
    if thing.kind.effects or thing.statuses or thing.containers:
        _lend(thing, "self", attached)
        _sort(attached.own)
    return attached


def listeners_in(runtime: Budgeted, cell: Cell) -> Table:
    """Gathers the listeners to what happens in a cell. They are kept until one comes or goes."""
    runtime.spend_on_bulk(len(cell.things))
    table: Table = {}
    for thing in cell.things:
        for hook, listeners in (thing.attached or attach(thing)).here.items():
            table.setdefault(hook, []).extend(listeners)
    _sort(table)
    cell.listeners = table
    return table


def _sort(table: Table) -> None:
    for listeners in table.values():
        listeners.sort()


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


def _lend(owner: Thing, own_scope: str | None, attached: Attached) -> None:
    for effect in _effects(owner) if owner.statuses else owner.kind.effects:
        if effect.scope == own_scope:
            attached.own.setdefault(effect.hook, []).append((effect.rank, owner.id, effect, owner))
        elif effect.scope == "here":
            attached.here.setdefault(effect.hook, []).append((effect.rank, owner.id, effect, owner))
    for container in owner.containers:
        if container.active:
            for held in container.things:
                _lend(held, "holder" if own_scope == "self" else None, attached)
