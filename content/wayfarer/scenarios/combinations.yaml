scenarios:
  a_card_foretells_its_combination_and_the_profile_keeps_it:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(tower, 9, 2)
      put(create(campfire), player.hand)
    steps:
      - expect:
          - beacon in would_make(first(player.hand), cell_at(9, 3))
          - not any(would_make(first(player.hand), cell_at(10, 3)))
      - act: place campfire 9,3
      - expect:
          - building_at(cell_at(9, 2)) is beacon
          - beacon in profile.combinations

  a_beacon_sets_enemies_burning:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(campfire, 2, 3)
      stage_build(tower, 2, 2)
      stage_fight([drummer])
    steps:
      - act: [tick, slash drummer]
      - expect:
          - as_applied(first_of(drummer), burning.damage) == ceil(first_of(beacon).attack / 2)
          - first_of(drummer) is burning

  a_garrison_sends_a_veteran_who_shields_the_others:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(barracks, 2, 1)
      stage_build(tower, 2, 0)
      player.gold = garrison.fee
      enlist(soldier)
    steps:
      - act: tick
      - do: stage_fight([droplet])
      - act: [tick, slash droplet]
      - expect:
          - last(player.party) is veteran
          - health_lost(first(player.party)) == 0
          - health_lost(last(player.party)) == floor(first_of(droplet).attack * veteran.damage_factor)

  an_armoury_arms_soldiers_everywhere:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(smithy, 9, 4)
      stage_build(barracks, 9, 5)
      enlist(soldier)
      stage_fight([drummer])
    steps:
      - expect: damage_of(first(player.party), first_of(drummer), 100) == floor(100 * (1 + armoury.soldier_boost))

  a_granary_fills_a_flask_every_other_lap_and_draws_no_hedgehog:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 9, 0)
      stage_build(wheat_field, 10, 2)
      stage_build(village, 10, 1)
    steps:
      - do: for lap in 1..4 do emit lap_ended(lap)
      - expect: [any(every(granary)), count(potions()) == 2, not any(every(hedgehog))]

  a_hospice_heals_for_nothing_and_the_soldiers_fully:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(village, 2, 1)
      stage_build(shrine, 3, 1)
      enlist(soldier)
      stage_weaken(player.party + player)
    steps:
      - act: tick
      - expect: [player.health == 1 + round(player.max_health * hospice.boost), not any(hurt(player.party))]

  a_thrall_village_turns_health_into_experience:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(village, 2, 1)
      stage_build(vampire_castle, 2, 0)
      destroy(first_of(vampire))
    steps:
      - act: tick
      - expect:
          - health_lost(player) == floor(player.max_health * thrall_village.cut)
          - player.experience == health_lost(player)

  a_rockfall_is_never_used_up:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(quarry, 9, 0)
      stage_build(trap, 9, 1)
      let foe = first_of(golem)
      stage_visit(foe.cell)
    steps:
      - act: tick
      - expect: [health_lost(foe) == ceil(foe.max_health * rockfall.cut), any(every(rockfall))]

  a_ley_circle_shields_nobody_and_gives_back_a_pp:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(obelisk, 9, 2)
      stage_build(obelisk, 9, 3)
      stage_build(outpost, 9, 0)
      world.skills_used = [parry, parry, parry, strike]
    steps:
      - expect:
          - count(every(ley_circle)) == 2
          - damage_taken(first_of(shieldbearer), player, 100) == 100
      - do: stage_rout(first(haunts()))
      - act: tick
      - expect: [pp_left(strike) == strike.pp, parry in world.skills_used]

  a_cauldron_has_an_elite_witch_and_stronger_flasks:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(witch_hut, 9, 2)
      stage_build(campfire, 9, 3)
    steps:
      - expect:
          - count(every(witch)) in cauldron.spawn_count
          - first_of(witch) is elite
          - flask_healing(player) == round(player.max_health * tuning.flask_share * (1 + cauldron.boost))

  beating_the_wolves_of_a_hound_den_wins_a_hound:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(wolf_den, 9, 0)
      stage_build(barracks, 9, 1)
      stage_rout(first_of(hound_den).haunt)
    steps:
      - act: tick
      - expect: sole(player.party) is hound

  a_hound_keeps_back_and_worries_the_marked:
    extends: on_stage
    scene: |
      stage_hero(knight)
      enlist(hound)
      enlist(soldier)
      stage_fight([wolf])
      let foe = first_of(wolf)
      let dog = first(player.party)
    steps:
      - act: [tick, slash wolf]
      - expect:
          - health_lost(dog) == 0
          - any(hurt(player.party))
          - damage_dealt(dog, foe, 10) == 10
      - do: apply marked to foe
      - expect: damage_dealt(dog, foe, 10) == 10 * hound.damage_factor

  a_war_camp_sends_a_drummer_too:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(smithy, 9, 3)
      stage_build(outpost, 9, 2)
    steps:
      - expect: [first_of(shieldbearer).home is war_camp, first_of(drummer).home is war_camp]

  a_spore_marsh_trances_the_weakest_enemy:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(fairy_ring, 9, 0)
      stage_build(ooze_pool, 10, 0)
      stage_visit(first_of(spore_marsh).haunt)
      first_of(ooze).health -= 1000
    steps:
      - act: tick
      - expect: last(world.hero_side).host == first_of(ooze)

  hallowed_ground_burns_the_undead_to_the_end:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(bone_yard, 9, 0)
      stage_build(shrine, 9, 1)
      stage_build(outpost, 10, 0)
      let foe = first_of(skeleton)
      stage_visit(foe.cell)
    steps:
      - act: [tick, slash shieldbearer]
      - expect:
          - health_lost(foe) == ceil(foe.max_health * hallowed_ground.cut)
          - foe is burning
          - time_left(foe, burning) == 0
          - first_of(shieldbearer) is not burning

  a_barrow_sends_a_wraith_instead:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(bone_yard, 9, 2)
      stage_build(obelisk, 9, 3)
    steps:
      - expect:
          - not any(every(skeleton))
          - first_of(wraith).home is barrow

  an_archers_lodge_sends_archers_instead:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(tower, 9, 0)
      stage_build(hideout, 10, 0)
    steps:
      - expect: [count(every(archer)) == greatest(archers_lodge.spawn_count), not any(every(thief))]

  a_treasure_vault_sends_a_mimic_instead:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(hideout, 9, 2)
      stage_build(coin_mine, 9, 3)
    steps:
      - expect:
          - not any(every(thief))
          - first_of(mimic).home is treasure_vault
