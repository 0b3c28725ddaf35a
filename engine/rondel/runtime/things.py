"""Makes, moves and destroys things. Each is in one cell, in one container, or nowhere."""

from __future__ import annotations

from rondel import limits
from rondel.errors import ScriptFault
from rondel.rules.model import Kind
from rondel.runtime import references
from rondel.runtime.listeners import detach
from rondel.runtime.runtime import LOST, PLAYING, Runtime
from rondel.runtime.state import ActiveStatus, Cell, Container, Thing


def make(runtime: Runtime, kind: Kind) -> Thing:
    """Returns a new thing that is in no cell or container, without emitting `created`."""
    if len(runtime.things) >= limits.THINGS:
        raise ScriptFault(f"There are more than {limits.THINGS:,} things.")
    runtime.fuel -= 5
    runtime.last_id += 1
    thing = runtime.things[runtime.last_id] = Thing(runtime.last_id, kind)
    if kind.statuses:
        runtime.set_statuses(thing, tuple(ActiveStatus(status, None) for status in kind.statuses))
    elif kind.effects:
        runtime.refresh(thing)
    return thing


def create(runtime: Runtime, kind: Kind, cell: Cell | None = None) -> Thing:
    thing = make(runtime, kind)
    if cell:
        set_down(runtime, thing, cell)
    runtime.emit(runtime.ruleset.hooks.created, (thing,))
    return thing


def set_down(runtime: Runtime, thing: Thing, cell: Cell) -> None:
    """Puts an unplaced thing in a cell, without emitting an event."""
    runtime.fuel -= len(cell.things) >> 4
    cell.things += (thing,)
    thing.cell = cell
    runtime.tag_index.enter(thing)


def stow(runtime: Runtime, thing: Thing, container: Container) -> None:
    """Puts an unplaced thing in a container, without emitting an event."""
    runtime.fuel -= len(container.things) >> 4
    container.things += (thing,)
    thing.container = container
    runtime.refresh(thing)


def lift(runtime: Runtime, thing: Thing) -> None:
    """Takes a thing out of its cell or container, without emitting an event."""
    if cell := thing.cell:
        cell.things = _without(runtime, cell.things, thing)
        thing.cell = None
        runtime.tag_index.leave(thing)
    elif container := thing.container:
        detach(thing)
        container.things = _without(runtime, container.things, thing)
        thing.container = None
        runtime.refresh(thing)


def _without(runtime: Runtime, things: tuple[Thing, ...], thing: Thing) -> tuple[Thing, ...]:
    if len(things) == 1:
        return ()
    runtime.fuel -= len(things) >> 4
    index = things.index(thing)
    return things[:index] + things[index + 1 :]


def _require_alive(thing: Thing) -> None:
    if not thing.alive:
        raise ScriptFault(f"This {thing.name} is gone.")


def _tell_of_leaving(runtime: Runtime, thing: Thing, cell: Cell | None, container: Container | None) -> None:
    events = runtime.ruleset.hooks
    if container:
        runtime.emit(events.unstowed, (thing, container))
    elif cell and (events.left.scopes or events.left.cues or events.left.clocked):
        runtime.emit(events.left, (thing, cell))


def move(runtime: Runtime, thing: Thing, cell: Cell) -> None:
    old_cell, old_container = thing.cell, thing.container
    if old_cell:
        old_cell.things = _without(runtime, old_cell.things, thing)
        if cell.things:
            runtime.spend_on_bulk(len(cell.things))
        cell.things += (thing,)
        thing.cell = cell
    else:
        _require_alive(thing)
        lift(runtime, thing)
        set_down(runtime, thing, cell)
    _tell_of_leaving(runtime, thing, old_cell, old_container)
    if thing.cell is cell:
        runtime.emit(runtime.ruleset.hooks.entered, (thing, cell))


def take_out(runtime: Runtime, thing: Thing) -> None:
    old_cell, old_container = thing.cell, thing.container
    lift(runtime, thing)
    _tell_of_leaving(runtime, thing, old_cell, old_container)


def put(runtime: Runtime, thing: Thing, container: Container) -> None:
    _require_alive(thing)
    _require_alive(container.holder)
    if not container.accepts(thing):
        raise ScriptFault(f"{container.name} does not accept {thing.name}.")
    require_outside(thing, container)
    old_cell, old_container = thing.cell, thing.container
    lift(runtime, thing)
    stow(runtime, thing, container)
    _tell_of_leaving(runtime, thing, old_cell, old_container)
    if thing.container is container:
        runtime.emit(runtime.ruleset.hooks.stowed, (thing, container))
    while (count := len(container.things)) > container.capacity:
        oldest = container.things[0]
        if runtime.emit(runtime.ruleset.hooks.overflow, (container.holder, container, oldest)):
            destroy(runtime, oldest)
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


def destroy(runtime: Runtime, thing: Thing) -> None:
    """Destroys a thing and its contents. For the player it loses the game instead, leaving the state viewable."""
    if thing is runtime.world:
        raise ScriptFault("The world cannot be destroyed.")
    if thing is runtime.player:
        runtime.outcome = LOST if runtime.outcome == PLAYING else runtime.outcome
        return
    if not thing.alive:
        return
    for container in thing.containers:
        for held in container.things:
            lift(runtime, held)
            destroy(runtime, held)
    lift(runtime, thing)
    thing.alive = False
    for condition in thing.statuses:
        runtime.tag_index.bearers[condition.status].discard(thing)
    thing.statuses = ()
    runtime.refresh(thing)
    del runtime.things[thing.id]
    runtime.spend_on_bulk(references.forget(thing))
    for frame in runtime.stack:
        frame.arguments = tuple(map(references.without_departed, frame.arguments))


def settle_deaths(runtime: Runtime) -> None:
    """Emits `death` for each dying thing and destroys it, unless it was saved. Runs after each step and action."""
    while runtime.dying:
        victim, (killer, cause, certain) = runtime.dying.popitem(last=False)
        dies = certain or any(stat.vital and victim.slots[stat.index] <= 0 for stat in victim.kind.given)
        if victim.alive and dies and runtime.emit(runtime.ruleset.hooks.death, (victim, killer, cause)):
            destroy(runtime, victim)
