scenarios:
  a_tower_shoots_and_keeps_a_share_of_the_gold:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(tower, 2, 2)
      stage_fight([drummer])
      let foe = first_of(drummer)
    steps:
      - act: [tick, slash drummer]
      - expect: health_lost(foe) == skill_damage(player, slash, foe) + first_of(tower).attack
      - do: stage_weaken([foe])
      - act: slash drummer
      - expect: player.gold == round(greatest(drummer.gold_reward) * (1 - tower.cut))

  a_tower_keeps_up_with_the_enemies:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(tower, 2, 2)
      world.lap = 5
    steps:
      - expect: first_of(tower).attack == round(tower.attack * might_now())

  a_village_heals_those_who_can_pay:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(village, 2, 1)
      stage_build(village, 3, 1)
      player.health = 1
      player.gold = village.fee
    steps:
      - act: [tick, tick]
      - expect: [player.health == 1 + round(player.max_health * village.boost), player.gold == 0]

  barracks_hire_out_a_soldier_to_those_who_can_pay:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(barracks, 2, 1)
      stage_build(barracks, 3, 1)
      player.gold = barracks.fee
    steps:
      - act: [tick, tick]
      - expect: [count(player.party) == 1, player.gold == 0]

  a_campfire_strengthens_the_blows_in_its_light:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(campfire, 2, 2)
      stage_fight([drummer])
    steps:
      - act: [tick, slash drummer]
      - expect: health_lost(first_of(drummer)) == floor((player.attack + slash.bonus) * campfire.damage_factor)

  each_fight_in_firelight_draws_one_slug:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 5, 0)
      stage_build(campfire, 5, 2)
      stage_build(outpost, 14, 0)
      stage_build(campfire, 14, 2)
      stage_build(campfire, 15, 2)
    steps:
      - do: emit lap_ended(1)
      - expect: [count(every(slug)) == 2, not any(haunts() - (every(slug) giving it.cell))]

  a_trap_hurts_and_stops_the_fight_on_it_once:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(trap, 2, 1)
      stage_fight([droplet])
      let foe = first_of(droplet)
    steps:
      - act: tick
      - expect: [health_lost(foe) == ceil(foe.max_health * trap.cut), foe is staggered, not any(every(trap))]

  a_trap_takes_no_health_from_a_boss:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(trap, 2, 1)
      stage_fight([slug_mother])
    steps:
      - act: tick
      - expect: health_lost(first_of(boss)) == 0

  a_shrine_sells_back_the_latest_pp:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(shrine, 2, 1)
      player.gold = shrine.fee
      world.skills_used = [parry] + (1..shrine.uses giving strike)
    steps:
      - act: tick
      - expect:
          - count(world.skills_used) == 1 and parry in world.skills_used
          - player.gold == 0

  a_blood_altar_trades_health_for_damage_until_the_castle:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(blood_altar, 2, 1)
      let foe = stage_at(drummer, 9, 1)
    steps:
      - act: tick
      - expect:
          - health_lost(player) == floor(player.max_health * blood_altar.cut)
          - edge(player, foe) == blood_altar.boost
      - do: stage_home()
      - act: tick
      - expect: edge(player, foe) == 0

  a_signpost_moves_a_fight_and_gives_a_second_go_in_it:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 9, 0)
      stage_build(signpost, 2, 1)
      stage_toughen(every(enemy))
    steps:
      - expect:
          - first_of(outpost).haunt == cell_at(2, 1)
          - first_of(shieldbearer).cell == cell_at(2, 1)
      - act: [tick, slash shieldbearer]
      - expect: world.round == 1
      - act: [slash shieldbearer, slash shieldbearer]
      - expect: world.round == 3

  a_wheat_field_feeds_the_hero_and_draws_a_hedgehog:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 9, 0)
      stage_build(wheat_field, 9, 2)
      stage_rout(first(haunts()))
      let before = player.max_health
    steps:
      - act: tick
      - expect: player.max_health == before + wheat_field.healing
      - do: emit lap_ended(1)
      - expect: first_of(hedgehog).cell == first(haunts())

  a_smithy_brings_gear_and_harder_blows:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(smithy, 2, 2)
      stage_fight([droplet])
    steps:
      - act: [tick, slash droplet]
      - expect:
          - health_lost(player) == floor(first_of(droplet).attack * smithy.damage_factor)
          - gear_chance(player, 1) == smithy.boost

  a_coin_mine_turns_gold_into_a_coin:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 9, 0)
      stage_build(coin_mine, 9, 2)
      stage_rout(first(haunts()))
    steps:
      - act: tick
      - expect: [player.coins == 1, player.gold == round(greatest(shieldbearer.gold_reward) * (1 - coin_mine.cut))]

  an_obelisk_teaches_more_and_shields_the_enemies:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(obelisk, 2, 2)
      stage_fight([drummer])
      let foe = first_of(drummer)
    steps:
      - act: [tick, slash drummer]
      - expect: health_lost(foe) == floor((player.attack + slash.bonus) * (1 - obelisk.cut))
      - do: stage_weaken([foe])
      - act: slash drummer
      - expect: player.experience == round(drummer.experience_reward * (1 + obelisk.boost))
