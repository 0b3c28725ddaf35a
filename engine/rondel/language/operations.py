"""The operators that need more than one Python instruction, most of them to keep a budget."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Any

from rondel import limits
from rondel.errors import ScriptFault
from rondel.runtime.codegen.inlining import inlined

NOISE = 1e-9  # binary fractions make 100 * 1.1 a hair more than 110
_SURELY_BOUNDED = 10**9  # small enough for Python's quickest comparison


def bounded(number: float) -> float:
    if -limits.NUMBER < number < limits.NUMBER:
        return number
    raise ScriptFault(f"A number grew past the limit of {limits.NUMBER:.0e}.")


@inlined
def multiply(left: float, right: float) -> float:
    product = left * right
    return product if -_SURELY_BOUNDED < product < _SURELY_BOUNDED else bounded(product)


def round_down(number: float) -> int:
    return number if isinstance(number, int) else math.floor(number + NOISE)


def round_up(number: float) -> int:
    return number if isinstance(number, int) else math.ceil(number - NOISE)


def round_nearest(number: float) -> int:
    return round_down(number + 0.5) if number >= 0 else -round_down(0.5 - number)


ROUNDINGS = {"down": round_down, "up": round_up, "nearest": round_nearest}


@inlined
def same_number(left: float | None, right: float | None) -> bool:
    """Either may be the `none` that an empty list gave."""
    return left == right or (left is not None and right is not None and -NOISE <= left - right <= NOISE)


def among(number: float | None, numbers: Sequence[float]) -> bool:
    return number in numbers or any(same_number(number, other) for other in numbers)


def whole(number: float) -> int:
    if type(number) is int:
        return number
    nearest = round(number)
    if abs(number - nearest) > NOISE:
        raise ScriptFault(f"Expected a whole number, not {show(number)}.")
    return nearest


def span(low: float, high: float) -> range:
    return range(whole(bounded(low)), whole(bounded(high)) + 1)


def just(number: float) -> range:
    return span(number, number)


@inlined
def listed(value: Any) -> tuple[Any, ...]:
    return () if value is None else (value,)


def join(left: Sequence[Any], right: Sequence[Any]) -> tuple[Any, ...]:
    if len(left) + len(right) > limits.LIST_LENGTH:
        raise ScriptFault(f"A list grew past the limit of {limits.LIST_LENGTH:,} items.")
    return (*left, *right)


def ordered(items: Sequence[Any], keys: Sequence[Any]) -> Sequence[Any]:
    if len(keys) < 2:
        return list(items)
    return [items[index] for index in sorted(range(len(keys)), key=keys.__getitem__)]


def leave_out(items: Iterable[Any], unwanted: Iterable[Any]) -> list[Any]:
    gone = set(unwanted)
    return [item for item in items if item not in gone]


@inlined
def is_tagged(subject: Any, tag: Any) -> bool:
    """`tag` is a tag's name, or a kind, status or action, whose id is one."""
    return subject is not None and tag is not None and (tag if isinstance(tag, str) else tag.id) in subject.tags


@inlined
def read_capped(game: Any, thing: Any, stat: Any) -> Any:
    """A stored stat, whose maximum may have fallen since it was stored."""
    return game.capped(thing, stat) if game.maxima_moved else thing.slots[stat.index]


def show(value: Any) -> str:
    """A value as a player reads it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{round(value, 2) + 0:,.2f}".rstrip("0").rstrip(".")
    if isinstance(value, range):
        return show(value.start) if len(value) == 1 else f"{show(value.start)} to {show(value.stop - 1)}"
    if isinstance(value, list | tuple):
        return ", ".join(map(show, value[: limits.TEXT_LENGTH]))
    return "nothing" if value is None else str(value)


def fill(*parts: Any) -> str:
    text = "".join(map(show, parts))
    if len(text) > limits.TEXT_LENGTH:
        raise ScriptFault(f"A text grew past the limit of {limits.TEXT_LENGTH:,} characters.")
    return text
