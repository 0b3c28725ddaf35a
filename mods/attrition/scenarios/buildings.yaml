scenarios:
  one_building_a_tile:
    extends: bare_yard
    steps:
      - do: ["stage_at(village, 5, 1)", "stage_many(trap, 1, player.hand)"]
      - {refuse: "place trap 5,1", because: built there already}
      - act: place trap 6,1

  a_tower_shoots_every_fighter_in_range:
    extends: bare_yard
    description: It spares a fighter out of its range, and an enemy in range that is not fighting.
    steps:
      - do: |
          move(player, cell_at(4, 1))
          stage_at(tower, 9, 0)
          let far = stage_at(zombie, 3, 1)
          let near = stage_at(vampire, 6, 1)
          let nearer = stage_at(vampire, 7, 1)
          let idle = stage_at(slug, 10, 1)
      - act: [tick, tick]
      - expect: near.health == 70 and nearer.health == 70 and far.health == 50 - 30 and idle.health == 25

  a_tower_needs_the_hero_in_range:
    extends: bare_yard
    steps:
      - do: ["stage_at(tower, 8, 0)", "let foe = stage_at(zombie, 5, 1)"]
      - act: [tick, tick]
      - expect: foe.health == 20

  campfires_double_hero_and_soldiers_once:
    extends: bare_yard
    steps:
      - do: ["stage_at(campfire, 2, 4)", "stage_at(campfire, 2, 0)", "stage_at(tower, 3, 0)"]
      - do: ["stage_many(soldier, 1, player.party)", let foe = stage_foe(doggie)]
      - act: [tick, tick]
      - expect: foe.health == 150 - 60 - 30 - 5

  a_village_heals_all_once_a_lap:
    extends: bare_yard
    description: Standing in it through a battle heals no more.
    steps:
      - do: ["stage_at(village, 2, 1)", "stage_many(soldier, 1, player.party)", stage_foe(doggie)]
      - do: [player.health = 500, first(player.party).health = 80]
      - act: tick
      - expect: player.health == 600 and first(player.party).health == 90
      - act: [tick, tick]
      - expect: player.health == 600 and first(player.party).health == 40

  full_barracks_do_nothing:
    extends: bare_yard
    steps:
      - do: ["stage_at(barracks, 2, 1)", "stage_at(barracks, 3, 1)", "stage_many(soldier, 2, player.party)"]
      - do: first(player.party).health = 1
      - act: [tick, tick]
      - expect: count(player.party) == 3 and first(player.party).health == 1

  only_enemies_spring_traps:
    extends: bare_yard
    steps:
      - do: ["let snare = stage_at(trap, 2, 1)", "stage_many(soldier, 1, player.party)"]
      - act: tick
      - expect: exists(snare) and player.health == 1000 and first(player.party).health == 100
      - do: ["let foe = stage_at(vampire, 9, 1)", "move(foe, snare.cell)"]
      - expect: foe.health == 25 and not exists(snare)

  a_trap_pays_nothing_during_a_battle:
    extends: bare_yard
    steps:
      - do: [stage_foe(slug), "let stray = stage_at(slug, 10, 1)", "stage_at(trap, 9, 1)"]
      - act: tick
      - rolls: {move_chance: pass}
      - act: tick
      - expect: not exists(stray) and player.gold == 10

  a_village_adds_its_healing_and_a_shield_its_bite_factor:
    extends: bare_yard
    patch: {buildings.village.stats.healing: 7, items.shield.stats.bite_factor: 50%}
    steps:
      - do: ["stage_at(village, 2, 1)", stage_gear(shield), player.health = 10, let biter = create(vampire)]
      - act: tick
      - expect: player.health == 10 + 100 + 7 and bite_chance(player, biter) == 10%
