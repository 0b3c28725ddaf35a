from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rondel.language.operations import bounded, whole
from rondel.runtime.builtins.library import Library

library = Library()


@library.declare("count(items: list of T) -> number", aliases="len length size")
def count(items: Sequence[Any]) -> int:
    """How many items there are."""
    return len(items)


@library.declare("any(items: list of T) -> flag")
def has_any(items: Sequence[Any]) -> bool:
    """Whether there is at least one item."""
    return len(items) > 0


@library.declare("first(items: list of T) -> T")
def first(items: Sequence[Any]) -> Any:
    """The first item, or `none`."""
    return items[0] if len(items) else None


@library.declare("last(items: list of T) -> T")
def last(items: Sequence[Any]) -> Any:
    """The last item, or `none`."""
    return items[-1] if len(items) else None


@library.declare("nth(items: list of T, position: number) -> T")
def nth(items: Sequence[Any], position: float) -> Any:
    """The item at a position that counts from 1, or `none`."""
    return items[whole(position) - 1] if 1 <= position <= len(items) else None


@library.declare("take(items: list of T, most: number) -> list of T", scans=True)
def take(items: Sequence[Any], most: float) -> Sequence[Any]:
    """The first items, up to so many."""
    return items[: max(0, whole(most))]


@library.declare("distinct(items: list of T) -> list of T", scans=True)
def distinct(items: Sequence[Any]) -> list[Any]:
    """The items without repeats."""
    return list(dict.fromkeys(items))


@library.declare("sum(numbers: list of number) -> number", scans=True)
def total(numbers: Sequence[float]) -> float:
    """The numbers added up."""
    result: float = 0
    for number in numbers:  # Python's own sum rounds differently from 3.12 on
        result += number
    return bounded(result)


@library.declare("least(numbers: list of number) -> number", scans=True)
def least(numbers: Sequence[float]) -> float:
    """The smallest number, or 0 if there is none."""
    return min(numbers) if len(numbers) else 0


@library.declare("greatest(numbers: list of number) -> number", scans=True)
def greatest(numbers: Sequence[float]) -> float:
    """The largest number, or 0 if there is none."""
    return max(numbers) if len(numbers) else 0
