from __future__ import annotations

import math

from rondel.errors import ScriptFault
from rondel.language import operations
from rondel.rules.curves import Curve
from rondel.runtime.builtins.library import Library

library = Library()


@library.declare("min(a: number, b: number) -> number")
def smaller(a: float, b: float) -> float:
    """The smaller of two numbers."""
    return a if a <= b else b


@library.declare("max(a: number, b: number) -> number")
def larger(a: float, b: float) -> float:
    """The larger of two numbers."""
    return a if a >= b else b


@library.declare("abs(x: number) -> number")
def absolute(x: float) -> float:
    """The number without its sign."""
    return abs(x)


@library.declare("floor(x: number) -> number")
def floor(x: float) -> int:
    """Rounds down, as on paper: `floor(0.29 * 100)` is 29."""
    return operations.round_down(x)


@library.declare("ceil(x: number) -> number")
def ceil(x: float) -> int:
    """Rounds up, as on paper: `ceil(100 * 1.1)` is 110."""
    return operations.round_up(x)


@library.declare("round(x: number, digits?: number) -> number")
def nearest(x: float, digits: float = 0) -> float:
    """Rounds to the nearest, halves away from zero."""
    scale: int = 10 ** min(max(operations.whole(digits), 0), 9)
    rounded = operations.round_nearest(x * scale)
    return rounded / scale if scale > 1 else rounded


@library.declare("power(x: number, exponent: number) -> number", aliases="pow sqrt")
def power(x: float, exponent: float) -> float:
    """`x` raised to a power."""
    if (x < 0 and exponent % 1) or (x == 0 and exponent < 0):
        raise ScriptFault(f"{operations.show(x)} cannot be raised to the power {operations.show(exponent)}.")
    return operations.bounded(math.pow(x, exponent))


@library.declare("percent(share: number) -> text")
def percent(share: float) -> str:
    """A share as text: `percent(0.3)` is "30%"."""
    return f"{operations.show(round(share * 100, 1))}%"


@library.declare("curve(table: curve, x: number) -> number")
def curve(table: Curve, x: float) -> float:
    """The curve's value at a whole number."""
    return table.at(x if type(x) is int else operations.whole(x))
