"""Four battles end as they do in an independent model of the campaign, which fought each 20,000 times."""

from math import sqrt
from statistics import fmean, stdev

import pytest

from rondel.play.scenarios import ScenarioRun

RUNS = 150
EXPECTED = {  # the share won, and the mean health left with a loss as 0
    "vampire": (1, 53.4),
    "zombies": (0.646, 59.0),
    "doggie": (1, 120.5),
    "elan": (1, 115.8),
}
BATTLES = """
bots:
  first_skill:
    rules:
      fight: {action: [slash, jab], when: target == target_of(actor)}

functions:
  fortify:
    description: Level 10, four pieces of gear, three soldiers, four towers and a campfire.
    do: |
      emit earned(player, 0, 406)
      for piece in [sword, armour, shield, helmet] do stage_gear(piece)
      stage_many(soldier, 3, player.party)
      for building in [tower, tower, tower, tower, campfire] do stage_at(building, 2, 0)

scenarios:
  battle:
    abstract: true
    map: test_yard
    steps:
      - act: tick
      - play: first_skill
        until: has_lost() or not in_battle()
      - expect: has_lost() or not any(every(enemy))
  vampire:
    extends: battle
    scene: |
      stage_clear()
      emit earned(player, 0, 406)
      for piece in [sword, shield] do stage_gear(piece)
      stage_foe(vampire)
  zombies:
    extends: battle
    scene: |
      stage_clear()
      emit earned(player, 0, 43)
      stage_gear(staff)
      stage_many(soldier, 2, player.party)
      for sort in [zombie, zombie] do stage_foe(sort)
  doggie: {extends: battle, scene: [stage_clear(), fortify(), stage_foe(doggie)]}
  elan: {extends: battle, scene: [stage_clear(), fortify(), stage_foe(elan_muske)]}
"""


def health_left(scenario, seed):
    stage = ScenarioRun(scenario._replace(seed=seed))
    for step in (*scenario.plan.scene, *scenario.plan.steps):
        stage.play(step)
    runtime = stage.game.runtime
    return runtime.read(runtime.player, scenario.ruleset.stats["health"])


@pytest.fixture(scope="module")
def battles(scenarios_of):
    return scenarios_of(BATTLES)


@pytest.mark.parametrize("name", EXPECTED)
def test_battle_ends_as_in_the_model(battles, name):
    share_won, mean_health = EXPECTED[name]
    healths = [health_left(battles[name], seed) for seed in range(RUNS)]
    won = fmean(health > 0 for health in healths)
    assert won == pytest.approx(share_won, abs=3 * sqrt(share_won * (1 - share_won) / RUNS))
    assert fmean(healths) == pytest.approx(mean_health, abs=3 * stdev(healths) / sqrt(RUNS))
