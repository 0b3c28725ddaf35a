# The first tick takes the hero to 2,1 and triggers the battle. Each further tick is a round.
scenarios:
  a_round_a_tick:
    extends: bare_yard
    description: The hero halts and fights with no menu, then walks on.
    steps:
      - do: let foe = stage_foe(zombie)
      - act: tick
      - expect: in_battle() and foe.health == 50
      - act: tick
      - expect: foe.health == 20 and player.health == 990 and player.cell == cell_at(2, 1)
      - act: tick
      - expect: not in_battle() and player.gold == 20 and player.experience == 200 and count(player.hand) == 1
      - act: tick
      - expect: player.cell == cell_at(3, 1)

  supporters_walk_in_first:
    extends: bare_yard
    description: A supporter walks a tile a tick until its battle radius covers the hero, and so into a tower's range.
    steps:
      - do: ["stage_at(slug, 3, 1)", "let late = stage_at(vampire, 9, 1)", "stage_at(tower, 2, 0)"]
      - act: [tick, tick]
      - expect: late.cell == cell_at(7, 1) and not in_battle() and player.cell == cell_at(2, 1)
      - act: tick
      - expect: late.cell == cell_at(6, 1) and late in world.foe_side and player.health == 1000
      - act: tick
      - expect: late.health == 70 and late.cell == cell_at(6, 1)

  supporters_pass_those_in_the_way:
    extends: bare_yard
    steps:
      - do: ["stage_at(zombie, 5, 1)", "let late = stage_at(zombie, 6, 1)"]
      - act: [tick, tick]
      - expect: late.cell == cell_at(4, 1) and count(world.foe_side) == 2

  a_wanderer_joins_late:
    extends: bare_yard
    steps:
      - do: [stage_foe(doggie), "let late = stage_at(slug, 5, 1)"]
      - act: tick
      - expect: late not in world.foe_side
      - rolls: {move_chance: pass}
      - act: tick
      - expect: not exists(late) and count(world.slain) == 1

  battles_reach_across_grass:
    extends: bare_yard
    steps:
      - do: let foe = stage_at(slug, 2, 3)
      - act: tick
      - expect: foe in world.foe_side

  the_weakest_is_struck_first:
    extends: bare_yard
    description: By health left, not by full health.
    steps:
      - do: [let whole = stage_foe(slug), let wounded_one = stage_foe(zombie), wounded_one.health = 24]
      - act: [tick, tick]
      - expect: not exists(wounded_one) and whole.health == 25

  ties_are_drawn:
    extends: bare_yard
    steps:
      - do: [let one = stage_foe(slug), let two = stage_foe(slug), let three = stage_foe(slug)]
      - rolls: {targets: high}
      - act: [tick, tick]
      - expect: exists(one) and exists(two) and not exists(three)
      - rolls: {targets: low}
      - act: tick
      - expect: not exists(one) and exists(two)

  soldiers_take_the_blows_and_deal_half:
    extends: bare_yard
    steps:
      - do: ["stage_many(soldier, 1, player.party)", let foe = stage_foe(zombie)]
      - act: [tick, tick]
      - expect: foe.health == 50 - 30 - 15 and first(player.party).health == 90 and player.health == 1000
      - act: tick
      - expect: not in_battle() and first(player.party).health == 90
      - refuse: equip soldier

  a_bitten_soldier_is_a_whole_zombie_on_the_map:
    extends: bare_yard
    steps:
      - do: ["stage_many(soldier, 1, player.party)", stage_foe(zombie)]
      - rolls: {crit_chance: pass}
      - act: [tick, tick]
      - expect: not any(player.party) and count(every(zombie)) == 2 and last(every(zombie)).health == 50
      - expect: last(every(zombie)) in world.foe_side and count(distinct(every(zombie) giving it.cell)) == 2

  the_hero_is_immune_to_zombies:
    extends: bare_yard
    steps:
      - do: stage_foe(zombie)
      - rolls: {crit_chance: pass}
      - act: [tick, tick]
      - expect: player.health == 990 and count(world.foe_side) == 1

  a_critical_bite_is_one_to_three_blows:
    extends: bare_yard
    steps:
      - do: [stage_weapon(staff), stage_foe(vampire)]
      - rolls: {bite_chance: [19%, 19%, 20%], bite_attacks: [low, high]}
      - act: [tick, tick]
      - expect: player.health == 1000 - 21
      - act: tick
      - expect: player.health == 1000 - 4 * 21
      - act: tick
      - expect: player.health == 1000 - 4 * 21 - 20

  a_tranced_enemy_waits_on_its_tile:
    extends: bare_yard
    steps:
      - do: [stage_weapon(staff), let sleeper = stage_foe(slug), stage_foe(vampire)]
      - rolls: {trance_chance: [pass, fail]}
      - act: [tick, tick, tick]
      - expect: sleeper not in world.foe_side and sleeper.cell == cell_at(2, 1) and sleeper.health == 15
      - act: [tick, tick]
      - expect: sleeper in world.foe_side

  cards_work_in_battle_and_gear_does_not:
    extends: bare_yard
    steps:
      - do: [let foe = stage_foe(doggie), gain_item(stake), "stage_many(tower, 1, player.hand)"]
      - act: [tick, "place tower 2,0"]
      - refuse: equip stake
      - act: tick
      - expect: foe.health == 150 - 30 - 5

  a_supporter_walks_past_the_hero_and_not_onto_them:
    extends: bare_yard
    patch: {enemies.slug.stats.battle_radius: 1}
    steps:
      - do: ["move(player, cell_at(5, 1))", "stage_at(slug, 6, 1)", "let late = stage_at(slug, 7, 1)", march(late)]
      - expect: late.cell.x == 4

  a_soldier_strikes_with_the_attack_that_it_shows:
    extends: bare_yard
    patch: {allies.soldier.effects.drilled: modify attack to value + 7}
    steps:
      - do: [let helper = create(soldier), let foe = stage_foe(slug)]
      - expect: helper.attack == 15 + 7 and damage_of(helper, foe, helper.attack) == 15 + 7
