scenarios:
  a_bribe_costs_a_treasure_and_no_time:
    extends: quiet
    scene: plant(mercenary, 1, 1)
    steps:
      - {refuse: bribe mercenary, because: price}
      - do: give([treasure])
      - act: bribe mercenary
      - expect: any(every(allied)) and not any(player.bag) and world.tick == 0

  a_bribe_reaches_two_steps:
    extends: quiet
    scene: |
      plant(mercenary, 2, 1)
      give([treasure])
    steps:
      - {refuse: bribe mercenary, because: within 2}

  a_sun_stone_bribes_and_is_kept:
    extends: quiet
    scene: |
      plant(mercenary, 2, 0)
      give([sun_stone])
    steps:
      - act: bribe mercenary
      - expect: any(every(allied)) and any(held(sun_stone))

  an_assassin_also_wants_the_ring:
    extends: quiet
    scene: |
      plant(assassin, 2, 0)
      give([treasure])
    steps:
      - {refuse: bribe assassin, because: Ring}
      - do: give([one_ring])
      - act: bribe assassin
      - expect: any(every(allied)) and not any(player.bag)

  an_ally_follows_and_never_fights_the_player:
    extends: quiet
    scene: |
      plant(mercenary, 1, 0)
      give([treasure])
    steps:
      - act: bribe mercenary
      - {act: left, times: 20}
      - expect: stands(mercenary, -19, 0)
      - act: right
      - expect: player.health == 10 and any(every(allied))

  an_ally_joins_a_fight_within_its_radius:
    extends: quiet
    rolls: {regrowth: fail}
    scene: |
      apply allied to spawn(mercenary, cell_at(-1, 0))
      plant(hydra, 1, 0)
    steps:
      - act: right
      - expect: round(player.health, 4) == 4.8429

  an_ally_out_of_range_does_not:
    extends: quiet
    rolls: {regrowth: fail}
    scene: |
      apply allied to spawn(mercenary, cell_at(-4, 0))
      plant(hydra, 1, 0)
    steps:
      - act: right
      - expect: round(player.health, 4) == 1.9662

  a_sceptre_makes_an_ally_for_ten_ticks:
    extends: quiet
    scene: plant(assassin, 20, 0)
    steps:
      - refuse: enthral assassin
      - do: give([sceptre])
      - act: enthral assassin
      - {act: wait, times: 9}
      - expect: any(every(allied))
      - act: wait
      - expect: not any(every(allied))
