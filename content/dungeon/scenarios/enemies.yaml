scenarios:
  a_spider_steps_up_and_circles_clockwise_over_walls:
    extends: quiet
    scene: |
      plant(spider, 5, 5)
      plant(wall, 6, 4)
      plant(door, 6, 5)
    steps:
      - act: wait
      - expect: stands(spider, 5, 4)
      - act: wait
      - expect: stands(spider, 6, 4)
      - {act: wait, times: 6}
      - expect: stands(spider, 4, 4)
      - act: wait
      - expect: stands(spider, 5, 4)

  a_spider_loses_a_tick_at_a_boulder_and_reverses:
    extends: quiet
    scene: |
      plant(spider, 5, 5)
      plant(boulder, 6, 5)
    steps:
      - {act: wait, times: 3}
      - expect: stands(spider, 6, 4)
      - {act: wait, times: 2}
      - expect: stands(spider, 4, 4)

  a_spider_flees_off_the_map_and_circles_anew:
    extends: quiet
    scene: |
      plant(spider, 2, 0)
      plant(wall, 3, 0)
      give([invincibility_potion])
    steps:
      - act: use invincibility_potion
      - {act: wait, times: 9}
      - expect: stands(spider, 12, 0)
      - {act: wait, times: 2}
      - expect: stands(spider, 13, -1)

  a_zombie_neither_pushes_nor_unlocks_nor_collects:
    extends: quiet
    scene: |
      plant(zombie_toast, 5, 5)
      plant(boulder, 5, 4)
      plant(door, 6, 5)
      plant(wall, 5, 6)
      plant(key, 4, 5)
      give([key])
    steps:
      - act: wait
      - expect: stands(zombie_toast, 4, 5)
      - expect: stands(boulder, 5, 4) and stands(key, 4, 5)

  a_zombie_walks_over_a_portal:
    extends: quiet
    map: gates
    scene: plant(zombie_toast, 5, 1)
    steps:
      - rolls: {open_ways: low}
      - act: wait
      - expect: stands(zombie_toast, 5, 0)

  a_hydra_wanders:
    extends: quiet
    scene: plant(hydra, 5, 5)
    steps:
      - act: wait
      - expect: distance(first(every(hydra)), cell_at(5, 5)) == 1

  every_enemy_flees_the_invincible:
    extends: quiet
    scene: |
      plant(zombie_toast, 2, 0)
      plant(mercenary, 0, 2)
      plant(hydra, -2, 0)
      give([invincibility_potion])
    steps:
      - act: use invincibility_potion
      - expect: not any(every(enemy) where distance(it, player) != 3)

  a_mercenary_walks_round_a_boulder:
    extends: quiet
    scene: |
      plant(mercenary, 3, 0)
      plant(boulder, 2, 0)
    steps:
      - act: wait
      - expect: stands(mercenary, 3, -1)
      - expect: stands(boulder, 2, 0)

  a_mercenary_takes_a_portal:
    extends: quiet
    map: gates
    scene: plant(mercenary, 6, 0)
    steps:
      - do: move(player, cell_at(-1, 0))
      - act: wait
      - expect: stands(mercenary, 0, 0)

  so_does_an_assassin:
    extends: a_mercenary_takes_a_portal
    scene: plant(assassin, 6, 0)

  a_mercenary_with_no_way_stays:
    extends: quiet
    scene: |
      plant(mercenary, 5, 0)
      for cell in neighbours(player) do spawn(wall, cell)
    steps:
      - act: wait
      - expect: stands(mercenary, 5, 0)

  a_mercenary_goes_round_a_deep_swamp:
    extends: quiet
    map: bog
    steps:
      - act: wait
      - expect: stands(mercenary, 3, -1)

  a_swamp_holds_an_enemy:
    extends: quiet
    scene: |
      plant(mercenary, 5, 0)
      plant(swamp_tile, 4, 0)
    steps:
      - act: wait
      - expect: stands(mercenary, 4, 0)
      - act: wait
      - expect: stands(mercenary, 4, 0)
      - act: wait
      - expect: stands(mercenary, 3, 0)

  a_mercenary_hurries_to_a_fight_within_its_radius:
    extends: quiet
    scene: |
      plant(spider, 1, 0)
      plant(mercenary, 5, 0)
      plant(mercenary, 1, 5)
    steps:
      - act: right
      - expect: stands(mercenary, 3, 0)
      - expect: stands(mercenary, 1, 4)

  the_invisible_are_not_chased_or_fought:
    extends: quiet
    scene: |
      plant(mercenary, 1, 0)
      plant(mercenary, 5, 0)
      give([invisibility_potion])
    steps:
      - act: [use invisibility_potion, right]
      - {act: wait, times: 13}
      - expect: player.health == 10 and stands(mercenary, 1, 0) and stands(mercenary, 5, 0)
      - act: wait
      - expect: round(player.health, 4) == 9.4

maps:
  bog:
    extends: level
    hidden: true
    legend:
      ":": {swamp_tile: {movement_factor: 4}}
    rows: |
      @.:M
