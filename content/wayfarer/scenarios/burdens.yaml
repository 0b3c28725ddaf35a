scenarios:
  # One patch for all of them, so the rules load again only once.
  under_burdens:
    abstract: true
    extends: on_stage
    patch: {settings.haste: true, settings.drought: true, settings.fog: true, settings.squatters: true, settings.blinkers: true}

  haste_brings_the_boss_a_lap_sooner:
    extends: under_burdens
    scene: |
      stage_hero(knight)
      world.lap = cider_country.last_lap - 3
      stage_home()
    steps:
      - act: tick
      - expect: any(every(boss))

  drought_halves_the_rest_at_the_castle:
    extends: under_burdens
    scene: |
      stage_hero(knight)
      player.health = 1
      stage_home()
    steps:
      - act: tick
      - expect: player.health == 1 + round(player.max_health * cider_country.rest_share / 2)

  fog_hides_a_move_until_the_enemy_is_hurt:
    extends: under_burdens
    scene: |
      stage_hero(knight)
      stage_fight([boar, wolf])
    steps:
      - act: [tick, slash boar]
      - expect: [is_readable(first_of(boar)), not is_readable(first_of(wolf))]

  squatters_join_the_biggest_fight_and_pay_nothing:
    extends: under_burdens
    scene: |
      stage_hero(knight)
      stage_build(wolf_den, 4, 0)
      stage_build(outpost, 14, 0)
      stage_build(boar_wallow, 15, 0)
      stage_home()
    steps:
      - act: tick
      - expect: [first_of(enforcer).cell == first_of(boar).cell, first_of(enforcer).experience_reward == 0]

  blinkers_take_one_option_away:
    extends: under_burdens
    scene:
      - stage_hero(knight)
      - queue(card_draft)
    steps:
      - expect: count(world.offers) == tuning.options_a_choice - 1

  a_win_under_burdens_brings_more_supplies_and_earns_beast_of_burden:
    extends: under_burdens
    scene: |
      stage_hero(knight)
      player.supplies = 50
    steps:
      - do: win()
      - expect:
          - world.burdens == 5
          - profile.stores == floor(50 * (1 + 5 * tuning.supplies_per_burden))
          - beast_of_burden in profile.achievements
