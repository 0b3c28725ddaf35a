scenarios:
  a_spawner_fills_the_first_free_cell_clockwise:
    extends: lively
    scene: |
      plant(zombie_toast_spawner, 50, 0)
      plant(wall, 50, -1)
      plant(boulder, 51, 0)
    steps:
      - {act: wait, times: 19}
      - expect: not any(every(zombie_toast))
      - act: wait
      - expect: stands(zombie_toast, 50, 1)
      - expect: not any(first(every(zombie_toast)).bag)

  a_hemmed_in_spawner_makes_nothing:
    extends: lively
    scene: for cell in neighbours(spawn(zombie_toast_spawner, cell_at(5, 0))) do spawn(wall, cell)
    steps:
      - {act: wait, times: 20}
      - expect: not any(every(zombie_toast))

  a_tenth_of_zombies_spawn_in_armour:
    extends: lively
    scene: |
      plant(zombie_toast_spawner, 50, 0)
      plant(zombie_toast_spawner, 60, 0)
    steps:
      - rolls: {armour_chance: [9%, 10%]}
      - {act: wait, times: 20}
      - expect: count(every(zombie_toast) where any(it.bag)) == 1

  a_spawner_is_solid_and_is_smashed_for_one_use:
    extends: quiet
    scene: plant(zombie_toast_spawner, 2, 0)
    steps:
      - act: [right, right]
      - expect: player.cell == cell_at(1, 0)
      - {refuse: smash zombie_toast_spawner, because: weapon}
      - do: give([sword])
      - act: up
      - {refuse: smash zombie_toast_spawner, because: next to}
      - act: [down, smash zombie_toast_spawner]
      - expect: not any(every(zombie_toast_spawner)) and first(held(sword)).durability == 4 and world.tick == 4

  spiders_come_every_25_ticks_up_to_eight:
    extends: lively
    map: closet
    scene: apply invisible to player
    steps:
      - {act: wait, times: 24}
      - expect: not any(every(spider))
      - act: wait
      - expect: count(every(spider)) == 1
      - {act: wait, times: 300}
      - expect: count(every(spider)) == 8

  spiders_are_born_in_bounds_near_the_player_and_off_boulders:
    extends: lively
    map: closet
    scene: |
      apply invisible to player
      for x in 0..2 do plant(boulder, x, 2)
      for y in 0..1 do plant(boulder, 0, y)
    steps:
      - {act: wait, times: 200}
      - expect: count(every(spider)) == 8
      - expect: not any(every(spider) where distance(it.home, player) > 1.5 or it.home.x < 1 or it.home.y > 1)

  no_spider_is_born_under_a_boulder:
    description: Its first step is up, so it would never move.
    extends: lively
    map: closet
    scene: |
      apply invisible to player
      for x in 0..2 do plant(boulder, x, 0)
    steps:
      - {act: wait, times: 200}
      - expect: any(every(spider)) and not any(every(spider) where it.home.y < 2)

  a_mercenary_comes_to_the_start_every_75_ticks:
    extends: lively
    map: haunted
    steps:
      - {act: right, times: 74}
      - expect: not any(every(mercenary))
      - rolls: {armour_chance: 9%}
      - act: right
      - expect: stands(mercenary, 0, 0)
      - expect: any(first(every(mercenary)).bag)

  a_fifth_of_mercenaries_are_assassins:
    extends: lively
    map: haunted
    steps:
      - rolls: {assassin_share: [19%, 20%]}
      - {act: right, times: 150}
      - expect: count(every(assassin)) == 1 and count(every(mercenary)) == 2

  no_mercenary_comes_to_a_map_that_began_without_enemies:
    extends: lively
    steps:
      - {act: right, times: 75}
      - expect: not any(every(mercenary))

  smashing_while_invincible_wears_nothing:
    extends: quiet
    scene: ["plant(zombie_toast_spawner, 1, 0)", "give([sword])", apply invincible to player]
    steps:
      - act: smash zombie_toast_spawner
      - expect: first(held(sword)).durability == 5

  a_spawner_in_a_wall_spawns_on_the_open_side:
    extends: lively
    map: closet
    scene: |
      for barrier in cell_at(2, 1).things do destroy(barrier)
      plant(zombie_toast_spawner, 3, 1)
    steps:
      - {act: wait, times: 20}
      - expect: stands(zombie_toast, 2, 1)

  no_mercenary_comes_to_a_start_that_is_sealed_off:
    extends: lively
    map: closet
    scene: ["move(player, cell_at(5, 1))", spawn_mercenary()]
    steps:
      - expect: not any(every(mercenary))

  no_spider_is_born_where_boulders_pen_it_out_of_reach:
    extends: lively
    map: closet
    scene: ["plant(boulder, 1, -1)", "plant(boulder, 3, 0)"]
    steps:
      - expect: cell_at(2, 0) in penned_nests([player.cell]) and cell_at(0, 0) not in penned_nests([player.cell])

maps:
  closet:
    extends: level
    hidden: true
    rows: |
      #########
      #@#.....#
      #########

  haunted:
    extends: level
    hidden: true
    rows: |
      @
      .
      .
      S
