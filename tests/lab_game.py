"""A game of a few rolls, whose odds can be worked out on paper, for the balance lab's tests."""

import pytest

from support import command, write_pack

MANIFEST = "id: gauntlet\nversion: 1.0.0\ntype: game\n"
# Each of three days bites with the chance `danger`, and the second bite kills: at 50%, half of all games are won.
RULES = """
game: {player: runner, world: realm, main: day, map: lane}
maps:
  lane: {legend: {R: runner, w: wolf}, rows: R.w}
stats:
  health: {description: At 0 it dies., maximum: max_health, vital: true, min: 0}
  coins: {description: Found on the way., stored: true}
  day: {description: The days that have passed., stored: true}
tuning: {danger: 50%, bite: 5, days: 3, wage: 2, unused: 7}
things:
  realm: {stats: {day: 0}}
  runner:
    stats: {health: 10, coins: 0}
    containers: {worn: {capacity: 1, active: true}, sack: {capacity: 9}}
    effects: {tip: on bitten do self.coins += 1}
enemies:
  wolf: {stats: {health: 5}}
  dragon: {stats: {health: 500}}
items:
  berry: {loot: {finds: 30%}}
  cloak: {}
loot:
  finds: {roll: each}
events:
  bitten:
    params: {victim: thing, biter: thing, amount: number}
    description: A bite lands.
    do: |
      victim.health -= amount
      blame(victim, biter)
procedures:
  day:
    steps:
      choose: {choose: turn}
      count: world.day += 1
      search: for find in draw(finds) do put(create(find), player.sack)
      risk: if chance(tuning.danger) then emit bitten(player, first(every(wolf)), tuning.bite)
      finish: if world.day >= tuning.days then win()
actions:
  work: {during: turn, do: actor.coins += tuning.wage}
  rest: {during: turn}
bots:
  sensible: {rules: {work: {action: work}}}
metrics:
  day: {type: clock, value: world.day}
  health: {type: gauge, value: player.health, better: higher}
  wounds: {type: sum, event: bitten, value: amount, by: biter, using: player.worn, better: lower}
  income: {type: gains, stat: coins}
"""


class Lab:
    def __init__(self, folder):
        self.folder = folder
        self.game = write_pack(folder / "gauntlet", RULES, manifest=MANIFEST)

    def mod(self, content, name="mod"):
        return write_pack(self.folder / name, content, requires="gauntlet")

    def __call__(self, name, *arguments):
        alone = () if {"--jobs", "--cluster"} & set(arguments) else ("--jobs", 1)
        return command(name, "--game", self.game, *alone, *arguments)

    def json(self, *arguments):
        result = self(*arguments, "--json")
        assert result.status == 0, result.err
        return result.json


@pytest.fixture
def lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Lab(tmp_path)
