scenarios:
  a_spider_costs_a_tenth:
    extends: quiet
    scene: plant(spider, 1, 0)
    steps:
      - act: right
      - expect: round(player.health, 4) == 9.9
      - expect: not any(every(enemy))

  a_zombie_costs_three_tenths:
    extends: quiet
    scene: plant(zombie_toast, 1, 0)
    steps:
      - act: right
      - expect: round(player.health, 4) == 9.7

  a_mercenary_costs_six_tenths:
    extends: quiet
    scene: plant(mercenary, 1, 0)
    steps:
      - act: right
      - expect: round(player.health, 4) == 9.4

  an_assassin_takes_several_rounds:
    extends: quiet
    scene: plant(assassin, 1, 0)
    steps:
      - act: right
      - expect: round(player.health, 4) == 3.0843

  the_dead_do_not_strike_back:
    extends: quiet
    scene: |
      plant(assassin, 1, 0)
      player.health = 3
    steps:
      - act: right
      - expect: has_lost() and first(every(assassin)).health == 6

  there_is_one_fight_a_tick:
    extends: quiet
    scene: |
      plant(spider, 1, 0)
      plant(mercenary, 2, 0)
    steps:
      - act: right
      - expect: round(player.health, 4) == 9.9
      - expect: stands(mercenary, 1, 0)
      - act: wait
      - expect: round(player.health, 4) == 9.3

  a_spider_that_arrives_after_a_fight_crawls_on:
    extends: quiet
    scene: |
      plant(zombie_toast, 1, 0)
      plant(spider, 1, 1)
    steps:
      - act: right
      - expect: stands(spider, 1, 0)
      - act: wait
      - expect: round(player.health, 4) == 9.7
      - expect: stands(spider, 2, 0)

  an_enemy_that_steps_onto_the_player_fights:
    extends: quiet
    scene: plant(mercenary, 1, 0)
    steps:
      - act: wait
      - expect: round(player.health, 4) == 9.4

  a_healed_hydra_costs_more:
    extends: quiet
    rolls: {regrowth: [49%, 50%]}
    scene: |
      plant(hydra, 1, 0)
      give([sword, armour])
    steps:
      - act: right
      - expect: round(player.health, 4) == 6.56

  after_500_rounds_both_walk_away:
    extends: quiet
    mode: peaceful
    rolls: {regrowth: pass}
    scene: plant(hydra, 1, 0)
    steps:
      - act: right
      - expect: player.health == 10 and any(every(hydra))

  a_won_fight_may_give_armour_and_rares:
    extends: quiet
    scene: plant(spider, 1, 0)
    steps:
      - rolls: {spoils: 19%}
      - act: right
      - expect: count(player.bag) == 1 and any(held(armour))
      - rolls: {spoils: 4%}
      - do: plant(spider, 2, 0)
      - act: right
      - expect: any(held(one_ring)) and not any(held(anduril))
      - rolls: {spoils: 0.9%}
      - do: plant(spider, 3, 0)
      - act: right
      - expect: any(held(anduril))

  the_odds_of_spoils:
    extends: quiet
    steps:
      - expect: odds(spoils, armour) == 20% and odds(spoils, one_ring) == 5% and odds(spoils, anduril) == 1%
