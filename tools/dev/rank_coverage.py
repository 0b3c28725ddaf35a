"""Ranks a game with planted effects many times, and counts how often each interval holds the truth."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple

import rondel
from rondel_tools.lab.intervals import Estimate
from rondel_tools.lab.jobs import Exploration, Job, bundle
from rondel_tools.lab.ranking import Ranking, name_of
from rondel_tools.lab.workers import Workers

# Each gift adds to the chance of a win. The trophy adds nothing, but only the games that began well are offered it.
RULES = """
game: {player: guest, world: hall, main: visit}
tuning: {scale: 1, gifts: 3}
stats:
  chances: {description: Of a win., stored: true}
  worth: {description: What it adds to them.}
  is_lucky: {description: The game began well., type: flag, stored: true}
things:
  hall: {stats: {chances: 35%}}
  guest: {}
items:
  gift: {abstract: true}
  charm: {extends: gift, stats: {worth: 30%}}
  pebble: {extends: gift, stats: {worth: 0}}
  curse: {extends: gift, stats: {worth: -30%}}
procedures:
  visit:
    steps:
      luck: world.is_lucky = chance(30%)
      boon: if world.is_lucky then world.chances += 30%
      gifts: {repeat: tuning.gifts, choose: gift}
      trophy: {when: world.is_lucky, choose: trophy}
      door: {choose: door}
      result: if chance(world.chances * tuning.scale) then win() else lose()
actions:
  take: {during: gift, params: {present: kinds(gift)}, do: world.chances += present.worth / tuning.gifts}
  boast: {during: trophy, tags: [gloating]}
  bow: {during: trophy, tags: [gloating]}
  leave: {during: door}
bots:
  sensible: {rules: {take: {action: take, when: present is pebble}, go_on: {action: [boast, leave]}}}
"""
# With one gift. Each is against a random other: the charm's 30 points against the mean of 0 and -30.
_TRUTHS = {"take charm": 0.45, "take pebble": 0, "take curse": -0.45, "boast": 0}


class Coverage(NamedTuple):
    truth: float
    estimates: list[Estimate]

    @property
    def held(self) -> int:
        return sum(each.low <= self.truth <= each.high for each in self.estimates)


def write_game(folder: Path) -> Path:
    folder.mkdir()
    (folder / "pack.yaml").write_text("id: planted\nversion: 1.0.0\ntype: game\n", encoding="utf-8")
    (folder / "rules.yaml").write_text(RULES, encoding="utf-8")
    return folder


def coverage(game: Path, rankings: int, runs: int, gifts: int = 3, scale: float = 1) -> dict[str, Coverage]:
    settings = (f"tuning.gifts={gifts}", f"tuning.scale={scale}")
    job = Job(bundle(rondel.load(game).packs), settings=settings, exploration=Exploration((), otherwise=0.5))
    found = {name: Coverage(truth * scale / gifts, []) for name, truth in _TRUTHS.items()}
    with Workers(1) as workers:
        workers.expect(rankings * runs)
        for start in range(0, rankings * runs, runs):
            ranking = Ranking()
            for record in workers.play(job, range(start, start + runs)):
                ranking.add(record)
            for key, standing in ranking.standings.items():
                if name_of(key) in found and (effect := standing.effect()):
                    found[name_of(key)].estimates.append(effect)
    return found


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rankings", type=int, default=400)
    parser.add_argument("--runs", type=int, default=100, help="games a ranking")
    options = parser.parse_args(arguments)
    with TemporaryDirectory() as folder:
        game = write_game(Path(folder) / "planted")
        for title, gifts, scale in (("3 gifts a game", 3, 1), ("12 gifts a game", 12, 1), ("rare wins", 3, 0.1)):
            print(title)
            for name, each in coverage(game, options.rankings, options.runs, gifts, scale).items():
                mean, held = fmean(estimate.value for estimate in each.estimates), each.held / len(each.estimates)
                print(f"  {name:12} truth {each.truth:+.3f}  mean estimate {mean:+.3f}  held by {held:.1%}")


if __name__ == "__main__":
    main()
