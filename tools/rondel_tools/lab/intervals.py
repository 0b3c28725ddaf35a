"""95% intervals, from counts and running sums alone."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import NormalDist, StatisticsError, correlation
from typing import NamedTuple

LEVEL = 0.95
Z = NormalDist().inv_cdf((1 + LEVEL) / 2)
_HALVINGS = 32
# Wilson's bound is too high after very few hits. Brown, Cai and DasGupta put Poisson's in its place.
_POISSON_LOWS = {1: 0.0513, 2: 0.3554, 3: 0.8177}
_UNSEEN = -math.log((1 - LEVEL) / 2)  # the most times that an event is expected, given that it never came
_FARTHEST = 1000  # a ratio that may be this many times what was seen has no bound
_FEW = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}  # where the series below is too rough


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def as_json(self) -> dict[str, float | None]:
        return {key: round(end, 6) if math.isfinite(end) else None for key, end in self._asdict().items()}


def wilson(hits: float, trials: float) -> Estimate:
    if not trials:
        return Estimate(0, 0, 1)
    return Estimate(hits / trials, _least_rate(hits, trials), 1 - _least_rate(trials - hits, trials))


def _least_rate(hits: float, trials: float) -> float:
    rate, pull = hits / trials, Z**2 / trials
    low = (rate + pull / 2 - math.sqrt(max(0, pull * rate * (1 - rate)) + pull**2 / 4)) / (1 + pull)
    return min(low, _POISSON_LOWS.get(round(hits), math.inf) / trials) if hits > 0 else 0


def _edge(is_plausible: Callable[[float], bool], inside: float, outside: float) -> float:
    for _ in range(_HALVINGS):
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if is_plausible(middle) else (inside, middle)
    return inside


def paired_rates(gained: int, dropped: int, pairs: int) -> Estimate:
    """The change in a rate, from the pairs that differ. Tango's score interval is Wilson's counterpart for pairs."""

    def is_plausible(change: float) -> bool:
        slope = (2 * pairs - gained + dropped) * change - gained - dropped
        root = math.sqrt(max(0, slope**2 + 8 * pairs * dropped * change * (1 - change)))
        variance = (root - slope) / 2 + pairs * change * (1 - change)
        return (gained - dropped - pairs * change) ** 2 <= Z**2 * variance

    seen = (gained - dropped) / pairs if pairs else 0
    return Estimate(seen, _edge(is_plausible, seen, -1), _edge(is_plausible, seen, 1))


def student(freedom: int) -> float:
    """The t quantile, by its series in the normal one. SciPy is too heavy to require for one number."""
    terms = (
        Z,
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
        (79 * Z**9 + 776 * Z**7 + 1482 * Z**5 - 1920 * Z**3 - 945 * Z) / 92160,
    )
    return _FEW.get(freedom) or math.fsum(term / freedom**power for power, term in enumerate(terms))


class Mean:
    def __init__(self, numbers: Iterable[float] = ()) -> None:
        self.count = 0
        self.value = 0.0
        self.squares = self._cubes = 0.0  # the sums of the deviations from the mean, squared and cubed
        for number in numbers:
            self.add(number)

    def add(self, number: float) -> None:
        self.count += 1
        distance = number - self.value
        step = distance / self.count
        square = distance * step * (self.count - 1)
        self.value += step
        self._cubes += step * (square * (self.count - 2) - 3 * self.squares)
        self.squares += square

    def estimate(self) -> Estimate:
        """Student's interval. Highly skewed numbers, as a rare event gives, stretch it on the side of their tail.

        A mean that lay further out would also vary more, as in Wilson's interval, and the tail's size is in doubt too.
        """
        if self.count < 2:
            return Estimate(self.value, -math.inf, math.inf)
        t = student(self.count - 1)
        below = above = half = t * math.sqrt(self.squares / (self.count - 1) / self.count)
        if self._cubes * self._cubes * self.count > self.squares * self.squares * self.squares > 0:
            one_more = self._cubes / self.squares / self.count  # what another value from the tail adds to the mean
            shift = t * t * one_more / 2
            reach = math.hypot(half, shift)
            below, above = max(half, reach - shift - one_more), max(half, reach + shift + one_more)
        return Estimate(self.value, self.value - below, self.value + above)


def difference(one: Estimate, other: Estimate) -> Estimate:
    """Of two independent estimates, by Newcombe's way of joining their intervals."""
    value = one.value - other.value
    below = math.hypot(one.value - one.low, other.high - other.value)
    return Estimate(value, value - below, value + math.hypot(one.high - one.value, other.value - other.low))


