scenarios:
  the_knight_sets_out_with_his_kit_and_full_flasks:
    extends: on_stage
    scene: []
    steps:
      - act: [choose_class knight, choose_deck deck_wilds]
      - expect:
          - player is knight
          - player.health == player.max_health
          - not any(player.party)
          - count(worn()) == count(knight.kit)
          - count(potions()) == player.bag.capacity

  heavy_slash_hits_every_enemy:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([droplet, drummer])
      let blow = skill_damage(player, heavy_slash, first_of(droplet))
    steps:
      - act: [tick, heavy_slash droplet]
      - expect: [blow > 0, health_lost(first_of(droplet)) == blow, health_lost(first_of(drummer)) == blow]

  shield_bash_costs_an_enemy_one_move:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([droplet])
      let foe = first_of(droplet)
    steps:
      - act: [tick, shield_bash droplet]
      - expect:
          - health_lost(foe) == skill_damage(player, shield_bash, foe)
          - health_lost(player) == 0
      - act: slash droplet
      - expect: health_lost(player) == foe.attack

  parry_softens_the_blows_of_one_round:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([droplet])
      let foe = first_of(droplet)
      let softened = floor(foe.attack * guarded.damage_factor)
    steps:
      - act: [tick, parry droplet]
      - expect: [health_lost(foe) > 0, health_lost(player) == softened]
      - act: slash droplet
      - expect: health_lost(player) == softened + foe.attack

  pp_comes_back_only_at_the_castle:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([droplet])
      for use in 2..parry.pp do world.skills_used += parry
    steps:
      - act: [tick, parry droplet]
      - {refuse: parry droplet, because: No PP until the castle}
      - do: stage_weaken(every(enemy))
      - act: slash droplet
      - expect: [not in_battle(), pp_left(parry) == 0]
      - do: stage_home()
      - act: tick
      - expect: pp_left(parry) == parry.pp

  the_captain_sets_out_with_soldiers_and_gets_another_each_lap:
    extends: on_stage
    scene: profile.unlocks += captain
    steps:
      - act: [choose_class captain, choose_deck deck_wilds]
      - expect: [count(player.party) == captain.first_soldiers, player.health == player.max_health]
      - do: |
          destroy(first(player.party))
          emit rested(player)
      - expect: count(player.party) == captain.first_soldiers

  soldiers_strike_after_the_hero_and_take_the_blows:
    extends: on_stage
    scene: |
      stage_hero(captain)
      enlist(soldier)
      stage_fight([wolf])
      let foe = first_of(wolf)
      let recruit = first(player.party)
    steps:
      - act: [tick, pound wolf]
      - expect:
          - health_lost(foe) == skill_damage(player, pound, foe) + recruit.attack
          - health_lost(recruit) == foe.attack
          - health_lost(player) == 0

  soldiers_grow_with_the_level_of_the_hero:
    extends: on_stage
    scene: |
      stage_hero(captain)
      enlist(soldier)
    steps:
      - expect: [first(player.party).attack > soldier.attack, first(player.party).health > soldier.max_health]

  a_full_party_takes_no_recruit:
    extends: on_stage
    scene: |
      stage_hero(captain)
      for recruit in 1..player.party.capacity do enlist(soldier)
    steps:
      - do: enlist(hound)
      - expect: count(player.party where it is not hound) == player.party.capacity

  single_out_marks_the_enemy_that_the_soldiers_go_for:
    extends: on_stage
    scene: |
      stage_hero(captain)
      enlist(soldier)
      stage_fight([drummer, drummer])
      let foe = last(every(drummer))
      let blow = skill_damage(player, single_out, foe)
    steps:
      - act:
          - tick
          - single_out drummer#2
      - expect:
          - foe is marked
          - health_lost(foe) == blow + floor(first(player.party).attack * marked.damage_factor)
          - health_lost(first_of(drummer)) == 0

  volley_adds_the_attack_of_soldiers_and_towers:
    extends: on_stage
    scene: |
      stage_hero(captain)
      enlist(soldier)
      stage_build(tower, 2, 2)
      stage_fight([drummer])
      let foe = first_of(drummer)
      let alone = blow_power(player, volley, foe)
      let support = first(player.party).attack + first_of(tower).attack
    steps:
      - act: [tick, volley drummer]
      - expect: health_lost(foe) == floor(alone + support) + support

  close_ranks_guards_the_soldiers_too:
    extends: on_stage
    scene: |
      stage_hero(captain)
      enlist(soldier)
      stage_fight([droplet])
    steps:
      - act: [tick, close_ranks droplet]
      - expect: health_lost(first(player.party)) == floor(first_of(droplet).attack * guarded.damage_factor)

  a_tranced_enemy_fights_for_the_mystic_and_then_wakes:
    extends: on_stage
    scene: |
      stage_hero(mystic)
      stage_fight([droplet, drummer])
      let foe = first_of(droplet)
    steps:
      - act: [tick, trance droplet]
      - expect:
          - foe not in world.foe_side
          - last(world.hero_side).attack == foe.attack
          - last(world.hero_side).health == foe.health
      - do: for beat in 2..tuning.trance_rounds do emit round_ended()
      - expect: foe not in world.foe_side
      - act: jab drummer
      - expect:
          - foe in world.foe_side
          - sole(world.hero_side) == player

  a_tranced_enemy_takes_the_blows_and_keeps_its_wounds:
    extends: on_stage
    scene: |
      stage_hero(mystic)
      stage_fight([droplet, wolf])
      let foe = first_of(droplet)
    steps:
      - act: [tick, trance droplet]
      - expect: [health_lost(player) == 0, health_lost(foe) == first_of(wolf).attack]
      - act: jab wolf
      - expect: health_lost(first_of(wolf)) == skill_damage(player, jab, first_of(wolf)) + foe.attack

  the_last_enemy_cannot_be_tranced:
    extends: on_stage
    scene: |
      stage_hero(mystic)
      stage_fight([droplet])
    steps:
      - act: tick
      - {refuse: trance droplet, because: cannot be tranced}

  ley_surge_grows_with_each_building_nearby:
    extends: on_stage
    scene: |
      stage_hero(mystic)
      stage_visit(cell_at(9, 1))
      stage_fight([drummer])
      let foe = first_of(drummer)
      let alone = blow_power(player, ley_surge, foe)
      stage_at(village, 10, 1)
      stage_at(barracks, 11, 1)
    steps:
      - act: [tick, ley_surge drummer]
      - expect: health_lost(foe) == floor(alone * (1 + 2 * mystic.boost))

  hush_costs_every_enemy_its_move:
    extends: on_stage
    scene: |
      stage_hero(mystic)
      stage_fight([droplet, wolf])
    steps:
      - act: [tick, hush droplet]
      - expect: [health_lost(player) == 0, count(hurt(world.foe_side)) == 2]

  the_mystic_pays_less_for_a_draft:
    extends: on_stage
    scene: stage_hero(mystic)
    steps:
      - expect: card_price() == round(tuning.card_price * (1 - mystic.cut))
