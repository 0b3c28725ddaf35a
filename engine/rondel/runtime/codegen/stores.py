"""Writes a function for each stored stat, which keeps a new value within that stat's own limits."""

from __future__ import annotations

from rondel.language import types as t
from rondel.language.operations import bounded
from rondel.rules.model import Stat
from rondel.rules.stats import ONLY_IN_PLAY
from rondel.runtime import references
from rondel.runtime.bounds import within_bounds
from rondel.runtime.codegen.inline import SURELY_BOUNDED
from rondel.runtime.codegen.writer import Writer
from rondel.runtime.state import Blame

_STORED_DECIMALS = 9  # rounds away floating-point error, so 1 less ten times 0.1 is exactly 0


def write_store(writer: Writer, stat: Stat) -> None:
    writer.takes("thing", "value")
    if stat.type == t.NUMBER:
        _write_limits(writer, stat)
    elif stat.type.item == t.THING:
        writer.add("value = keep(thing, stat, value)", keep=references.keep_things, stat=stat)
    elif stat.type.item or stat.type in ONLY_IN_PLAY:
        writer.add("value = keep(thing, stat, value)", keep=references.keep, stat=stat)
    elif not stat.type.may_be_none:
        writer.add("if value is None: checked(stat, value)", checked=references.checked, stat=stat)
    if stat.type.item:
        writer.add("runtime.spend_on_bulk(len(value))")
    if stat.moves_maxima:
        writer.add("runtime.maxima_moved = True")
    writer.add(
        """
        if thing.slots is thing.kind.slots: thing.slots = thing.slots.copy()
        thing.slots[index] = value
        runtime.changes.add(stat)
        """,
        stat=stat,
        index=stat.index,
    )


def write_capped(writer: Writer, stat: Stat) -> None:
    """A thing that lacks the stat keeps its 0."""
    assert stat.maximum
    writer.takes("thing")
    with writer.block("if value := thing.slots[index]:", index=stat.index):
        _read_maximum(writer, stat.maximum)
        writer.add("if most < value: return within_bounds(most, stat)", within_bounds=within_bounds, stat=stat)
    writer.add("return value")


def _read_maximum(writer: Writer, maximum: Stat) -> None:
    if maximum.hook and maximum.hook.effects:
        writer.add("most = read(runtime, thing)", read=maximum.hook.run)
    else:
        writer.add("most = thing.slots[index]", index=maximum.index)


def _write_limits(writer: Writer, stat: Stat) -> None:
    writer.add("if not -sure < value < sure: bounded(value)", sure=SURELY_BOUNDED, bounded=bounded)
    if stat.maximum:
        _read_maximum(writer, stat.maximum)
        writer.add("if most < value: value = most")
    # The sum turns -0.0 into 0.0.
    writer.add("if value.__class__ is float: value = round(value, decimals) + 0.0", decimals=_STORED_DECIMALS)
    if stat.highest is not None:
        writer.add("if value > highest: value = highest", highest=stat.highest)
    if stat.lowest is not None:
        writer.add("if value < lowest: value = lowest", lowest=stat.lowest)
    if stat.vital:
        writer.add("if value <= 0: runtime.dying.setdefault(thing, nobody); runtime.is_stirred = True", nobody=Blame())
    writer.add("if stat in runtime.watched: runtime.observer.storing(thing, stat, value)", stat=stat)
