scenarios:
  a_test_firing_burns_the_building_nearest_the_castle:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(tower, 9, 0)
      stage_build(village, 12, 1)
      stage_plot(test_firing)
      stage_home()
    steps:
      - act: tick
      - expect: [not any(every(tower)), any(every(village))]

  a_test_firing_is_baited_by_a_nearer_building:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(tower, 9, 0)
      stage_plot(test_firing)
      stage_build(trap, 3, 1)
      stage_home()
    steps:
      - act: tick
      - expect: [any(every(tower)), not any(every(trap))]

  an_arms_deal_makes_the_enemies_of_the_newest_lair_elite:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 4, 0)
      stage_build(boar_wallow, 14, 0)
      stage_plot(arms_deal)
      stage_home()
    steps:
      - act: tick
      - expect: [first_of(boar) is elite, first_of(shieldbearer) is not elite]

  an_arms_deal_is_baited_by_a_newer_lair:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 4, 0)
      stage_plot(arms_deal)
      stage_build(boar_wallow, 14, 0)
      stage_home()
    steps:
      - act: tick
      - expect: [first_of(boar) is elite, first_of(shieldbearer) is not elite]

  a_tunnel_opens_a_lair_in_the_biggest_fight:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 4, 0)
      stage_build(outpost, 14, 0)
      stage_build(boar_wallow, 15, 0)
      stage_plot(tunnel)
      stage_home()
    steps:
      - act: tick
      - expect:
          - count(lairs()) == 4
          - count(lairs_of(cell_at(14, 1))) == min(3, tuning.most_lairs_a_fight)

  a_tunnel_is_blocked_by_building_on_its_tile:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 9, 0)
      stage_plot(tunnel)
      let site = first(world.plots).aim
      stage_build(tower, site.x, site.y)
      stage_home()
    steps:
      - act: tick
      - said: Tunnel comes to nothing
      - expect: count(lairs()) == 1

  a_toll_puts_a_gate_past_the_biggest_fight:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 9, 0)
      stage_plot(toll)
      stage_home()
    steps:
      - act: tick
      - expect: first_of(toll_gate).cell == cell_at(10, 1)

  a_toll_is_blocked_by_building_on_its_tile:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 9, 0)
      stage_plot(toll)
      stage_build(trap, 10, 1)
      stage_home()
    steps:
      - act: tick
      - said: Toll comes to nothing
      - expect: not any(every(toll_gate))

  a_toll_gate_takes_gold_and_then_health_but_never_the_last:
    extends: on_stage
    scene: |
      stage_hero(knight)
      for x in 2..4 do stage_at(toll_gate, x, 1)
      player.gold = toll_gate.fee + 1
    steps:
      - act: tick
      - expect: [player.gold == 1, health_lost(player) == 0]
      - act: tick
      - expect: [player.gold == 0, health_lost(player) == toll_gate.fee - 1]
      - do: player.health = 2
      - act: tick
      - expect: player.health == 1

  a_contract_sends_an_enforcer_who_carries_gear:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 9, 0)
      stage_plot(contract)
    steps:
      - do: carry_out(first(world.plots))
      - expect: first_of(enforcer).cell == first(haunts())
      - do: stage_rout(first(haunts()))
      - act: tick
      - expect: [choosing(new_gear), count(affixes_of(first(world.offers))) >= well_equipped.extra_affixes]

  a_contract_is_baited_by_a_newer_lair:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 4, 0)
      stage_plot(contract)
      stage_build(boar_wallow, 14, 0)
      stage_home()
    steps:
      - act: tick
      - expect: first_of(enforcer).cell == first_of(boar).cell

  a_merger_moves_the_newest_fight_into_the_nearest:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 4, 0)
      stage_build(wolf_den, 10, 0)
      stage_build(boar_wallow, 14, 0)
      stage_plot(merger)
      stage_home()
    steps:
      - act: tick
      - expect:
          - first_of(boar).cell == cell_at(10, 1)
          - count(haunts()) == 2

  a_merger_is_baited_by_a_newer_fight:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 4, 0)
      stage_build(boar_wallow, 14, 0)
      stage_plot(merger)
      stage_build(wolf_den, 8, 0)
      stage_home()
    steps:
      - act: tick
      - expect:
          - first_of(wolf).cell == cell_at(4, 1)
          - first_of(boar).cell == cell_at(14, 1)

  a_rug_pull_crashes_the_coin:
    extends: on_stage
    scene: |
      stage_hero(knight)
      profile.runs = 1
      world.coin_price = 100
      stage_plot(rug_pull)
    steps:
      - do: carry_out(first(world.plots))
      - expect: world.coin_price == ceil(100 * rug_pull.cut)

  an_audit_seizes_gold_and_leaves_coins:
    extends: on_stage
    scene: |
      stage_hero(knight)
      player.gold = 100
      player.coins = 2
      stage_plot(audit)
      stage_home()
    steps:
      - act: tick
      - expect: [player.gold == 100 - floor(100 * audit.cut), player.coins == 2]

  an_audit_is_bought_off:
    extends: on_stage
    scene:
      - stage_hero(knight)
      - |
        stage_castle()
        stage_plot(audit)
        player.gold = bribe() - 1
    steps:
      - {refuse: buy_off audit, because: 1 more gold}
      - do: player.gold = 100 + bribe()
      - act: [buy_off audit, walk_on]
      - do: stage_home()
      - act: tick
      - expect: player.gold == 100

  a_rug_pull_is_bought_off:
    extends: on_stage
    scene:
      - stage_hero(knight)
      - |
        profile.runs = 1
        stage_castle()
        stage_plot(rug_pull)
        player.gold = bribe()
    steps:
      - act: buy_off rug_pull
      - said: Rug Pull comes to nothing
      - expect: [not any(world.plots), player.gold == 0]

  elan_repeats_none_of_his_last_three_plots:
    extends: on_stage
    scene: |
      stage_hero(knight)
      profile.runs = 1
      stage_build(outpost, 4, 0)
      stage_build(boar_wallow, 14, 0)
    steps:
      - do: for lap in 1..4 do hatch_plot()
      - expect: count(distinct(world.plots giving it.kind)) == 4

  a_plot_whose_lair_another_plot_has_burnt_does_no_harm:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 4, 0)
      stage_plot(test_firing)
      stage_plot(arms_deal)
      stage_home()
    steps:
      - act: tick
      - expect: [not any(lairs()), not any(every(elite)), not any(world.plots)]

  a_tunnel_does_not_draw_the_fire_of_another_plot:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 9, 0)
      stage_plot(tunnel)
      stage_plot(arms_deal)
      stage_home()
    steps:
      - act: tick
      - expect: first_of(outpost) is armed
