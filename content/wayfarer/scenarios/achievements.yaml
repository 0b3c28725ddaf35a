scenarios:
  each_boss_has_its_trophy_and_elan_opens_the_burdens:
    extends: on_stage
    scene: |
      stage_hero(knight)
      let beaten = [starving_slug_mother, risen_sexton, rabid_doggie] giving stage_at(it, 9, 1)
    steps:
      - do: for foe in beaten do kill(foe)
      - expect:
          - salted in profile.achievements
          - last_bell in profile.achievements
          - good_boy in profile.achievements
          - grounded not in profile.achievements
          - not profile.has_beaten_elan
      - do: kill(stage_at(escaping_elan, 9, 1))
      - expect: [grounded in profile.achievements, profile.has_beaten_elan]

  untouched_needs_a_big_fight_and_full_health:
    extends: on_stage
    scene: |
      stage_hero(knight)
      player.health -= 1
      emit fight_won(player, untouched.quota)
      player.health += 1
      emit fight_won(player, untouched.quota - 1)
    steps:
      - expect: untouched not in profile.achievements
      - do: emit fight_won(player, untouched.quota)
      - expect: untouched in profile.achievements

  tinkerer_counts_the_combinations_of_all_runs:
    extends: on_stage
    scene: |
      stage_hero(knight)
      profile.combinations = take(kinds(combination) - beacon, tinkerer.quota - 1)
      stage_build(tower, 9, 2)
    steps:
      - expect: tinkerer not in profile.achievements
      - do: stage_build(campfire, 9, 3)
      - expect: tinkerer in profile.achievements

  town_planner_counts_standing_buildings:
    extends: on_stage
    scene: |
      stage_hero(knight)
      for more in 2..town_planner.quota do stage_build(trap, 9, 1)
    steps:
      - expect: town_planner not in profile.achievements
      - do: stage_build(trap, 10, 1)
      - expect: town_planner in profile.achievements

  spanner_in_the_works_counts_foiled_plots:
    extends: on_stage
    scene: |
      stage_hero(knight)
      for more in 2..spanner_in_the_works.quota do emit plot_foiled(create(audit))
    steps:
      - expect: spanner_in_the_works not in profile.achievements
      - do: emit plot_foiled(create(audit))
      - expect: spanner_in_the_works in profile.achievements

  to_the_moon_values_the_coins_at_the_castle:
    extends: on_stage
    scene: |
      stage_hero(knight)
      player.coins = 1
      world.coin_price = to_the_moon.quota - 1
      emit rested(player)
    steps:
      - expect: to_the_moon not in profile.achievements
      - do: |
          world.coin_price += 1
          emit rested(player)
      - expect: to_the_moon in profile.achievements

  a_dry_win_by_a_hair_earns_teetotal_and_skin_of_the_teeth:
    extends: on_stage
    scene: |
      stage_hero(knight)
      player.health = floor(player.max_health * skin_of_the_teeth.cut)
    steps:
      - do: win()
      - expect:
          - teetotal in profile.achievements
          - skin_of_the_teeth in profile.achievements
          - beast_of_burden not in profile.achievements

  a_win_after_a_flask_earns_neither:
    extends: on_stage
    scene: |
      stage_hero(knight)
      gain_flask()
      player.health -= 1
    steps:
      - act: drink
      - do: win()
      - expect: [teetotal not in profile.achievements, skin_of_the_teeth not in profile.achievements]

  full_house_needs_three_sorts_of_soldier:
    extends: on_stage
    scene: |
      stage_hero(knight)
      enlist(soldier)
      enlist(veteran)
    steps:
      - expect: full_house not in profile.achievements
      - do: enlist(hound)
      - expect: full_house in profile.achievements

  sweet_dreams_counts_the_tranced:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_fight(0..sweet_dreams.quota + 1 giving drummer)
    steps:
      - act: tick
      - do: for more in 2..sweet_dreams.quota do trance(first(world.foe_side))
      - expect: sweet_dreams not in profile.achievements
      - do: trance(first(world.foe_side))
      - expect: sweet_dreams in profile.achievements
      - do: trance(first(world.foe_side))
      - expect: count(profile.achievements where it is sweet_dreams) == 1

  homebody_goes_home_laden:
    extends: on_stage
    scene:
      - stage_hero(knight)
      - |
        profile.runs = 1
        stage_castle()
        player.supplies = homebody.quota
    steps:
      - act: [go_home, leave_ring]
      - expect: homebody in profile.achievements

  an_achievement_is_earned_once:
    extends: on_stage
    scene: profile.achievements += homebody
    steps:
      - act: [choose_class knight, choose_deck deck_wilds]
      - expect: [not any(world.deeds where it is homebody), any(world.deeds where it is teetotal)]
