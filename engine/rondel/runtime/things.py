"""Makes, moves and destroys things. Each is in one cell, in one container, or nowhere."""

from __future__ import annotations

from rondel import limits
from rondel.errors import ScriptFault
from rondel.rules.model import Kind
from rondel.runtime import references, statuses
from rondel.runtime.listeners import detach
from rondel.runtime.runtime import LOST, PLAYING, Runtime
from rondel.runtime.state import Cell, Condition, Container, Thing


def make(game: Runtime, kind: Kind) -> Thing:
    """A new thing, nowhere and not yet announced."""
    if len(game.things) >= limits.THINGS:
        raise ScriptFault(f"There are more than {limits.THINGS:,} things.")
    game.fuel -= 5
    game.last_id += 1
    thing = game.things[game.last_id] = Thing(game.last_id, kind)
    if kind.statuses:
        statuses.set_conditions(game, thing, tuple(Condition(status, None) for status in kind.statuses))
    elif kind.effects:
        game.refresh(thing)
    return thing


def create(game: Runtime, kind: Kind, cell: Cell | None = None) -> Thing:
    thing = make(game, kind)
    if cell:
        set_down(game, thing, cell)
    game.emit(game.rules.events.created, (thing,))
    return thing


def set_down(game: Runtime, thing: Thing, cell: Cell) -> None:
    """For a thing that is nowhere. No event tells of it."""
    game.fuel -= len(cell.things) >> 4
    cell.things += (thing,)
    thing.cell = cell
    game.census.enter(thing)


def stow(game: Runtime, thing: Thing, container: Container) -> None:
    """For a thing that is nowhere. No event tells of it."""
    game.fuel -= len(container.things) >> 4
    container.things += (thing,)
    thing.container = container
    game.refresh(thing)


def lift(game: Runtime, thing: Thing) -> None:
    """Leaves a thing nowhere. No event tells of it."""
    if cell := thing.cell:
        cell.things = _without(game, cell.things, thing)
        thing.cell = None
        game.census.leave(thing)
    elif container := thing.container:
        detach(thing)
        container.things = _without(game, container.things, thing)
        thing.container = None
        game.refresh(thing)


def _without(game: Runtime, things: tuple[Thing, ...], thing: Thing) -> tuple[Thing, ...]:
    if len(things) == 1:
        return ()
    game.fuel -= len(things) >> 4
    index = things.index(thing)
    return things[:index] + things[index + 1 :]


def _require_alive(thing: Thing) -> None:
    if not thing.alive:
        raise ScriptFault(f"This {thing.name} is gone.")


def _tell_of_leaving(game: Runtime, thing: Thing, cell: Cell | None, container: Container | None) -> None:
    events = game.rules.events
    if container:
        game.emit(events.unstowed, (thing, container))
    elif cell and (events.left.scopes or events.left.cues or events.left.clocked):
        game.emit(events.left, (thing, cell))


def move(game: Runtime, thing: Thing, cell: Cell) -> None:
    old_cell, old_container = thing.cell, thing.container
    if old_cell:
        old_cell.things = _without(game, old_cell.things, thing)
        if cell.things:
            game.spend_on_bulk(len(cell.things))
        cell.things += (thing,)
        thing.cell = cell
    else:
        _require_alive(thing)
        lift(game, thing)
        set_down(game, thing, cell)
    _tell_of_leaving(game, thing, old_cell, old_container)
    if thing.cell is cell:
        game.emit(game.rules.events.entered, (thing, cell))


def take_out(game: Runtime, thing: Thing) -> None:
    old_cell, old_container = thing.cell, thing.container
    lift(game, thing)
    _tell_of_leaving(game, thing, old_cell, old_container)


def put(game: Runtime, thing: Thing, container: Container) -> None:
    _require_alive(thing)
    _require_alive(container.holder)
    if not container.accepts(thing):
        raise ScriptFault(f"{container.name} does not accept {thing.name}.")
    require_outside(thing, container)
    old_cell, old_container = thing.cell, thing.container
    lift(game, thing)
    stow(game, thing, container)
    _tell_of_leaving(game, thing, old_cell, old_container)
    if thing.container is container:
        game.emit(game.rules.events.stowed, (thing, container))
    while (count := len(container.things)) > container.capacity:
        oldest = container.things[0]
        if game.emit(game.rules.events.overflow, (container.holder, container, oldest)):
            destroy(game, oldest)
        elif len(container.things) >= count:
            raise ScriptFault(
                f"{container.name} is over its capacity, and the effect that replaced 'overflow' made no room."
            )


def require_outside(thing: Thing, container: Container) -> None:
    holder: Thing | None = container.holder
    for _ in range(limits.CONTAINER_DEPTH):
        if holder is None:
            return
        if holder is thing:
            raise ScriptFault(f"{thing.name} cannot go inside itself.")
        holder = holder.holder
    raise ScriptFault(f"Containers are nested more than {limits.CONTAINER_DEPTH} deep.")


def destroy(game: Runtime, thing: Thing) -> None:
    """The player stays, so that a lost game can still be looked at."""
    if thing is game.world:
        raise ScriptFault("The world cannot be destroyed.")
    if thing is game.player:
        game.outcome = LOST if game.outcome == PLAYING else game.outcome
        return
    if not thing.alive:
        return
    for container in thing.containers:
        for held in container.things:
            lift(game, held)
            destroy(game, held)
    lift(game, thing)
    thing.alive = False
    for condition in thing.conditions:
        game.census.bearers[condition.status].discard(thing)
    thing.conditions = ()
    game.refresh(thing)
    del game.things[thing.id]
    game.spend_on_bulk(references.forget(thing))
    for frame in game.stack:
        frame.arguments = tuple(map(references.without_departed, frame.arguments))


def settle_deaths(game: Runtime) -> None:
    """The checkpoint after each step and action."""
    while game.dying:
        victim, (killer, cause, certain) = game.dying.popitem(last=False)
        dies = certain or any(stat.vital and victim.slots[stat.index] <= 0 for stat in victim.kind.given)
        if victim.alive and dies and game.emit(game.rules.events.death, (victim, killer, cause)):
            destroy(game, victim)
