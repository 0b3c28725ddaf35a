scenarios:
  a_run_starts_at_the_camp_with_the_cards_of_its_deck:
    extends: on_stage
    scene: []
    steps:
      - act: [choose_class knight, choose_deck deck_wilds]
      - expect:
          - choosing(at_castle)
          - count(player.hand) == count(deck_wilds.first_cards)
          - not any(player.hand where it.kind not in deck_wilds.first_cards)
          - not any(world.offers + world.stock)

  supplies_unlock_a_class:
    extends: on_stage
    scene: profile.stores = mystic.unlock_cost - 1
    steps:
      - refuse: choose_class mystic
      - {refuse: unlock mystic, because: 1 more supplies}
      - do: profile.stores += 1
      - act: [unlock mystic, choose_class mystic, choose_deck deck_wilds]
      - expect: [player is mystic, sole(player.weapon) is staff, profile.stores == 0, mystic in profile.unlocks]

  supplies_unlock_a_deck_and_a_card:
    extends: on_stage
    scene: profile.stores = deck_graves.unlock_cost + obelisk.unlock_cost
    steps:
      - act: choose_class knight
      - refuse: choose_deck deck_graves
      - expect: obelisk not in deck_cards()
      - act: [unlock deck_graves, unlock obelisk, choose_deck deck_graves]
      - expect:
          - profile.stores == 0
          - obelisk in deck_cards()
          - bone_yard in deck_cards()
          - wolf_den not in deck_cards()

  the_roads_are_a_deck_of_their_own:
    extends: on_stage
    scene: profile.unlocks += deck_roads
    steps:
      - act: [choose_class knight, choose_deck deck_roads]
      - expect: [hideout in deck_cards(), bone_yard not in deck_cards()]

  a_first_run_brings_in_plots_at_their_lesson:
    extends: on_stage
    scene: |
      stage_hero(knight)
      world.lap = plot_lesson.from_lap - 2
      stage_home()
    steps:
      - act: tick
      - expect: not any(world.plots)
      - act: [decline, walk_on]
      - do: stage_home()
      - act: tick
      - expect: any(world.plots)

  a_first_run_brings_in_the_coin_and_going_home_at_their_lessons:
    extends: on_stage
    scene:
      - stage_hero(knight)
      - |
        stage_castle()
        player.gold = 1000
        world.lap = min(coin_lesson.from_lap, going_home_lesson.from_lap) - 1
    steps:
      - refuse: buy_coin
      - refuse: go_home
      - do: world.lap = max(coin_lesson.from_lap, going_home_lesson.from_lap)
      - act: [buy_coin, go_home]
      - expect: [choosing(leaving), player.coins == 1]
