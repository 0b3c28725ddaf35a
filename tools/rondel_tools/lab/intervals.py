"""95% intervals, from counts and running sums alone."""

from __future__ import annotations

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

LEVEL = 0.95
_Z = NormalDist().inv_cdf((1 + LEVEL) / 2)
_HALVINGS = 24
_FEW = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}  # where the series below is too rough


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def as_json(self) -> dict[str, float | None]:
        return {key: round(end, 6) if math.isfinite(end) else None for key, end in self._asdict().items()}


def wilson(hits: int, trials: int) -> Estimate:
    if not trials:
        return Estimate(0, 0, 1)
    rate, pull = hits / trials, _Z**2 / trials
    middle = (rate + pull / 2) / (1 + pull)
    half = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Estimate(rate, middle - half if hits else 0, middle + half if hits < trials else 1)


def paired_rates(gained: int, dropped: int, pairs: int) -> Estimate:
    """The change in a rate, from the pairs that differ. Tango's score interval is Wilson's counterpart for pairs."""

    def is_plausible(change: float) -> bool:
        slope = (2 * pairs - gained + dropped) * change - gained - dropped
        root = math.sqrt(max(0, slope**2 + 8 * pairs * dropped * change * (1 - change)))
        variance = (root - slope) / 2 + pairs * change * (1 - change)
        return (gained - dropped - pairs * change) ** 2 <= _Z**2 * variance

    def edge(inside: float, outside: float) -> float:
        for _ in range(_HALVINGS):
            middle = (inside + outside) / 2
            inside, outside = (middle, outside) if is_plausible(middle) else (inside, middle)
        return inside

    seen = (gained - dropped) / pairs if pairs else 0
    return Estimate(seen, edge(seen, -1), edge(seen, 1))


def student(freedom: int) -> float:
    """The t quantile, by its series in the normal one. SciPy is too heavy to require for one number."""
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
        (79 * _Z**9 + 776 * _Z**7 + 1482 * _Z**5 - 1920 * _Z**3 - 945 * _Z) / 92160,
    )
    return _FEW.get(freedom) or math.fsum(term / freedom**power for power, term in enumerate(terms))


@dataclass
class Mean:
    count: int = 0
    value: float = 0
    squares: float = 0  # the sum of squared deviations from the mean

    def add(self, number: float) -> None:
        self.count += 1
        distance = number - self.value
        self.value += distance / self.count
        self.squares += distance * (number - self.value)

    def estimate(self) -> Estimate:
        if self.count < 2:
            return Estimate(self.value, -math.inf, math.inf)
        half = student(self.count - 1) * math.sqrt(self.squares / (self.count - 1) / self.count)
        return Estimate(self.value, self.value - half, self.value + half)
