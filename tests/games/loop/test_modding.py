"""The campaign under small mods. A patch rebuilds the rules, so these scenarios stay out of the pack."""

import pytest
import yaml

from rondel.play.scenarios import run_scenario

MOD = """
scenarios:
  frailer_and_stronger_soldiers:
    extends: staged
    patch: {allies.soldier.stats: {health: 20, attack: 6}}
    steps:
      - do: ["stage_many(soldier, 1, player.party)", let foe = stage_foe(zombie)]
      - act: [tick, punch zombie]
      - expect: first(player.party).health == 10 and foe.health == 18

  doggie_every_ten_laps:
    extends: staged
    patch: {tuning.doggie_every: 10}
    steps:
      - do: stage_lap(10)
      - act: tick
      - expect: any(every(doggie))

  one_card_a_battle:
    extends: staged
    patch: {tuning.most_cards_per_battle: 1}
    rolls: {accuracy: pass}
    steps:
      - do: [stage_gear(sword), stage_foe(slug), stage_foe(slug)]
      - act: [tick, heavy_slash slug, heavy_slash slug]
      - expect: count(player.hand) == 1 and player.gold == 10

  trance_skill_at_twenty_percent:
    extends: staged
    patch: {skills.trance.stats.accuracy: 20%}
    rolls: {accuracy: [20%, 19%]}
    steps:
      - do: [stage_gear(staff), stage_foe(slug)]
      - act: [tick, trance slug, trance slug]
      - expect: not in_battle() and player.health == 94

  stump_adds_nine_against_a_boss:
    extends: staged
    patch: {items.tree_stump.stats.boss_defence: 12}
    steps:
      - do: [stage_gear(tree_stump), let foe = stage_foe(doggie)]
      - expect: damage_of(foe, player, 46) == 34

  level_costs_rounded_once:
    extends: staged
    patch: {curves.level_cost.points: {3: 8, 4: 12, 5: 17, 6: 26, 7: 38, 8: 57, 9: 86, 10: 129}}
    steps:
      - do: emit earned(player, 0, 377)
      - expect: player.level == 9 and experience_for(10) == 378

  village_heals_a_fifth_of_what_is_missing:
    extends: staged
    patch:
      buildings.village.effects.rest: on entered here when mover == player do heal(player, (100 - player.health) / 5)
    steps:
      - do: ["stage_at(village, 2, 1)", player.health = 50]
      - act: tick
      - expect: player.health == 60

  no_levels:
    extends: staged
    patch: {allies.hero.statuses: {remove: levelling}}
    steps:
      - do: ["emit earned(player, 0, 406)", stage_lap(40)]
      - act: tick
      - expect:
          - player.level == 1 and player.attack == 3 and player.max_health == 100 and player.experience == 406
          - any(every(elan_muske))

  weight_of_zero:
    extends: staged
    patch: {buildings.spawner.loot.cards: 0, buildings.tower.loot.cards: 0}
    rolls: {cards: [low, high]}
    steps:
      - do: let dealt = draw(cards) + draw(cards)
      - expect: count(dealt) == 2 and not any(dealt where it is spawner or it is tower)

  empty_table:
    extends: staged
    patch: {enemies.slug.stats.drops: nothing}
    rolls: {"*": pass, move_chance: fail, rare_chance: fail}
    steps:
      - do: stage_foe(slug).health = 1
      - act: [tick, slap slug]
      - expect: not any(player.bag) and player.gold == 5

  thorns_against_thorns:
    extends: staged
    steps:
      - do: [let foe = stage_foe(zombie), apply thorny to foe, apply thorny to player]
      - act: [tick, slap zombie]
      - expect: choosing(battle) and foe.health == 24 - 4 - 1 - 1 and player.health == 100 - 1 - 10 - 1

  two_healers:
    extends: staged
    rolls: {heal_chance: pass}
    steps:
      - do: stage_foe(elan_muske)
      - act: tick
      - {act: slap elan_muske, times: 500}
      - expect: choosing(walk) and not any(every(enemy)) and player.gold == 0 and not any(world.bosses_slain)

  a_roll_set_free_among_forced_ones:
    extends: staged
    rolls: {cards: free}
    steps:
      - do: let dealt = 1..30 giving first(draw(cards))
      - expect: count(distinct(dealt)) > 1
      - rolls: {"*": pass}
      - do: ["let again = 1..30 giving first(draw(cards))", let found = draw(slug_drops)]
      - expect: count(distinct(again)) > 1 and count(found) == 7

loot:
  nothing: {roll: one}

statuses:
  thorny:
    effects:
      prick: on wounded do emit wounded(source, self, 1)
"""


@pytest.fixture(scope="module")
def scenarios(scenarios_of):
    return scenarios_of(MOD)


@pytest.mark.parametrize("name", yaml.safe_load(MOD)["scenarios"])
def test_scenario_passes(scenarios, name):
    failure = run_scenario(scenarios[name])
    assert failure is None, str(failure)
