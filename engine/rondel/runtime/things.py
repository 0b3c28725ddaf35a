"""Makes, moves and destroys things. Each is in one cell, in one container, or nowhere."""

from __future__ import annotations

from rondel import limits
from rondel.errors import ScriptFault
from rondel.rules.model import Kind
from rondel.runtime import references
from rondel.runtime.changes import ARRIVALS, DEATHS, HELD, KINDS, MOVES, WORN
from rondel.runtime.listeners import detach
from rondel.runtime.runtime import ITEMS_PER_STEP, LOST, Runtime
from rondel.runtime.state import ActiveStatus, Cell, Container, Thing

_ON_OR_OFF_A_BOARD = (ARRIVALS, MOVES)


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
    runtime.hooks.created.run(runtime, thing)
    return thing


def set_down(runtime: Runtime, thing: Thing, cell: Cell) -> None:
    """Puts an unplaced thing in a cell, without emitting an event."""
    runtime.fuel -= len(cell.things) >> 4
    cell.things += (thing,)
    thing.cell, cell.listeners = cell, None
    runtime.tag_index.enter(thing)
    runtime.changes.update(_ON_OR_OFF_A_BOARD)


def stow(runtime: Runtime, thing: Thing, container: Container) -> None:
    """Puts an unplaced thing in a container, without emitting an event."""
    runtime.fuel -= len(container.things) >> 4
    container.things += (thing,)
    thing.container = container
    note_contents(runtime, container, thing)
    runtime.changed_hands(thing, container)


def note_contents(runtime: Runtime, container: Container, moved: Thing | None = None) -> None:
    """Call this when what is in a container has changed. Moving a holder may wake what it wears, or put it to sleep."""
    is_worn = container.active or (moved and moved.containers)
    runtime.changes.update((container.rule.stat, HELD, WORN if is_worn else HELD))


def lift(runtime: Runtime, thing: Thing) -> None:
    """Takes a thing out of its cell or container, without emitting an event."""
    if cell := thing.cell:
        cell.things = _without(runtime, cell.things, thing)
        thing.cell = cell.listeners = None
        runtime.tag_index.leave(thing)
        runtime.changes.update(_ON_OR_OFF_A_BOARD)
    elif container := thing.container:
        if container.active:
            detach(thing)
        container.things = _without(runtime, container.things, thing)
        thing.container = None
        note_contents(runtime, container, thing)
        runtime.changed_hands(thing, container)


def _without(runtime: Runtime, things: tuple[Thing, ...], thing: Thing) -> tuple[Thing, ...]:
    runtime.fuel -= len(things) >> 4
    if things[-1] is thing:
        return things[:-1]
    index = things.index(thing)
    return things[:index] + things[index + 1 :]


def _require_alive(thing: Thing) -> None:
    if not thing.alive:
        raise ScriptFault(f"This {thing.name} is gone.")


def _tell_of_leaving(runtime: Runtime, thing: Thing, cell: Cell | None, container: Container | None) -> None:
    if container:
        runtime.hooks.unstowed.run(runtime, thing, container)
    elif cell and runtime.hooks.left.is_heeded:
        runtime.hooks.left.run(runtime, thing, cell)


def move(runtime: Runtime, thing: Thing, cell: Cell | None) -> None:
    """Puts a thing in a cell, whatever is there, and emits `left` and `entered`."""
    if cell is None:
        raise ScriptFault("The cell to move to is none.")
    old_cell, hooks = thing.cell, runtime.hooks
    if old_cell:
        old_cell.things = () if len(old_cell.things) == 1 else _without(runtime, old_cell.things, thing)
        if cell.things and len(cell.things) > ITEMS_PER_STEP:
            runtime.spend_on_bulk(len(cell.things))
        cell.things += (thing,)
        thing.cell = cell
        if thing.attached is None or thing.attached.here:
            old_cell.listeners = cell.listeners = None
        runtime.changes.add(MOVES)
        if hooks.left.is_heeded:
            hooks.left.run(runtime, thing, old_cell)
    else:
        _require_alive(thing)
        old_container = thing.container
        lift(runtime, thing)
        set_down(runtime, thing, cell)
        _tell_of_leaving(runtime, thing, None, old_container)
    if thing.cell is cell:
        hooks.entered.run(runtime, thing, cell)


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
        runtime.hooks.stowed.run(runtime, thing, container)
    while (count := len(container.things)) > container.capacity:
        oldest = container.things[0]
        if runtime.hooks.overflow.run(runtime, container.holder, container, oldest):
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
        holder = None if holder.container is None else holder.container.holder
    raise ScriptFault(f"Containers are nested more than {limits.CONTAINER_DEPTH} deep.")


