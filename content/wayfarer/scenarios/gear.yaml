scenarios:
  a_piece_that_is_worn_scraps_the_one_before:
    extends: on_stage
    scene:
      - stage_hero(knight)
      - find_gear(1)
    steps:
      - do: |
          clear_offers()
          offer([hammer])
          let price = scrap_price(first(player.weapon))
      - act: wear hammer
      - expect: [sole(player.weapon) is hammer, player.gold == price, choosing(walk)]

  a_piece_that_is_scrapped_pays_by_its_grade:
    extends: on_stage
    scene:
      - stage_hero(knight)
      - find_gear(1)
    steps:
      - do: |
          clear_offers()
          offer([hammer])
          first(world.offers).grade = 3
      - act: scrap hammer
      - expect: [sole(player.weapon) is sword, player.gold == tuning.scrap_gold + 3 * tuning.scrap_gold_per_grade]

  a_piece_drops_with_the_grade_of_the_lap_and_rolled_affixes:
    extends: on_stage
    scene:
      - stage_hero(knight)
      - |
        world.lap = 4
        find_gear(2)
    steps:
      - do: let piece = first(world.offers)
      - expect:
          - piece.grade == 1 + floor(4 * tuning.grades_a_lap)
          - count(affixes_of(piece)) == 2 + piece.extra_affixes

  a_signet_has_one_affix_more_up_to_the_most:
    extends: on_stage
    scene: |
      stage_hero(knight)
      let plain = create(signet)
      let rich = create(signet)
    steps:
      - do: |
          forge(plain, 1, 1)
          forge(rich, 1, tuning.most_affixes)
      - expect:
          - count(affixes_of(plain)) == 1 + signet.extra_affixes
          - count(affixes_of(rich)) == tuning.most_affixes

  the_last_two_finds_do_not_drop_again:
    extends: on_stage
    scene:
      - stage_hero(knight)
      - for find in 1..3 do find_gear(1)
    steps:
      - {play: random, times: 3}
      - expect: count(distinct(world.past_finds)) == 3

  each_grade_of_armour_and_shield_gives_more:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_gear(armour)
      stage_gear(shield)
      let health = player.max_health
      let defence = player.defence
    steps:
      - do: |
          first(player.armour).grade += 10
          first(player.shield).grade += 10
      - expect:
          - player.max_health == health + 10 * armour.health_per_grade
          - player.defence == defence + 10 * shield.defence_per_grade

  a_flask_heals_a_share_of_health_and_three_is_the_most:
    extends: on_stage
    scene: |
      stage_hero(knight)
      for flask in 0..player.bag.capacity do gain_flask()
      player.health = 1
    steps:
      - act: drink
      - expect:
          - player.health == 1 + round(player.max_health * tuning.flask_share)
          - count(potions()) == player.bag.capacity - 1
