scenarios:
  an_enemy_makes_the_move_that_it_shows:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([boar])
      let foe = first_of(boar)
    steps:
      - act: tick
      - expect:
          - shows(foe, paw_the_ground)
          - harm_coming() == 0
      - act: slash boar
      - expect:
          - shows(foe, charge)
          - health_lost(player) == 0
      - do: let foretold = harm_coming()
      - act: slash boar
      - expect: [health_lost(player) == foretold, foretold == floor(foe.attack * charge.force)]

  a_boar_that_is_stopped_loses_its_charge:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([boar])
    steps:
      - act: [tick, slash boar, shield_bash boar]
      - expect:
          - health_lost(player) == 0
          - shows(first_of(boar), paw_the_ground)

  the_slime_of_a_slug_weakens_the_next_blow:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([slug])
      let foe = first_of(slug)
      let clean = blow_power(player, slash, foe)
    steps:
      - act: [tick, slash slug]
      - expect: skill_damage(player, slash, foe) == floor(clean * (1 - slimed.cut))
      - act: shield_bash slug
      - expect: skill_damage(player, slash, foe) == floor(clean)

  wolves_bite_harder_in_a_pack:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([wolf, wolf, wolf])
      let foe = first_of(wolf)
      let alone = foe.attack
    steps:
      - act: [tick, slash wolf]
      - expect: health_lost(player) == 3 * round(alone * (1 + 2 * wolf.boost))

  a_hedgehog_pricks_only_while_it_bristles:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([hedgehog])
      let foe = first_of(hedgehog)
      let blow = skill_damage(player, slash, foe)
    steps:
      - act: [tick, slash hedgehog]
      - expect: [health_lost(foe) == floor(blow * hedgehog.damage_factor), health_lost(player) == foe.attack]
      - do: |
          foe.health = foe.max_health
          player.health = player.max_health
      - act: shield_bash hedgehog
      - expect: [health_lost(foe) > floor(blow * hedgehog.damage_factor), health_lost(player) == 0]

  in_an_easy_fight_the_hero_waits_for_a_hedgehog_to_uncurl:
    extends: on_stage
    scene: |
      stage_hero(knight)
      let foe = spawn(hedgehog, along(player, 1))
      foe.health = 1
    steps:
      - act: tick
      - expect: [not any(every(hedgehog)), health_lost(player) == 0]

  the_web_of_a_spider_stops_skills_for_one_turn:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([spider])
    steps:
      - act: [tick, slash spider]
      - {refuse: strike spider, because: cannot use PP}
      - act: [slash spider, strike spider]
      - expect: pp_left(strike) == strike.pp - 1

  a_zombie_shambles_and_then_turns_a_soldier:
    extends: on_stage
    scene: |
      stage_hero(knight)
      enlist(veteran)
      stage_toughen(player.party)
      stage_fight([zombie])
    steps:
      - act: [tick, slash zombie]
      - expect: not any(hurt(world.hero_side))
      - act: slash zombie
      - expect: any(hurt(player.party))
      - act: slash zombie
      - expect: [not any(player.party), count(world.foe_side where it is zombie) == 2]

  a_vampire_drains_the_hero_past_any_soldier:
    extends: on_stage
    scene: |
      stage_hero(knight)
      enlist(soldier)
      stage_fight([vampire])
      let foe = first_of(vampire)
      foe.beat = 1
      foe.health -= 1000
    steps:
      - act: [tick, slash vampire]
      - expect:
          - health_lost(player) == floor(foe.attack * drain.force)
          - health_lost(foe) == 1000 + skill_damage(player, slash, foe) + first(player.party).attack - health_lost(player)

  a_vampire_takes_more_in_firelight:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([vampire, droplet])
      stage_build(campfire, 2, 2)
    steps:
      - act: tick
      - expect:
          - damage_taken(first_of(vampire), player, 100) == floor(100 * vampire.damage_factor)
          - damage_taken(first_of(droplet), player, 100) == 100

  a_skeleton_gets_up_again_while_others_stand:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([skeleton, drummer])
    steps:
      - act: tick
      - do: stage_weaken(every(skeleton))
      - act: slash skeleton
      - expect: last(world.foe_side) is bone_pile
      - act: [slash drummer, slash drummer]
      - expect:
          - count(world.foe_side) == 2
          - last(world.foe_side) is skeleton
          - last(world.foe_side).experience_reward == 0

  a_skeleton_that_falls_last_stays_down:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([skeleton])
    steps:
      - act: tick
      - do: stage_weaken(every(skeleton))
      - act: slash skeleton
      - expect: not in_battle()

  a_burning_skeleton_stays_down:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([skeleton, drummer])
    steps:
      - act: tick
      - do: |
          stage_weaken(every(skeleton))
          set_alight(first_of(skeleton), 1)
      - act: slash skeleton
      - expect: sole(world.foe_side) is drummer

  only_skills_hurt_a_wraith_well:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([wraith])
      let foe = first_of(wraith)
    steps:
      - act: [tick, strike wraith]
      - expect: health_lost(foe) == floor(blow_power(player, strike, foe))
      - do: foe.health = foe.max_health
      - act: slash wraith
      - expect: health_lost(foe) == floor(blow_power(player, slash, foe) * wraith.damage_factor)

  an_ooze_splits_in_two_even_as_the_last_enemy:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([ooze])
      let foe = first_of(ooze)
    steps:
      - act: tick
      - do: |
          stage_weaken([foe])
          remove stage_sturdy from foe
      - expect: not needs_no_choice()
      - act: slash ooze
      - expect: count(world.foe_side where it is droplet) == 2

  a_burning_ooze_does_not_split:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([ooze, drummer])
    steps:
      - act: tick
      - do: |
          stage_weaken(every(ooze))
          set_alight(first_of(ooze), 1)
      - act: slash ooze
      - expect: sole(world.foe_side) is drummer

  a_puffball_bursts_over_both_sides:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([puffball, golem])
      let blast = floor(first_of(puffball).attack * burst.force)
      let other = first_of(golem)
    steps:
      - act: [tick, slash puffball, slash puffball]
      - expect: health_lost(other) == 0
      - do: |
          player.health = player.max_health
          unbalance([other])
      - act: slash puffball
      - expect: [not any(every(puffball)), health_lost(player) == blast, health_lost(other) == blast]

  a_golem_is_hard_until_it_is_stopped:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([golem])
      let foe = first_of(golem)
    steps:
      - act: [tick, slash golem]
      - expect: [foe.defence > 0, health_lost(foe) == player.attack + slash.bonus - foe.defence]
      - act: shield_bash golem
      - expect: [foe is cracked, foe.defence == 0]

  the_quake_of_a_golem_hits_the_whole_side:
    extends: on_stage
    scene: |
      stage_hero(knight)
      enlist(soldier)
      stage_toughen(player.party)
      stage_fight([golem])
      let foe = first_of(golem)
      foe.beat = 2
    steps:
      - act: [tick, slash golem]
      - expect: count(world.hero_side where health_lost(it) == floor(foe.attack * quake.force)) == 2

  a_mimic_hides_its_moves_and_leaves_gear:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([mimic])
      let foe = first_of(mimic)
      foe.beat = 2
    steps:
      - act: [tick, slash mimic]
      - expect: [not is_readable(foe), health_lost(player) == floor(foe.attack * chomp.force)]
      - do: stage_weaken([foe])
      - act: slash mimic
      - expect: [choosing(new_gear), count(affixes_of(first(world.offers))) >= mimic.extra_affixes]

  a_shieldbearer_covers_the_others_while_it_stands:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([shieldbearer, droplet])
      let friend = first_of(droplet)
      let blow = blow_power(player, slash, friend)
    steps:
      - act: [tick, slash shieldbearer, slash droplet]
      - expect: [health_lost(friend) == floor(blow * covered.damage_factor), first_of(shieldbearer) is not covered]
      - do: stage_weaken(every(shieldbearer))
      - act: slash shieldbearer
      - expect: friend is not covered

  a_witch_heals_every_enemy:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([witch, droplet])
      let friend = first_of(droplet)
      friend.health -= 1000
    steps:
      - act: [tick, slash witch]
      - expect:
          - health_lost(friend) == 1000 - round(witch.healing * might_now())
          - health_lost(first_of(witch)) < skill_damage(player, slash, first_of(witch))

  a_thief_steals_twice_and_runs:
    extends: on_stage
    scene: |
      stage_hero(knight)
      player.gold = 100
      stage_fight([thief])
      let grab = first_of(thief).attack
    steps:
      - act: [tick, slash thief, slash thief, slash thief]
      - expect: [not in_battle(), player.gold == 100 - 2 * grab, player.experience == 0]

  a_thief_who_is_caught_pays_back_double:
    extends: on_stage
    scene: |
      stage_hero(knight)
      player.gold = 100
      stage_fight([thief])
      let grab = first_of(thief).attack
    steps:
      - act: [tick, slash thief]
      - do: stage_weaken(every(thief))
      - act: slash thief
      - expect: player.gold == 100 + grab + greatest(thief.gold_reward)

  an_archer_aims_and_shoots_past_the_soldiers:
    extends: on_stage
    scene: |
      stage_hero(knight)
      enlist(soldier)
      stage_fight([archer])
    steps:
      - act: [tick, slash archer, slash archer]
      - expect:
          - health_lost(player) == floor(first_of(archer).attack * loose_arrow.force * doomed.damage_factor)
          - not any(hurt(player.party))
          - player is not doomed

  a_drummer_makes_the_others_worse_with_each_beat:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([drummer, droplet])
      let friend = first_of(droplet)
      let calm = friend.attack
    steps:
      - act: [tick, slash drummer]
      - expect: [friend.attack == round(calm * (1 + frenzied.boost)), health_lost(player) == calm]
      - act: slash drummer
      - expect: friend.attack > round(calm * (1 + frenzied.boost))

  an_enforcer_cannot_be_stopped_or_tranced:
    extends: on_stage
    scene: |
      stage_hero(mystic)
      stage_fight([enforcer, droplet])
      let foe = first_of(enforcer)
      foe.beat = 1
    steps:
      - act: tick
      - {refuse: trance enforcer, because: cannot be tranced}
      - act: hush enforcer
      - expect: health_lost(player) == floor(foe.attack * truncheon.force)

  a_drone_copies_itself_and_the_copy_pays_nothing:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([drone])
    steps:
      - act: [tick, slash drone, slash drone]
      - expect: count(world.foe_side) == 1
      - act: slash drone
      - expect:
          - count(world.foe_side where it is drone) == 2
          - last(world.foe_side).experience_reward == 0
          - greatest(last(world.foe_side).gold_reward) == 0

  a_crowded_fight_takes_no_more_enemies:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([drummer])
    steps:
      - act: tick
      - do: for copy in 1..tuning.most_foes do call_in(drone)
      - expect: count(world.foe_side) == tuning.most_foes

  an_elite_is_stronger_and_pays_double:
    extends: on_stage
    scene: |
      stage_hero(knight)
      let foe = stage_at(boar, 9, 1)
      let plain = stage_at(boar, 10, 1)
    steps:
      - do: apply elite to foe
      - expect:
          - foe.health == ceil(plain.health * elite.damage_factor)
          - foe.attack == round(plain.attack * elite.damage_factor)
          - foe.experience_reward == 2 * plain.experience_reward
          - least(foe.gold_reward) == 2 * least(plain.gold_reward)