def destroy(runtime: Runtime, thing: Thing) -> None:
    """Destroys a thing and its contents. For the player it loses the game instead, leaving the state viewable."""
    if thing is runtime.world:
        raise ScriptFault("The world cannot be destroyed.")
    if thing is runtime.player:
        runtime.end(LOST)
        return
    if not thing.alive:
        return
    for container in thing.containers:
        for held in container.things:
            lift(runtime, held)
            destroy(runtime, held)
    lift(runtime, thing)
    thing.alive = False
    runtime.changes.add(DEATHS)
    for condition in thing.statuses:
        runtime.tag_index.bearers[condition.status].discard(thing)
        runtime.changes.add(condition.status)
    if thing.statuses or thing.kind.effects or thing.containers:
        thing.statuses = ()
        runtime.refresh(thing)
    del runtime.things[thing.id]
    if thing.referrers:
        runtime.spend_on_bulk(references.forget(thing))
    for frame in runtime.stack:
        if frame.arguments:
            frame.arguments = tuple(map(references.without_departed, frame.arguments))


def transform(runtime: Runtime, thing: Thing, kind: Kind) -> None:
    """It keeps its place, its applied statuses, what it holds, and the stored stats that play has changed."""
    _require_alive(thing)
    old, rules = thing.kind, {rule.stat: rule for rule in kind.containers}
    if thing is runtime.world:
        raise ScriptFault("The world cannot be transformed.")
    if (box := thing.container) and box.rule.accepts and box.rule.accepts.isdisjoint(kind.tags):
        raise ScriptFault(f"{box.name} does not accept {kind.name}.")
    for box in thing.containers:
        if len(box.things) > (rules[box.rule.stat].capacity if box.rule.stat in rules else 0):
            raise ScriptFault(f"{kind.name} has no room for all that is in {box.name}.")
    runtime.note_modifiers(thing)
    runtime.changes.add(KINDS)
    runtime.spend_on_bulk(len(thing.slots))
    held, slots = {box.rule.stat: box for box in thing.containers}, kind.slots.copy()
    for stat in runtime.ruleset.stats.values():
        if stat.stored and thing.slots[stat.index] != old.slots[stat.index]:
            slots[stat.index] = thing.slots[stat.index]
    boxes: list[Container] = []
    thing.kind, thing.slots, thing.containers = kind, slots, boxes
    for stat, rule in rules.items():
        boxes.append(box := held.get(stat) or Container(thing, rule))
        box.rule, box.name, box.capacity, box.active = rule, rule.name, rule.capacity, rule.active
        slots[stat.index] = box
    applied = [each for each in thing.statuses if each.status not in (*old.statuses, *kind.statuses)]
    runtime.set_statuses(thing, (*(ActiveStatus(status, None) for status in kind.statuses), *applied))
    runtime.maxima_moved = bool(runtime.maxima.capped)
    if runtime.observer:
        runtime.observer.transformed(thing)


def settle_deaths(runtime: Runtime) -> None:
    """Emits `death` for each dying thing and destroys it, unless it was saved. Runs after each step and action."""
    while runtime.dying:
        victim, (killer, cause, certain) = runtime.dying.popitem(last=False)
        dies = certain or any(victim.slots[stat.index] <= 0 for stat in victim.kind.given if stat.vital)
        if victim.alive and dies and runtime.hooks.death.run(runtime, victim, killer, cause):
            destroy(runtime, victim)
