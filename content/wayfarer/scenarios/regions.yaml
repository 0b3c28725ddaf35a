scenarios:
  the_castle_of_the_cider_ring_heals_fully:
    extends: on_stage
    map: cider_ring
    scene: |
      stage_hero(knight)
      player.health = 1
      stage_home()
      for roamer in every(enemy) do destroy(roamer)
    steps:
      - act: tick
      - expect: [world.region == cider_country, player.health == player.max_health]

  enemies_grow_with_each_lap:
    extends: on_stage
    scene: |
      stage_hero(knight)
      world.lap = 3
    steps:
      - do: let foe = stage_at(boar, 9, 1)
      - expect:
          - foe.health == ceil(boar.max_health * cider_country.first_might * power(1 + cider_country.growth, 3))
          - foe.attack == round(boar.attack * might_now())

  in_the_mire_a_plain_blow_only_knocks_an_enemy_down_once:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_region(mire_country)
      stage_build(outpost, 9, 0)
      let foe = first_of(shieldbearer)
      stage_visit(foe.cell)
    steps:
      - act: tick
      - do: stage_weaken([foe])
      - act: slash shieldbearer
      - expect: [foe is risen, foe.health == ceil(foe.max_health * mire_country.cut)]
      - do: stage_weaken([foe])
      - act: slash shieldbearer
      - expect: not exists(foe)

  in_the_mire_a_skill_or_fire_lays_an_enemy_to_rest:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_region(mire_country)
      stage_build(outpost, 9, 0)
      stage_build(boar_wallow, 10, 0)
      stage_visit(first(haunts()))
    steps:
      - act: tick
      - do: |
          stage_weaken(every(enemy))
          set_alight(first_of(boar), 1)
      - act: strike shieldbearer
      - expect: [not in_battle(), not any(every(enemy))]

  the_mire_tells_that_an_enemy_of_a_lair_will_rise:
    extends: on_stage
    map: mire_ring
    scene: |
      stage_hero(knight)
      let stray = spawn(wolf, along(player, 5))
      let sent = spawn(wolf, along(player, 5))
      sent.home = first_of(castle)
    steps:
      - expect: [world.region == mire_country, stays_down(stray), not stays_down(sent)]

  in_the_sands_a_building_sinks_with_its_enemies:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_region(sands_country)
      stage_build(wolf_den, 9, 0)
      let den = first_of(wolf_den)
    steps:
      - do: for lap in 2..sands_country.uses do emit lap_ended(lap)
      - expect: [den is half_buried, any(every(wolf))]
      - do: emit lap_ended(1)
      - expect: [not exists(den), not any(every(wolf)), any(every(castle))]

  the_castle_of_the_sands_gives_two_cards:
    extends: on_stage
    map: sands_ring
    scene: |
      stage_hero(knight)
      stage_home()
    steps:
      - act: [tick, decline]
      - expect: [world.region == sands_country, choosing(new_card)]
      - act: decline
      - expect: [choosing(at_castle), any(every(sands_country.roamer))]

  in_the_spire_elan_hatches_two_plots_a_lap:
    extends: on_stage
    map: spire_ring
    scene: |
      stage_hero(knight)
      profile.runs = 1
      stage_home()
    steps:
      - act: tick
      - expect: [world.region == spire_country, count(distinct(world.plots giving it.kind)) == 2]

  the_ring_of_the_day_takes_one_of_the_regions_and_its_rule:
    extends: on_stage
    map: daily_ring
    steps:
      - expect: [world.region in kinds(region), first(world.laws).kind == world.region]

  a_region_may_be_drawn_for_the_day_other_than_the_first:
    extends: on_stage
    map: daily_ring
    seed: 2
    steps:
      - expect: [world.region != cider_country, first(world.laws).kind == world.region]
