"""What each option is worth, from games in which a share of the bot's choices fell to chance.

Those who take a thing may differ from those who do not, but not where a die chose. So an option's effect is the win
rate after the random choices that took it, less that after those that passed it by. The choices of one game share its
outcome, so the interval treats a game, and not a choice, as one observation.
"""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rondel.runtime.runtime import WON
from rondel_tools.lab.choosing import Key, Offers
from rondel_tools.lab.intervals import Estimate, Share, student
from rondel_tools.lab.jobs import Exploration, Job
from rondel_tools.lab.playing import Record
from rondel_tools.lab.workers import Workers

_PILOT_GAMES = 12
_RANDOM_CHOICES_A_GAME = 12
_HIGHEST_SHARE = 0.5
_LOPSIDED = 0.1


def pilot_games(runs: int) -> int:
    return min(runs, _PILOT_GAMES)


def exploring(workers: Workers, job: Job, tags: Sequence[str], seeds: range) -> Job:
    """Counts each group's choices in a few plain games, and shares the random ones out evenly among the groups.

    The games are the ones before `seeds`, so that no game both sets the shares and is measured by them.
    """
    games, counts = pilot_games(len(seeds)), Counter[str]()
    for record in workers.play(replace(job, exploration=Exploration(tuple(tags))), range(seeds[0] - games, seeds[0])):
        counts.update(record.choices.contested)
    shares, left = {}, float(_RANDOM_CHOICES_A_GAME * games)
    for done, (count, group) in enumerate(sorted((count, group) for group, count in counts.items())):
        shares[group] = min(_HIGHEST_SHARE, left / (len(counts) - done) / count)
        left -= shares[group] * count  # a rare group leaves more for the rest
    return replace(job, exploration=Exploration(tuple(tags), tuple(sorted(shares.items())), _HIGHEST_SHARE))


class _Sums(NamedTuple):
    """Over the games with one outcome: the sums of each game's two weights, of their squares and of their product."""

    taken: float = 0
    passed: float = 0
    taken_squared: float = 0
    passed_squared: float = 0
    product: float = 0

    def plus(self, taken: float, passed: float) -> _Sums:
        return _Sums(*(a + b for a, b in zip(self, (taken, passed, taken**2, passed**2, taken * passed), strict=True)))


@dataclass
class Standing:
    """One option, over all the games."""

    tag: str = ""
    offered: int = 0
    taken: int = 0
    explored: int = 0
    take_rate: Share = field(default_factory=Share)  # by the bot's own choice
    games_offered: int = 0
    games_wanted: int = 0  # in which the bot would take it, or had to
    _wins: _Sums = field(default_factory=_Sums)
    _losses: _Sums = field(default_factory=_Sums)
    _games: int = 0
    _taken_at_random: int = 0

    def add(self, offers: Offers, *, is_won: bool) -> None:
        self.tag = offers.tag
        self.games_offered += 1
        self.games_wanted += bool(offers.preferred or offers.taken > offers.taken_at_random)
        self.offered += offers.offered
        self.taken += offers.taken
        self.explored += offers.explored
        self.take_rate.add(offers.preferred, offers.contested)
        if offers.explored:
            self._games += 1
            self._taken_at_random += offers.taken_at_random
            if is_won:
                self._wins = self._wins.plus(offers.weight_taken, offers.weight_passed)
            else:
                self._losses = self._losses.plus(offers.weight_taken, offers.weight_passed)

    def effect(self) -> Estimate | None:
        """None until chance has both taken it and passed it by, in more than one game."""
        wins, losses = self._wins, self._losses
        taken, passed = wins.taken + losses.taken, wins.passed + losses.passed
        if not (taken and passed and self._games > 1):
            return None
        value = wins.taken / taken - wins.passed / passed
        # As Agresti and Caffo do, each side gets one more win and loss, so that few or lopsided games are not too sure.
        one_taken, one_passed = taken / self._taken_at_random, passed / (self.explored - self._taken_at_random)
        wins, losses = (sums.plus(one_taken, 0).plus(0, one_passed) for sums in (wins, losses))
        taken, passed = wins.taken + losses.taken, wins.passed + losses.passed
        after_taking, after_passing, variance = wins.taken / taken, wins.passed / passed, 0.0
        for outcome, sums in ((1, wins), (0, losses)):
            a, b = (outcome - after_taking) / taken, (outcome - after_passing) / passed
            variance += a * a * sums.taken_squared + b * b * sums.passed_squared - 2 * a * b * sums.product
        middle, half = after_taking - after_passing, student(self._games - 1) * math.sqrt(variance)
        return Estimate(value, max(-1, min(value, middle - half)), min(1, max(value, middle + half)))


class Ranking:
    """Keeps sums alone, so memory does not grow with the number of games."""

    def __init__(self) -> None:
        self.standings: defaultdict[Key, Standing] = defaultdict(Standing)
        self.explored = 0
        self.games = 0
        self.wins = 0

    @property
    def is_lopsided(self) -> bool:
        """Whether so many games end alike that even a strong option could hardly move the win rate."""
        return min(self.wins, self.games - self.wins) < _LOPSIDED * self.games

    def add(self, record: Record) -> None:
        self.explored += record.choices.explored
        self.games += 1
        self.wins += record.outcome == WON
        for key, offers in record.choices.offers.items():
            self.standings[key].add(offers, is_won=record.outcome == WON)


def name_of(key: Key) -> str:
    return " ".join(filter(None, key))
