"""Finds the effects that hear an event or modify a value. A thing costs nothing until something concerns it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from rondel.game.state import Attached, Cell, Listener, Thing
from rondel.language.vocabulary import Hook
from rondel.rules.definitions import Effect

if TYPE_CHECKING:
    from rondel.game.runtime import Runtime

_FAR_SCOPES = ("anyone", "within")


class Listeners:
    def __init__(self) -> None:
        self._far: dict[Hook, list[Listener]] = {}
        self._far_by_owner: dict[Thing, list[Listener]] = {}

    def hearing(self, game: Runtime, hook: Hook, subject: Any) -> Sequence[Listener]:
        """In the order in which they run. The result must not be changed, and later changes leave it alone."""
        found: Sequence[Listener] = ()
        if subject.__class__ is Thing:
            found = (subject.attached or _attach(subject)).own.get(hook, ())
            cell = subject.cell or subject.position
        else:
            cell = subject if subject.__class__ is Cell else None
        if cell and "here" in hook.scopes:
            for thing in cell.things:
                if more := (thing.attached or _attach(thing)).here.get(hook):
                    found = sorted([*found, *more]) if found else more
        if more := self._far.get(hook):
            if "within" in hook.scopes:
                more = [listener for listener in more if _reaches(game, listener, cell)]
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
        if thing.alive and not muted and (thing.kind.effects or thing.conditions):
            awake = _is_awake(thing)
            for effect in _effects(thing):
                if effect.scope in _FAR_SCOPES and (awake or effect.status):
                    listener = (effect.rank, thing.id, effect, thing)
                    self._far_by_owner.setdefault(thing, []).append(listener)
                    self._far[effect.hook] = sorted([*self._far.get(effect.hook, ()), listener])
        for container in thing.containers:
            for held in container.things:
                self._register(held, muted)


def detach(thing: Thing | None) -> None:
    """Forgets which effects hear through a thing and through whoever holds it."""
    while thing:
        thing.attached = None
        thing = thing.holder


def _is_awake(thing: Thing) -> bool:
    """A card in a hand does nothing to the world; a thing in an active container does."""
    return thing.container is None or (thing.container.active and _is_awake(thing.container.holder))


def _effects(thing: Thing) -> Iterator[Effect]:
    yield from thing.kind.effects
    for condition in thing.conditions:
        yield from condition.status.effects


def _attach(thing: Thing) -> Attached:
    attached = Attached({}, {})
    _lend(thing, "self", attached)
    for table in attached:
        for listeners in table.values():
            listeners.sort()
    thing.attached = attached
    return attached


def _lend(owner: Thing, own_scope: str | None, attached: Attached) -> None:
    for effect in _effects(owner):
        if effect.scope in (own_scope, "here"):
            table = attached.here if effect.scope == "here" else attached.own
            table.setdefault(effect.hook, []).append((effect.rank, owner.id, effect, owner))
    for container in owner.containers:
        for held in container.things if container.active else ():
            _lend(held, "holder" if own_scope == "self" else None, attached)


def _reaches(game: Runtime, listener: Listener, cell: Cell | None) -> bool:
    _, _, effect, owner = listener
    if effect.radius is None:
        return True
    centre = owner.position
    if cell is None or centre is None or centre.grid is not cell.grid:
        return False
    radius: float = effect.radius(game, owner)
    return radius >= 0 and (centre.x - cell.x) ** 2 + (centre.y - cell.y) ** 2 <= radius * radius
