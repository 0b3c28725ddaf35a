"""Works out how often the interval holds the truth when `--precision` decides how many games to play."""

from __future__ import annotations

import argparse
import math
import random
from collections import Counter
from collections.abc import Sequence
from functools import cache
from statistics import fmean

from rondel_tools.lab.intervals import paired_rates, wilson
from rondel_tools.lab.options import share
from rondel_tools.lab.precision import games_needed, pairs_needed

_RATES = [percent / 100 for percent in range(1, 100)]
_SWINGS = ((0.25, 0.25), (0.2, 0.1), (0.05, 0.05), (0.05, 0), (0.01, 0))  # the pairs that B alone wins, and A alone


@cache
def _stops(precision: float) -> dict[tuple[int, int], int]:
    """For the wins and games at which `sim` stops, how many orders of wins and losses end there."""
    going, games, stops = Counter({0: 1}), 0, {}
    while going:
        games += 1
        going += Counter({wins + 1: orders for wins, orders in going.items()})
        for wins in [wins for wins in going if games >= games_needed(wins, games, precision)]:
            stops[wins, games] = going.pop(wins)
    return stops


def sim_coverage(rate: float, precision: float) -> float:
    """Sums over every possible course of the games, so it is exact."""
    held = 0.0
    for (wins, games), orders in _stops(precision).items():
        _, low, high = wilson(wins, games)
        if low <= rate <= high:
            held += math.exp(math.log(orders) + wins * math.log(rate) + (games - wins) * math.log(1 - rate))
    return held


def compare_coverage(gain: float, drop: float, precision: float, comparisons: int) -> float:
    roll, needed, held = random.Random(1).random, cache(pairs_needed), 0
    for _ in range(comparisons):
        gained = dropped = pairs = 0
        while pairs < needed(gained + dropped, pairs, precision):
            luck = roll()
            gained, dropped, pairs = gained + (luck < gain), dropped + (luck >= 1 - drop), pairs + 1
        _, low, high = paired_rates(gained, dropped, pairs)
        held += low <= gain - drop <= high
    return held / comparisons


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--precision", type=share, default=0.03)
    parser.add_argument("--comparisons", type=int, default=2000)
    options = parser.parse_args(arguments)
    held = [sim_coverage(rate, options.precision) for rate in _RATES]
    print(f"sim, at win rates of 1% to 99%: held by {min(held):.1%} to {max(held):.1%}, mean {fmean(held):.1%}")
    for gain, drop in _SWINGS:
        found = compare_coverage(gain, drop, options.precision, options.comparisons)
        print(f"compare, where B alone wins {gain:.0%} and A alone {drop:.0%}: held by {found:.1%}")


if __name__ == "__main__":
    main()
