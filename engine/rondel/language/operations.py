"""The operators that need more than one Python instruction, most of them to keep a budget."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from itertools import filterfalse
from typing import Any

from rondel import limits
from rondel.errors import ScriptFault
from rondel.plurals import ENGLISH, form_of

NOISE = 1e-9  # tolerance for floating-point error: 100 * 1.1 is slightly more than 110


def bounded(number: float) -> float:
    if -limits.NUMBER < number < limits.NUMBER:
        return number
    raise ScriptFault(f"A number grew past the limit of {limits.NUMBER:.0e}.")


def multiply(left: float, right: float) -> float:
    return bounded(left * right)


def required(number: float | None) -> float:
    if number is None:
        raise ScriptFault("The result is none, where a number is needed.")
    return number


def round_down(number: float) -> int:
    return number if isinstance(number, int) else math.floor(number + NOISE)


def round_up(number: float) -> int:
    return number if isinstance(number, int) else math.ceil(number - NOISE)


def round_nearest(number: float) -> int:
    return round_down(number + 0.5) if number >= 0 else -round_down(0.5 - number)


ROUNDINGS = {"down": round_down, "up": round_up, "nearest": round_nearest}


def same_number(left: float | None, right: float | None) -> bool:
    """Whether two numbers are equal within `NOISE`. Either may be `none`, as from an empty list."""
    return left == right or (left is not None and right is not None and -NOISE <= left - right <= NOISE)


def is_zero(number: float | None) -> bool:
    return same_number(number, 0)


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
    if type(low) is type(high) is int and -limits.NUMBER < low <= high < limits.NUMBER:
        return range(low, high + 1)
    return range(whole(bounded(low)), whole(bounded(high)) + 1)


def just(number: float) -> range:
    return span(number, number)


def listed(value: Any) -> tuple[Any, ...]:
    return () if value is None else (value,)


def join(left: Sequence[Any], right: Sequence[Any]) -> tuple[Any, ...]:
    if len(left) + len(right) > limits.LIST_LENGTH:
        raise ScriptFault(f"A list grew past the limit of {limits.LIST_LENGTH:,} items.")
    return (*left, *right)


def ordered(items: Sequence[Any], keys: Sequence[Any]) -> Sequence[Any]:
    if len(keys) < 2:
        return list(items)
    return list(map(items.__getitem__, sorted(range(len(keys)), key=keys.__getitem__)))


def leave_out(items: Iterable[Any], unwanted: Iterable[Any]) -> list[Any]:
    return [*filterfalse(set(unwanted).__contains__, items)]


def is_tagged(subject: Any, tag: Any) -> bool:
    """`tag` is a tag's name, or a kind, status or action, whose id is one."""
    return subject is not None and tag is not None and (tag if isinstance(tag, str) else tag.id) in subject.tags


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


def plural(number: float | None, one: str, other: str) -> str:
    return one if form_of(ENGLISH, show(number)) == "one" else other


def fill(*parts: Any) -> str:
    text = "".join(map(show, parts))
    if len(text) > limits.TEXT_LENGTH:
        raise ScriptFault(f"A text grew past the limit of {limits.TEXT_LENGTH:,} characters.")
    return text
