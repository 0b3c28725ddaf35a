"""Curves: a number for each whole number, such as the cost of each level."""

from __future__ import annotations

import math
from bisect import bisect_left
from dataclasses import dataclass

from rondel import limits
from rondel.errors import ScriptFault
from rondel.language.operations import ROUNDINGS, bounded
from rondel.rules.model import Named

_MOST_KEPT = 1_000


@dataclass(eq=False, repr=False)
class Curve(Named):
    points: list[tuple[int, float]]
    growth: float
    step: float
    scale: float
    rounding: str

    def __post_init__(self) -> None:
        self._beyond = [self.points[-1][1]]
        self._known: dict[int, float] = {}

    def at(self, x: int) -> float:
        value = self._known.get(x)
        if value is None:
            value = self._rounded(self._unscaled(x) * self.scale)
            if 0 <= x < _MOST_KEPT:
                self._known[x] = value
        return value

    def _unscaled(self, x: int) -> float:
        index = bisect_left(self.points, (x, -math.inf))
        if index == len(self.points):
            return self._continued(x - self.points[-1][0])
        (x0, y0), (x1, y1) = self.points[max(index - 1, 0)], self.points[index]
        return y1 if x == x1 or index == 0 else y0 + (y1 - y0) * (x - x0) / (x1 - x0)

    def _continued(self, distance: int) -> float:
        """Extrapolates past the last point. Each value grows from the previous rounded one, as in a spreadsheet."""
        if distance > limits.LIST_LENGTH:
            raise ScriptFault(f"The curve '{self.id}' was read more than {limits.LIST_LENGTH:,} past its last point.")
        while len(self._beyond) <= distance:
            self._beyond.append(self._rounded(bounded(self._beyond[-1] * self.growth + self.step)))
        return self._beyond[distance]

    def _rounded(self, value: float) -> float:
        return ROUNDINGS[self.rounding](value) if self.rounding in ROUNDINGS else value
