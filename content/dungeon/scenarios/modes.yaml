scenarios:
  peaceful_fights_do_no_harm:
    extends: quiet
    mode: peaceful
    scene: plant(assassin, 1, 0)
    steps:
      - act: right
      - expect: player.health == 10 and not any(every(enemy))

  hard_has_less_health_and_more_enemies:
    extends: lively
    mode: hard
    map: haunted
    scene: |
      plant(zombie_toast_spawner, 50, 0)
      apply invisible to player
    steps:
      - expect: player.max_health == 7
      - {act: wait, times: 15}
      - expect: any(every(zombie_toast))
      - {act: wait, times: 34}
      - expect: not any(every(hydra))
      - act: wait
      - expect: count(every(hydra)) == 1

  hard_invincibility_does_nothing:
    extends: quiet
    mode: hard
    scene: |
      give([invincibility_potion])
      plant(mercenary, 1, 0)
    steps:
      - act: use invincibility_potion
      - expect: round(player.health, 4) == 6.312
      - expect: not any(player.bag)

  nothing_spawns_in_puzzle_mode:
    extends: quiet
    map: haunted
    scene: plant(zombie_toast_spawner, 50, 0)
    steps:
      - {act: wait, times: 150}
      - expect: count(every(enemy)) == 1
