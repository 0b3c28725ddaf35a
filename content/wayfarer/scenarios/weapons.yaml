scenarios:
  a_sword_has_a_plain_blow_and_a_great_one:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([drummer])
      let foe = first_of(drummer)
    steps:
      - act: [tick, slash drummer]
      - expect: health_lost(foe) == player.attack + slash.bonus
      - do: foe.health = foe.max_health
      - act: strike drummer
      - expect:
          - health_lost(foe) == floor((player.attack + strike.bonus) * strike.force)
          - pp_left(strike) == strike.pp - 1

  a_stake_is_the_bane_of_the_undead:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_gear(stake)
      stage_fight([skeleton, drummer])
    steps:
      - act: [tick, stab skeleton, stab drummer]
      - expect:
          - health_lost(first_of(drummer)) == player.attack + stab.bonus
          - health_lost(first_of(skeleton)) == floor((player.attack + stab.bonus) * (1 + stake.boost))

  garlic_stab_marks_its_prey_for_a_few_rounds:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_gear(stake)
      stage_fight([drummer])
      let foe = first_of(drummer)
    steps:
      - act: [tick, garlic_stab drummer]
      - expect:
          - skill_damage(player, stab, foe) == floor((player.attack + stab.bonus) * marked.damage_factor)
          - time_left(foe, marked) == tuning.mark_rounds - 1

  a_staff_zaps_every_enemy:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_gear(staff)
      stage_fight([droplet, drummer])
    steps:
      - act: [tick, zap droplet]
      - expect: count(world.foe_side where health_lost(it) == skill_damage(player, zap, it)) == 2

  a_jab_of_the_staff_may_trance_but_never_the_last_enemy:
    extends: on_stage
    rolls: {trance_chance: pass}
    scene: |
      stage_hero(knight)
      stage_gear(staff)
      stage_fight([droplet, drummer])
    steps:
      - act: [tick, jab drummer, jab droplet]
      - expect: [sole(world.foe_side) is droplet, any(world.hero_side where it is tranced)]

  a_hammer_stops_an_enemy_in_mid_move:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_gear(hammer)
      stage_fight([droplet])
    steps:
      - act: [tick, stagger droplet]
      - expect: health_lost(player) == 0
      - act: pound droplet
      - expect: health_lost(player) == first_of(droplet).attack

  a_scythe_cuts_the_other_enemies_too:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_gear(scythe)
      stage_fight([droplet, drummer])
    steps:
      - act: [tick, mow droplet]
      - expect:
          - health_lost(first_of(droplet)) == player.attack + mow.bonus
          - health_lost(first_of(drummer)) == floor((player.attack + mow.bonus) * scythe.cut)

  reap_is_stronger_against_the_wounded:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_gear(scythe)
      stage_fight([drummer])
      let foe = first_of(drummer)
      let whole = blow_power(player, reap, foe)
      foe.health -= 1
    steps:
      - act: [tick, reap drummer]
      - expect: health_lost(foe) == 1 + floor(whole * scythe.damage_factor)

  a_hero_with_no_weapon_slaps:
    extends: on_stage
    scene: |
      stage_hero(knight)
      destroy(first(player.weapon))
      stage_fight([drummer])
    steps:
      - act: [tick, slap drummer]
      - expect: health_lost(first_of(drummer)) == player.attack + slap.bonus
