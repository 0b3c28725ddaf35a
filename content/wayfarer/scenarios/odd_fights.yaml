# States of a fight that the rules could easily get wrong.
scenarios:
  an_enemy_that_is_tranced_at_the_end_still_pays:
    extends: on_stage
    scene: |
      stage_hero(mystic)
      stage_fight([boar, droplet])
      let reward = first_of(boar).experience_reward + first_of(droplet).experience_reward
    steps:
      - act: [tick, trance boar]
      - do: stage_weaken(every(droplet))
      - act: jab droplet
      - expect: [not in_battle(), not any(every(enemy)), player.experience == reward]

  an_ooze_that_is_tranced_at_the_end_leaves_no_droplets:
    extends: on_stage
    scene: |
      stage_hero(mystic)
      stage_fight([ooze, wolf])
    steps:
      - act: [tick, trance ooze]
      - do: stage_weaken(every(wolf))
      - act: jab wolf
      - expect: [not in_battle(), not any(world.foe_side)]

  an_enemy_that_burns_to_death_makes_no_move:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([droplet, wolf])
      let foe = first_of(droplet)
    steps:
      - act: tick
      - do: |
          foe.health = 1
          set_alight(foe, 1)
      - act: slash wolf
      - expect: [not exists(foe), health_lost(player) == first_of(wolf).attack]

  an_ooze_that_dies_of_its_last_burn_does_not_split:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([ooze, wolf])
      let foe = first_of(ooze)
    steps:
      - act: tick
      - do: |
          foe.health = tuning.burn_turns
          set_alight(foe, 1)
      - act: [slash wolf, slash wolf]
      - expect: [not exists(foe), count(world.foe_side) == 1]

  a_staggered_enemy_still_burns:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([droplet, wolf])
      let foe = first_of(droplet)
    steps:
      - act: tick
      - do: |
          set_alight(foe, 7)
          unbalance([foe])
      - act: slash wolf
      - expect: health_lost(foe) == 7

  a_burning_hedgehog_pricks_nobody:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([hedgehog, drummer])
    steps:
      - act: tick
      - do: set_alight(first_of(hedgehog), 1)
      - act: slash drummer
      - expect: health_lost(player) == 0

  gear_waits_for_the_end_of_the_fight:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([mimic, droplet])
    steps:
      - act: tick
      - do: stage_weaken(every(enemy))
      - act: slash mimic
      - expect: choosing(battle)
      - act: slash droplet
      - expect: choosing(new_gear)

  promised_gear_always_drops:
    extends: on_stage
    rolls: {shop_stock: fail}
    steps:
      - do: find_gear(1)
      - expect: choosing(new_gear)

  a_guard_ends_with_the_fight:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([droplet])
    steps:
      - act: tick
      - do: stage_weaken(every(enemy))
      - act: parry droplet
      - expect: [not in_battle(), player is not guarded]

  thorns_can_end_a_fight_and_the_hero_is_paid:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_affix(thorny)
      stage_fight([wolf])
      let foe = first_of(wolf)
    steps:
      - act: tick
      - do: foe.health = skill_damage(player, slash, foe) + 1
      - act: slash wolf
      - expect: [choosing(walk), player.experience == wolf.experience_reward]

  a_hero_who_dies_with_the_boss_has_lost:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_affix(thorny)
      stage_fight([rabid_doggie])
      let foe = first_of(boss)
      foe.beat = 1
    steps:
      - act: tick
      - do: |
          foe.health = skill_damage(player, slash, foe) + 1
          player.health = 1
      - act: slash rabid_doggie
      - expect: has_lost()

  no_blow_carries_a_boss_past_a_phase:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([slug_mother])
      let foe = first_of(boss)
    steps:
      - act: tick
      - do: emit wounded(foe, player, foe.health)
      - expect: [foe is starving_slug_mother, foe.health == floor(foe.max_health * slug_mother.phase_below)]

  a_fight_ends_when_the_last_enemy_awake_runs_off:
    extends: on_stage
    scene: |
      stage_hero(mystic)
      stage_fight([thief, boar])
      first_of(thief).beat = 2
    steps:
      - act: [tick, trance boar]
      - expect: [choosing(walk), not any(every(enemy)), player.experience == boar.experience_reward]

  a_tranced_enemy_that_falls_pays_once:
    extends: on_stage
    scene: |
      stage_hero(mystic)
      stage_fight([boar, droplet])
    steps:
      - act: tick
      - do: stage_weaken(every(boar))
      - act: trance boar
      - do: stage_weaken(every(droplet))
      - act: jab droplet
      - expect: [choosing(walk), player.experience == boar.experience_reward + droplet.experience_reward]

  a_thief_who_is_tranced_at_the_end_pays_back_what_he_stole:
    extends: on_stage
    scene: |
      stage_hero(mystic)
      stage_fight([thief, droplet])
      first_of(thief).gold = 10
    steps:
      - act: [tick, trance thief]
      - do: stage_weaken(every(droplet))
      - act: jab droplet
      - expect: player.gold == 20 + greatest(thief.gold_reward) + greatest(droplet.gold_reward)

  a_tranced_shieldbearer_covers_nobody:
    extends: on_stage
    scene: |
      stage_hero(mystic)
      stage_fight([shieldbearer, droplet])
    steps:
      - act: [tick, jab shieldbearer, trance shieldbearer]
      - expect: damage_taken(first_of(droplet), player, 100) == 100

  a_second_shieldbearer_keeps_up_the_cover:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([shieldbearer, shieldbearer, droplet])
    steps:
      - act: [tick, slash droplet]
      - do: stage_weaken([first_of(shieldbearer)])
      - act: slash shieldbearer
      - expect: damage_taken(first_of(droplet), player, 100) < 100

  a_weak_fire_does_not_put_out_a_strong_one:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([droplet])
      let foe = first_of(droplet)
    steps:
      - do: |
          set_alight(foe, 20)
          set_alight(foe, 2)
      - expect: as_applied(foe, burning.damage) == 20

  road_buildings_never_take_the_last_health:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_at(blood_altar, 2, 1)
      stage_at(thrall_village, 3, 1)
      player.health = 1
    steps:
      - act: [tick, tick]
      - expect: player.health == 1
