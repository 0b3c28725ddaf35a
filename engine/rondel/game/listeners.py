"""Finds the effects that hear an event or modify a value. A thing costs nothing until something concerns it."""

from __future__ import annotations

from bisect import insort
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from rondel.game.state import Attached, Cell, Listener, Thing
from rondel.language.vocabulary import Hook
from rondel.rules.definitions import Effect

if TYPE_CHECKING:
    from rondel.game.runtime import Runtime

_FAR_SCOPES = ("anyone", "within")


class Listeners:
    def __init__(self) -> None:
        self.heard: set[Hook] = set()  # nothing in this game has ever had an effect on any other
        self._far: dict[Hook, list[Listener]] = {}
        self._far_by_owner: dict[Thing, list[Listener]] = {}

    def hearing(self, game: Runtime, hook: Hook, subject: Any) -> Sequence[Listener]:
        """In the order in which they run. The result must not be changed, and later changes leave it alone."""
        found: Sequence[Listener] = ()
        if subject.__class__ is Thing:
            found = (subject.attached or _attach(subject)).own.get(hook, ())
            if not hook.heard_by_others:
                return found
            cell = subject.cell or subject.position
        else:
            cell = subject if subject.__class__ is Cell else None
        if cell and "here" in hook.scopes:
            for thing in cell.things:
                if more := (thing.attached or _attach(thing)).here.get(hook):
                    found = sorted([*found, *more]) if found else more
        if more := self._far.get(hook):
            if "within" in hook.scopes:
                more = _reaching(game, more, cell)
            found = sorted([*found, *more]) if found else more
        return found

    def refresh(self, thing: Thing, *, muted: bool = False) -> None:
        """Call this when a thing is made or destroyed, changes hands, or gains or loses a status."""
        detach(thing)
        self._register(thing, muted)

    def _register(self, thing: Thing, muted: bool) -> None:
        for listener in self._far_by_owner.pop(thing, ()):
            hook = listener[2].hook
            self._far[hook] = [other for other in self._far[hook] if other is not listener]
        if thing.alive and not muted:
            for effect in _effects(thing):
                self.heard.add(effect.hook)
                if effect.scope in _FAR_SCOPES and (effect.status or _is_awake(thing)):
                    listener = (effect.rank, thing.id, effect, thing)
                    self._far_by_owner.setdefault(thing, []).append(listener)
                    self._far[effect.hook] = others = [*self._far.get(effect.hook, ())]
                    insort(others, listener)
        for container in thing.containers:
            for held in container.things:
                self._register(held, muted)


def detach(thing: Thing | None) -> None:
    """Forgets which effects hear through a thing and through whoever it is lent to."""
    while thing:
        thing.attached = None
        thing = thing.container.holder if thing.container and thing.container.active else None


def _is_awake(thing: Thing) -> bool:
    """A card in a hand does nothing to the world; a thing in an active container does."""
    return thing.container is None or (thing.container.active and _is_awake(thing.container.holder))


def _effects(thing: Thing) -> tuple[Effect, ...]:
    effects = thing.kind.effects
    for condition in thing.conditions:
        effects += condition.status.effects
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


def _reaching(game: Runtime, listeners: list[Listener], cell: Cell | None) -> list[Listener]:
    found = []
    for listener in listeners:
        _, _, effect, owner = listener
        if effect.radius is None:
            found.append(listener)
        elif cell and (centre := owner.cell or owner.position) and centre.grid is cell.grid:
            radius, dx, dy = effect.radius(game, owner), centre.x - cell.x, centre.y - cell.y
            if radius >= 0 and dx * dx + dy * dy <= radius * radius:
                found.append(listener)
    return found
