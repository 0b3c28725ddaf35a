from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from rondel.errors import ScriptFault
from rondel.language.signatures import Purity
from rondel.rules.model import Kind
from rondel.runtime import things
from rondel.runtime.builtins.library import Library
from rondel.runtime.listeners import detach
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Blame, Cell, Container, Thing

library = Library()


@library.declare("every(tag: tag) -> list of thing", aliases="all find")
def every(runtime: Runtime, tag: str) -> Sequence[Thing]:
    """The things of that kind, tag or status that stand on any board, oldest first."""
    found = runtime.tag_index.listed.get(tag)
    return _list_anew(runtime, tag) if found is None else found


def _list_anew(runtime: Runtime, tag: str) -> Sequence[Thing]:
    found = runtime.tag_index.on_boards(tag)
    runtime.spend_on_bulk(len(found))
    return found


@library.declare("kinds(tag: tag of kinds) -> list of kind")
def kinds(runtime: Runtime, tag: str) -> list[Kind]:
    """The kinds that have a tag or extend a kind."""
    runtime.spend(len(runtime.ruleset.kinds))
    return runtime.ruleset.kinds_by_tag.get(tag, [])


@library.declare("exists(thing: thing) -> flag")
def exists(thing: Thing | None) -> bool:
    """False for `none`, and for a thing that was destroyed while the script ran."""
    return thing is not None and thing.alive


@library.declare("create(kind: kind) -> thing", Purity.WRITES)
def create(runtime: Runtime, kind: Kind) -> Thing:
    """A new thing that is nowhere yet."""
    return things.create(runtime, kind)


@library.declare("spawn(kind: kind, cell: cell) -> thing", Purity.WRITES)
def spawn(runtime: Runtime, kind: Kind, cell: Cell | None) -> Thing:
    """A new thing in a cell. It does not count as entering the cell."""
    if cell is None:
        raise ScriptFault("The cell to spawn in is none.")
    return things.create(runtime, kind, cell)


@library.declare("destroy(thing: thing)", Purity.WRITES)
def destroy(runtime: Runtime, thing: Thing) -> None:
    """Removes a thing and all that it holds, at once and with no `death`."""
    things.destroy(runtime, thing)


@library.declare("transform(thing: thing, kind: kind)", Purity.WRITES, aliases="become morph upgrade", yields=True)
def transform(runtime: Runtime, thing: Thing, kind: Kind) -> None:
    """Makes it another kind. It keeps its place, statuses and contents, and the stored stats that play has changed."""
    things.transform(runtime, thing, kind)


@library.declare("kill(victim: thing, killer?: thing, cause?: text)", Purity.WRITES)
def kill(runtime: Runtime, victim: Thing, killer: Thing | None = None, cause: str = "") -> None:
    """Its `death` comes at the next checkpoint, whatever its stats."""
    if victim.alive:
        runtime.dying[victim] = Blame(killer, cause, certain=True)
        runtime.is_stirred = True


@library.declare("blame(victim: thing, killer: thing, cause?: text)", Purity.WRITES)
def blame(runtime: Runtime, victim: Thing, killer: Thing | None, cause: str = "") -> None:
    """Says who brought a vital stat to 0, if one just got there."""
    if runtime.dying.get(victim) == Blame():
        runtime.dying[victim] = Blame(killer, cause)


@library.declare("put(thing: thing, container: container)", Purity.WRITES)
def put(runtime: Runtime, thing: Thing, container: Container) -> None:
    """Moves a thing into a container, as its newest. Past the capacity comes `overflow`."""
    things.put(runtime, thing, container)


@library.declare("take_out(thing: thing)", Purity.WRITES)
def take_out(runtime: Runtime, thing: Thing) -> None:
    """Takes a thing off the board or out of its container, and leaves it nowhere."""
    things.take_out(runtime, thing)


@library.declare("containers(thing: thing) -> list of container")
def containers(thing: Thing) -> Sequence[Container]:
    """All of a thing's containers."""
    return thing.containers


@library.declare("accepts(container: container, thing: thing) -> flag")
def accepts(container: Container, thing: Thing) -> bool:
    """Whether a container takes that sort of thing, full or not."""
    return container.accepts(thing)


@library.declare("supposing(thing: thing, container: container, formula: later T) -> T")
def supposing(runtime: Runtime, thing: Thing, container: Container, formula: Callable[[], Any]) -> Any:
    """The formula's value if the thing were in that container, in place of its oldest if it is full."""
    if thing.container is container:
        return formula()
    things.require_outside(thing, container)
    holder, home, held = container.holder, thing.container, container.things
    beside = home.things if home else ()
    ousted = held[0] if held and len(held) >= container.capacity else None
    attached, maxima_moved, memo = holder.attached, runtime.maxima_moved, runtime.memo
    runtime.spend_on_bulk(2 * (len(held) + len(beside)))
    container.things = (*held[ousted is not None :], thing)
    if home:
        place = beside.index(thing)
        home.things = beside[:place] + beside[place + 1 :]
    _reindex(runtime, thing, home, container)
    if ousted:
        _reindex(runtime, ousted, container, None, muted=True)
    runtime.memo = None
    try:
        return formula()
    finally:
        container.things = held
        if home:
            home.things = beside
        _reindex(runtime, thing, container, home)
        if ousted:
            _reindex(runtime, ousted, None, container)
        # All is as it was, so none of these need be worked out again.
        holder.attached, runtime.maxima_moved, runtime.memo = attached, maxima_moved, memo


def _reindex(runtime: Runtime, thing: Thing, old: Container | None, new: Container | None, muted: bool = False) -> None:
    if old and old.active:
        detach(thing)
    thing.container = new
    if thing.kind.reaches_far or thing.statuses or thing.containers:
        runtime.refresh(thing, muted=muted)
    elif new and new.active:
        detach(thing)
    if thing.kind.id in runtime.maxima.modifiers:
        runtime.maxima_moved = True
