scenarios:
  the_boss_comes_on_its_lap_and_waits_on_the_last_tile:
    extends: on_stage
    scene: |
      stage_hero(knight)
      world.lap = boss_lap() - 2
      stage_home()
    steps:
      - act: tick
      - expect: [first_of(slug_mother).cell == last(path()), not any(world.plots)]

  the_fall_of_the_boss_routs_its_minions_and_wins_the_run:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([starving_slug_mother, slug])
    steps:
      - act: tick
      - do: stage_weaken(every(boss))
      - act: slash starving_slug_mother
      - expect: [has_won(), not any(every(enemy)), player.supplies == tuning.boss_supplies]

  the_slug_mother_lays_slugs_and_flops_on_everyone:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([slug_mother])
      let foe = first_of(slug_mother)
    steps:
      - act: [tick, slash slug_mother]
      - expect: count(world.foe_side where it is slug) == 2
      - do: |
          for egg in world.foe_side - foe do destroy(egg)
          foe.beat = 2
      - act: [slash slug_mother, slash slug_mother]
      - expect: health_lost(player) == floor(foe.attack * belly_flop.force)

  a_wounded_slug_mother_starves_and_eats_her_slugs:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([slug_mother])
      let foe = first_of(slug_mother)
      foe.health = floor(foe.max_health * foe.phase_below) + 1
    steps:
      - act: [tick, slash slug_mother]
      - expect: [foe is starving_slug_mother, foe.health == floor(foe.max_health * slug_mother.phase_below)]
      - act: slash starving_slug_mother
      - do: |
          let meal = sum(world.foe_side - foe giving it.health)
          let before = foe.health
          remove slimed from player
          let blow = skill_damage(player, slash, foe)
      - act: slash starving_slug_mother
      - expect:
          - sole(world.foe_side) == foe
          - foe.health == before - blow + 2 * meal
          - meal > 0

  the_sexton_digs_up_a_skeleton_and_rings_his_bell:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([sexton])
      let foe = first_of(sexton)
    steps:
      - act: [tick, slash sexton]
      - expect: last(world.foe_side) is skeleton
      - do: |
          destroy(last(world.foe_side))
          foe.beat = 2
      - act: [slash sexton, slash sexton]
      - expect: health_lost(player) == floor(foe.attack * knell.force)

  the_late_sexton_drains_and_shrugs_off_plain_blows:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([sexton])
      let foe = first_of(sexton)
      foe.health = floor(foe.max_health * foe.phase_below)
      let before = foe.health
      let blow = skill_damage(player, slash, foe)
    steps:
      - act: [tick, slash sexton, slash risen_sexton]
      - expect:
          - foe is risen_sexton
          - health_lost(player) > 0
          - foe.health == before - floor(blow * risen_sexton.damage_factor) + health_lost(player)
          - skill_damage(player, slash, foe) == floor(blow * risen_sexton.damage_factor)

  the_bark_of_doggie_costs_a_turn_and_a_pounce_follows:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([doggie])
      let foe = first_of(doggie)
    steps:
      - act: [tick, slash doggie]
      - expect: [health_lost(player) == foe.attack, world.round == 2]
      - do: let barked = harm_coming()
      - act: slash doggie
      - expect:
          - health_lost(player) == foe.attack + barked + floor(foe.attack * pounce.force)
          - world.round == 4

  rabid_doggie_hits_harder_after_each_howl:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([doggie])
      let foe = first_of(doggie)
      foe.health = floor(foe.max_health * foe.phase_below)
      let calm = foe.attack
    steps:
      - act: [tick, slash doggie, slash rabid_doggie]
      - expect: [foe is rabid_doggie, foe.attack > calm]
      - act: slash rabid_doggie
      - expect: health_lost(player) == foe.attack

  elan_launches_drones_and_talks_himself_well:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([elan_muske])
      let foe = first_of(elan_muske)
    steps:
      - act: [tick, slash elan_muske]
      - expect: count(world.foe_side where it is drone) == 2
      - do: |
          foe.beat = 2
          foe.health = foe.max_health - 1000
      - act: slash elan_muske
      - expect: health_lost(foe) == 1000 + skill_damage(player, slash, foe) - foe.healing

  nothing_stops_elan_in_the_cybersuit:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([elan_muske])
      let foe = first_of(elan_muske)
      foe.health = floor(foe.max_health * foe.phase_below)
    steps:
      - act: [tick, slash elan_muske, slash armoured_elan, slash armoured_elan]
      - do: player.health = player.max_health
      - act: shield_bash armoured_elan
      - expect: [foe is wary, health_lost(player) == floor(foe.attack * flamethrower.force)]

  elan_counts_down_and_his_launch_can_be_stopped:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([armoured_elan])
      let foe = first_of(armoured_elan)
      apply wary to foe
      foe.health = floor(foe.max_health * foe.phase_below)
    steps:
      - act: [tick, slash armoured_elan, slash escaping_elan, slash escaping_elan, slash escaping_elan]
      - expect:
          - shows(foe, lift_off)
          - harm_coming() == floor(foe.attack * lift_off.force)
      - act: shield_bash escaping_elan
      - expect: health_lost(player) == 0

  a_boss_that_burns_into_its_next_phase_makes_no_move:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([armoured_elan])
      let foe = first_of(armoured_elan)
      foe.health = phase_health(foe) + skill_damage(player, slash, foe) + 1
    steps:
      - act: tick
      - do: set_alight(foe, 5)
      - act: slash armoured_elan
      - expect: ["foe is escaping_elan", "shows(foe, count_three)", health_lost(player) == 0]
