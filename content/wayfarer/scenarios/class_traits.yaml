scenarios:
  riposte_answers_a_blow_while_guarded:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_trait(riposte)
      stage_fight([droplet])
      let foe = first_of(droplet)
    steps:
      - act: [tick, parry droplet, slash droplet]
      - expect: health_lost(foe) == skill_damage(player, parry, foe) + foe.attack + skill_damage(player, slash, foe)

  whirlwind_strengthens_a_sweep_and_refunds_one_that_kills:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([drummer, wolf])
      let foe = first_of(drummer)
      let plain = blow_power(player, heavy_slash, foe)
      stage_trait(whirlwind)
    steps:
      - act: [tick, heavy_slash drummer]
      - expect:
          - health_lost(foe) == floor(plain * (1 + whirlwind.boost))
          - pp_left(heavy_slash) == heavy_slash.pp - 1
      - do: |
          stage_weaken(every(wolf))
          world.skills_used = []
      - act: heavy_slash drummer
      - expect: pp_left(heavy_slash) == heavy_slash.pp

  armour_breaker_marks_an_enemy_that_is_stopped:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_trait(armour_breaker)
      stage_fight([drummer])
    steps:
      - act: [tick, shield_bash drummer]
      - expect: first_of(drummer) is marked

  last_stand_adds_damage_below_half_health:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_trait(last_stand)
      stage_fight([drummer])
      player.health = ceil(player.max_health / 2)
    steps:
      - expect: edge(player, first_of(drummer)) == 0
      - do: player.health -= 1
      - expect: edge(player, first_of(drummer)) == last_stand.boost

  duellist_is_better_against_a_lone_enemy:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_trait(duellist)
      stage_fight([droplet])
      let foe = first_of(droplet)
    steps:
      - act: [tick, slash droplet]
      - expect:
          - edge(player, foe) == duellist.boost
          - health_lost(player) == floor(foe.attack * (1 - duellist.cut))
      - do: call_in(wolf)
      - expect:
          - edge(player, foe) == 0
          - damage_taken(player, foe, 100) == 100

  bulwark_keeps_the_guard_up_for_a_second_round:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_trait(bulwark)
      stage_fight([droplet])
      let foe = first_of(droplet)
    steps:
      - act: [tick, parry droplet, slash droplet, slash droplet]
      - expect: health_lost(player) == 2 * floor(foe.attack * guarded.damage_factor) + foe.attack

  drillmaster_hardens_the_survivors_of_a_hard_fight:
    extends: on_stage
    scene: |
      stage_hero(captain)
      stage_trait(drillmaster)
      enlist(soldier)
      let before = first(player.party).attack
      stage_fight([drummer])
    steps:
      - act: tick
      - do: stage_weaken(every(enemy))
      - act: pound drummer
      - expect: first(player.party).attack == before + drillmaster.attack_bonus

  full_company_softens_blows_for_each_soldier:
    extends: on_stage
    scene: |
      stage_hero(captain)
      stage_trait(full_company)
      enlist(soldier)
      enlist(soldier)
      stage_fight([droplet])
    steps:
      - act: tick
      - expect: damage_taken(player, first_of(droplet), 100) == floor(100 * (1 - 2 * full_company.cut))

  martyrs_strike_their_killer:
    extends: on_stage
    scene: |
      stage_hero(captain)
      stage_trait(martyrs)
      enlist(soldier)
      stage_weaken(player.party)
      stage_fight([droplet])
      let foe = first_of(droplet)
      let blows = first(player.party).attack + ceil(first(player.party).max_health * martyrs.boost)
    steps:
      - act: [tick, pound droplet]
      - expect:
          - not any(player.party)
          - health_lost(foe) == skill_damage(player, pound, foe) + blows

  field_medic_heals_the_side_that_guards:
    extends: on_stage
    scene: |
      stage_hero(captain)
      stage_trait(field_medic)
      enlist(soldier)
      stage_fight([drummer])
      first(player.party).health = 1
      player.health = 100
    steps:
      - act: [tick, close_ranks drummer]
      - expect:
          - player.health == 100 + ceil(player.max_health * field_medic.boost)
          - first(player.party).health == 1 + ceil(first(player.party).max_health * field_medic.boost)

  bounty_hunter_is_paid_for_a_mark_and_passes_it_on:
    extends: on_stage
    scene: |
      stage_hero(captain)
      stage_trait(bounty_hunter)
      stage_fight([wolf, drummer])
    steps:
      - act: tick
      - do: stage_weaken(every(wolf))
      - act: single_out wolf
      - expect: [player.gold == bounty_hunter.fee, first_of(drummer) is marked]

  press_gang_recruits_after_a_fight_of_two_lairs:
    extends: on_stage
    scene: |
      stage_hero(captain)
      stage_trait(press_gang)
    steps:
      - do: |
          emit fight_won(player, 1)
          emit fight_won(player, 2)
      - expect: sole(player.party) is soldier

  thrall_keeper_keeps_an_enemy_that_is_still_tranced:
    extends: on_stage
    scene: |
      stage_hero(mystic)
      stage_trait(thrall_keeper)
      stage_fight([boar, drummer])
    steps:
      - act: [tick, trance boar]
      - do: stage_weaken(every(drummer))
      - act: jab drummer
      - expect: [not in_battle(), sole(player.party).kind == soldier]

  nightmare_turns_a_tranced_enemy_on_all_its_friends:
    extends: on_stage
    scene: |
      stage_hero(mystic)
      stage_trait(nightmare)
      stage_fight([droplet, boar, puffball])
    steps:
      - act: [tick, trance droplet, jab boar]
      - expect:
          - health_lost(first_of(puffball)) == floor(first_of(droplet).attack * (1 + nightmare.boost))
          - health_lost(first_of(boar)) == health_lost(first_of(puffball)) + skill_damage(player, jab, first_of(boar))

  ley_walker_is_sheltered_by_buildings_down_to_half:
    extends: on_stage
    scene: |
      stage_hero(mystic)
      stage_trait(ley_walker)
      stage_visit(cell_at(9, 1))
      stage_fight([droplet])
      stage_at(village, 9, 1)
    steps:
      - expect: damage_taken(player, first_of(droplet), 100) == floor(100 * (1 - ley_walker.cut))
      - do: for more in 1..30 do stage_at(village, 9, 1)
      - expect: damage_taken(player, first_of(droplet), 100) == 50

  stonecaller_has_each_building_throw_a_stone:
    extends: on_stage
    scene: |
      stage_hero(mystic)
      stage_trait(stonecaller)
      stage_visit(cell_at(9, 1))
      stage_fight([drummer])
      stage_at(village, 10, 1)
      stage_at(barracks, 11, 1)
    steps:
      - act: tick
      - expect: health_lost(first_of(drummer)) == 2 * ceil(player.attack * stonecaller.boost)

  echo_refunds_the_opening_skill:
    extends: on_stage
    scene: |
      stage_hero(mystic)
      stage_trait(echo)
      stage_fight([drummer])
    steps:
      - act: [tick, ley_surge drummer, ley_surge drummer]
      - expect: pp_left(ley_surge) == ley_surge.pp - 1

  mason_grows_with_each_building_and_heals_by_building:
    extends: on_stage
    scene: |
      stage_hero(mystic)
      stage_trait(mason)
      let before = player.max_health
      player.health = 100
    steps:
      - do: stage_build(tower, 9, 0)
      - expect: [player.max_health == before + mason.health_bonus, player.health == 100 + mason.healing]
