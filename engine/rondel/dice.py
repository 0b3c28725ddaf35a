"""Seeded dice, one stream for each name, so that a new roll changes the luck only of rolls with the same name."""

from __future__ import annotations

from itertools import repeat, starmap
from random import Random

# Each block of rolls has its own seed. A stream's whole state is then a count, and restoring it is quick.
_BLOCK = 512


class Dice:
    def __init__(self, seed: int | str) -> None:
        self.seed = seed
        self.forced: dict[str, list[float]] = {}  # the last of each list repeats
        self._blocks: dict[str, int] = {}  # how many each stream has begun
        self.ahead: dict[str, list[float]] = {}  # the rest of each block, last first

    def roll(self, name: str) -> float:
        """At least 0 and less than 1."""
        if self.forced and (rolls := self.forced.get(name) or self.forced.get("*")):
            return rolls.pop(0) if len(rolls) > 1 else rolls[0]
        return (self.ahead.get(name) or self._begin(name, self._blocks.get(name, 0))).pop()

    def below(self, name: str, count: int) -> int:
        drawn = int((ahead.pop() if (ahead := self.ahead.get(name)) and not self.forced else self.roll(name)) * count)
        return drawn if drawn < count else count - 1

    def _begin(self, name: str, block: int) -> list[float]:
        # Python promises only random() to stay the same from version to version.
        draw = Random(f"{self.seed}/{name}/{block}").random
        self._blocks[name] = block + 1
        self.ahead[name] = ahead = list(starmap(draw, repeat((), _BLOCK)))
        return ahead

    def copy(self) -> Dice:
        twin = Dice(self.seed)
        twin.forced = {name: rolls.copy() for name, rolls in self.forced.items()}
        twin._blocks, twin.ahead = self._blocks.copy(), {name: rolls.copy() for name, rolls in self.ahead.items()}
        return twin

    def counts(self) -> dict[str, int]:
        return {name: self._blocks[name] * _BLOCK - len(ahead) for name, ahead in sorted(self.ahead.items())}

    def skip_to(self, counts: dict[str, int]) -> None:
        for name, count in counts.items():
            block, used = divmod(count, _BLOCK)
            del self._begin(name, block)[_BLOCK - used :]
