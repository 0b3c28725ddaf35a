"""Says how many games `--precision` needs.

Stopping as soon as the interval is narrow would favour the samples that happen to be lopsided, whose intervals are
narrowest and miss most often. So the need is worked out for the least favourable rate that the games still allow. It
never looks at which way a difference goes.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from rondel_tools.lab.intervals import Z, wilson
from rondel_tools.lab.workers import Workers

T = TypeVar("T")
_FEWEST = 30


def games_needed(wins: int, games: int, precision: float) -> int:
    """For a win rate within `precision` on either side."""
    _, low, high = wilson(wins, games)
    rate = min(high, max(low, 0.5))
    return _for_variance(rate * (1 - rate), precision)


def pairs_needed(unlike: int, pairs: int, precision: float) -> int:
    """For the difference of two win rates, given how many pairs ended differently."""
    return _for_variance(wilson(unlike, pairs).high, precision)


def until_precise(
    workers: Workers, games: Iterable[T], needed: Callable[[], int], most: int, each: int = 1
) -> Iterator[T]:
    """Yields games until there are as many as `needed` then says, and keeps the progress bar's total in step."""
    expected = min(most, needed())
    workers.expect(each * expected)
    for count, game in enumerate(games, 1):
        yield game
        if count >= (need := min(most, needed())):
            return
        workers.expect(each * (need - expected))
        expected = need


def shortfall(games: int, needed: int) -> list[dict[str, str]]:
    """A warning, if --runs or Ctrl+C came first."""
    message = f"The games ended before --precision was reached. It takes about {needed:,}."
    return [{"code": "imprecise", "message": message}] * (games < needed)


def _for_variance(variance: float, precision: float) -> int:
    return max(_FEWEST, math.ceil(variance * (Z / precision) ** 2))
