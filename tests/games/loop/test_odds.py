"""Stated odds equal observed odds. Each scenario's steps are one trial, repeated with free dice."""

from math import sqrt

import pytest

from rondel.play.scenarios import ScenarioRun

REPEATS = 1500
STATED = {
    "punch_lands": 0.7,
    "staff_trances": 0.2,
    "soldier_is_converted": 0.3,
    "vampire_bites": 0.3,
    "vampire_bites_past_a_shield": 0.12,
    "hero_is_stunned": 0.1,
    "elan_heals": 0.2,
    "slug_moves_clockwise": 0.25,
    "vampire_drops_a_stake": 0.16,
    "card_is_a_tower": 1 / 7,
    "ring_drops": 0.01,
}
TRIALS = """
functions:
  loot_from:
    description: Leaves the hero with one enemy's loot and nothing else.
    params: {defeated: kind}
    do: |
      for held in player.bag + player.hand do destroy(held)
      world.slain = [defeated]
      pay_loot()
  fresh_foe:
    description: Starts the battle's sides again, with one enemy.
    params: {sort: kind}
    do: |
      for fighter in fighters() where it != player do destroy(fighter)
      world.hero_side = [player]
      player.health = player.max_health
      remove stunned from player
      join_foes(create(sort))
  opponent: {description: That enemy., value: first(world.foe_side)}

scenarios:
  punch_lands:
    steps:
      - do: [fresh_foe(slug), "use_skill(player, punch, [opponent()])"]
      - expect: any(hurt(world.foe_side))
  staff_trances:
    scene: stage_gear(staff)
    steps:
      - do: [fresh_foe(slug), "use_skill(player, jab, [opponent()])"]
      - expect: not any(world.foe_side)
  soldier_is_converted:
    steps:
      - do: [fresh_foe(zombie), join_allies(create(soldier)), "emit attack(opponent(), last(world.hero_side))"]
      - expect: count(world.foe_side) == 2
  vampire_bites:
    steps:
      - do: [fresh_foe(vampire), "emit attack(opponent(), player)"]
      - expect: player.health < 100 - 18
  vampire_bites_past_a_shield: {extends: vampire_bites, scene: stage_gear(shield)}
  hero_is_stunned:
    steps:
      - do: [fresh_foe(doggie), "emit attack(opponent(), player)"]
      - expect: player is stunned
  elan_heals:
    steps:
      - do: [fresh_foe(elan_muske), opponent().health = 1, "emit attack(opponent(), player)"]
      - expect: opponent().health > 1
  slug_moves_clockwise:
    map: test_yard
    steps:
      - do: [stage_clear(), "emit wander(stage_at(slug, 5, 1))"]
      - expect: first(every(slug)).cell.x == 6
  vampire_drops_a_stake:
    steps:
      - do: loot_from(vampire)
      - expect: any(player.bag where it is stake)
  card_is_a_tower:
    steps:
      - do: loot_from(slug)
      - expect: first(player.hand) is tower
  ring_drops:
    steps:
      - do: loot_from(slug)
      - expect: any(player.bag where it is the_one_ring)
"""


@pytest.fixture(scope="module")
def trials(scenarios_of):
    return scenarios_of(TRIALS)


@pytest.mark.parametrize(("name", "stated"), STATED.items())
def test_observed_odds_are_the_stated_ones(trials, name, stated):
    stage = ScenarioRun(trials[name])
    for step in trials[name].plan.scene:
        stage.play(step)
    results = [[stage.game.ask(step.script) for step in trials[name].plan.steps][-1] for _ in range(REPEATS)]
    assert sum(results) / REPEATS == pytest.approx(stated, abs=3 * sqrt(stated * (1 - stated) / REPEATS))