def never_seen(games: int, size: float) -> Estimate:
    """The mean for an event that came in no game, and would add `size`."""
    return Estimate(0, 0, size * _UNSEEN / games)


@dataclass
class Share:
    """A part of a whole, where one game adds much to both. The interval allows for games being unlike."""

    part: float = 0
    whole: float = 0
    _parts: float = 0  # the sums of squares and of products, over games
    _wholes: float = 0
    _products: float = 0

    def add(self, part: float, whole: float) -> None:
        self.part += part
        self.whole += whole
        self._parts += part * part
        self._wholes += whole * whole
        self._products += part * whole

    def _moments(self) -> tuple[float, float, float]:
        """The share, how many equal games would weigh as these do, and the sum of the squared residuals."""
        share = self.part / self.whole
        scatter = self._parts - 2 * share * self._products + share * share * self._wholes
        return share, self.whole * self.whole / self._wholes, max(0, scatter)

    def quotient(self) -> Estimate:
        """For a part that need not lie within its whole, such as damage over blows."""
        share, games, scatter = self._moments()
        if games < 2:
            return Estimate(share, -math.inf, math.inf)
        half = student(round(games) - 1) * math.sqrt(scatter * games / (games - 1)) / abs(self.whole)
        return Estimate(share, share - half, share + half)

    def estimate(self) -> Estimate:
        """Wilson's interval, for as many independent trials as would vary as much."""
        share, games, scatter = self._moments()
        if not 0 <= share <= 1:  # the amounts have both signs
            return self.quotient()
        if games < 2 or share in (0, 1):
            return wilson(share * games, games)
        # One game more, of independent trials, keeps a few games that happen to agree from seeming certain.
        scatter = scatter * games / (games - 1) + share * (1 - share) * abs(self.whole) / games
        trials = share * (1 - share) * self.whole * self.whole / scatter * (Z / student(round(games) - 1)) ** 2
        return wilson(share * trials, trials)._replace(value=share)


def median(games: Sequence[Counter[float]]) -> Estimate | None:
    """The median of all the games' values, with Woodruff's interval: that of the share below it, read as values."""
    counts: Counter[float] = Counter()
    for game in games:
        counts.update(game)
    if not counts:
        return None
    values = sorted(counts)
    reached = list(accumulate(counts[value] for value in values))

    def at(share: float) -> float:
        return next(value for value, count in zip(values, reached, strict=True) if count >= share * reached[-1])

    middle, below = at(0.5), Share()
    for game in games:
        lower = sum(count for value, count in game.items() if value < middle)
        below.add(lower + game[middle] / 2, game.total())
    _, low, high = below.estimate()
    return Estimate(middle, at(0.5 - (high - low) / 2), at(0.5 + (high - low) / 2))


def ratio(top: Estimate, bottom: Estimate, pairs: Sequence[tuple[float, float]]) -> Estimate | None:
    """Fieller's interval, with each variance recovered from that side's own interval, so that rare wins count too."""
    if not bottom.value:
        return None
    try:
        alike = correlation([a for a, _ in pairs], [b for _, b in pairs])
    except StatisticsError:  # one side never varies
        alike = 0

    def is_plausible(guess: float) -> bool:
        gap = top.value - guess * bottom.value
        a = top.value - top.low if gap > 0 else top.high - top.value
        b = guess * (bottom.high - bottom.value if gap * guess > 0 else bottom.value - bottom.low)
        return not gap * gap > a * a + b * b - 2 * alike * a * b

    value = top.value / bottom.value
    far = _FARTHEST * (abs(value) + 1)
    low, high = (
        end * math.inf if is_plausible(value + end) else _edge(is_plausible, value, value + end) for end in (-far, far)
    )
    return Estimate(value, max(0, low) if top.low >= 0 <= bottom.low else low, high)


def bonferroni(tests: int) -> float:
    """How many times wider each of so many intervals must be, for all of them to hold together at the usual level."""
    return NormalDist().inv_cdf(1 - (1 - LEVEL) / 2 / max(1, tests)) / Z
