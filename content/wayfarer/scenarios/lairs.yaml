scenarios:
  a_lair_sends_its_enemies_to_the_nearest_tile_at_once_and_after_each_lap:
    extends: on_stage
    scene: |
      stage_hero(knight)
      put(create(wolf_den), player.hand)
    steps:
      - act: place wolf_den 9,0
      - expect: count(foes_at(cell_at(9, 1))) == greatest(wolf_den.spawn_count)
      - do: |
          destroy(first_of(wolf))
          stage_home()
      - act: tick
      - expect: count(foes_at(cell_at(9, 1)) where it is wolf) == greatest(wolf_den.spawn_count)

  each_lair_sends_its_own_enemy:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(boar_wallow, 3, 0)
      stage_build(outpost, 5, 0)
      stage_build(witch_hut, 7, 0)
      stage_build(fairy_ring, 9, 0)
      stage_build(ooze_pool, 11, 0)
      stage_build(bone_yard, 13, 0)
      stage_build(cobweb_tree, 15, 0)
      stage_build(hideout, 3, 6)
      stage_build(quarry, 5, 6)
      stage_build(zombie_pit, 7, 6)
      stage_build(vampire_castle, 9, 6)
    steps:
      - expect:
          - first_of(boar).home is boar_wallow
          - first_of(shieldbearer).home is outpost
          - first_of(witch).home is witch_hut
          - first_of(puffball).home is fairy_ring
          - first_of(ooze).home is ooze_pool
          - first_of(skeleton).home is bone_yard
          - first_of(spider).home is cobweb_tree
          - first_of(thief).home is hideout
          - first_of(golem).home is quarry
          - first_of(zombie).home is zombie_pit
          - first_of(vampire).home is vampire_castle
          - not any(lairs() where count(brood(it)) != greatest(it.spawn_count))

  a_lair_alone_pays_its_plain_reward:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 9, 0)
      stage_rout(first(haunts()))
    steps:
      - act: tick
      - expect:
          - player.gold == greatest(shieldbearer.gold_reward)
          - player.experience == shieldbearer.experience_reward
          - player.supplies == 0

  lairs_whose_ranges_overlap_share_a_fight_that_pays_more:
    extends: on_stage
    rolls: {"*": pass}
    scene: |
      stage_hero(knight)
      stage_build(outpost, 9, 0)
      stage_build(boar_wallow, 10, 0)
      stage_rout(first(haunts()))
      let bonus = 1 + tuning.spoils_per_lair
    steps:
      - expect: count(fight_tiles()) == 1
      - act: tick
      - expect:
          - player.gold == round((least(shieldbearer.gold_reward) + least(boar.gold_reward)) * bonus)
          - player.experience == round((shieldbearer.experience_reward + boar.experience_reward) * bonus)
          - player.supplies == 1
          - choosing(new_gear)

  lairs_far_apart_fight_apart:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(outpost, 4, 0)
      stage_build(boar_wallow, 14, 0)
    steps:
      - expect: count(fight_tiles()) == 2

  a_fight_takes_only_so_many_lairs:
    extends: on_stage
    scene: |
      stage_hero(knight)
      for lair in 1..tuning.most_lairs_a_fight do stage_build(outpost, 9, 0)
    steps:
      - do: stage_build(boar_wallow, 10, 0)
      - expect: [count(haunts()) == 2, first_of(boar).cell != first_of(shieldbearer).cell]

  a_witch_in_company_leaves_a_flask:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(witch_hut, 9, 0)
      stage_rout(first(haunts()))
    steps:
      - act: tick
      - expect: not any(potions())
      - do: |
          stage_build(outpost, 10, 0)
          emit lap_ended(1)
          stage_rout(first(haunts()))
      - act: tick
      - expect: count(potions()) == 1

  a_razed_lair_takes_its_waiting_enemies_with_it:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(wolf_den, 9, 0)
      stage_build(outpost, 10, 0)
      stage_at(slug, 9, 5)
    steps:
      - do: emit razed(first_of(wolf_den))
      - expect: [not any(every(wolf)), any(every(shieldbearer)), any(every(slug))]

  a_tile_holds_one_building:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_build(tower, 9, 0)
      put(create(outpost), player.hand)
    steps:
      - {refuse: "place outpost 9,0", because: stands there}

  an_easy_fight_asks_nothing:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_at(slug, 2, 1)
    steps:
      - act: tick
      - expect: [choosing(walk), not any(every(slug)), player.experience == slug.experience_reward]

  a_player_may_ask_for_every_fight_that_could_hurt:
    extends: on_stage
    patch: {settings.hands_on: true}
    scene: |
      stage_hero(knight)
      let foe = stage_at(slug, 2, 1)
      apply stage_sturdy to foe
      let two_blows = 2 * skill_damage(player, slash, foe)
      foe.health = two_blows
    steps:
      - act: tick
      - expect: [choosing(battle), foe.health == two_blows]

  an_easy_fight_that_drags_on_is_handed_to_the_player:
    extends: on_stage
    scene: |
      stage_hero(knight)
      let foe = stage_at(drummer, 2, 1)
      apply stage_sturdy to foe
      resize(foe, 0.01)
      foe.health = (tuning.easy_rounds + 3) * skill_damage(player, slash, foe)
    steps:
      - expect: is_easy(foe.cell)
      - act: tick
      - expect: [choosing(battle), world.round == tuning.easy_rounds + 1]

  the_last_plain_blow_of_a_hard_fight_is_struck_unasked:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight([droplet])
      let foe = first_of(droplet)
    steps:
      - act: tick
      - do: |
          foe.health = skill_damage(player, slash, foe) + 1
          remove stage_sturdy from foe
          foe.health = skill_damage(player, slash, foe) + 1
      - act: slash droplet
      - expect: [choosing(walk), not exists(foe)]

  each_lair_beyond_the_calm_ones_makes_every_enemy_stronger:
    extends: on_stage
    scene: |
      stage_hero(knight)
      let calm = might_now()
    steps:
      - do: for column in 1..tuning.calm_lairs do stage_build(boar_wallow, 2 * column, 0)
      - expect: [count(lairs()) == tuning.calm_lairs, might_now() == calm]
      - do: stage_build(wolf_den, 3, 0)
      - expect: might_now() == calm * (1 + tuning.unrest_per_lair)
