scenarios:
  the_castle_heals_and_drafts_and_waits:
    extends: on_stage
    scene: |
      stage_hero(knight)
      stage_region(mire_country)
      player.health = 1
      enlist(soldier)
      stage_weaken(player.party)
      stage_home()
    steps:
      - act: tick
      - expect:
          - player.health == 1 + round(player.max_health * mire_country.rest_share)
          - not any(hurt(player.party))
          - count(world.offers) == tuning.options_a_choice
      - act: decline
      - expect: [choosing(at_castle), not any(player.hand)]
      - act: walk_on
      - expect: [choosing(walk), any(every(slug))]

  a_draft_has_a_lair_and_something_else_from_the_deck:
    extends: on_stage
    scene:
      - stage_hero(knight)
      - queue(card_draft)
    steps:
      - expect:
          - any(world.offers where it is spawner)
          - any(world.offers where it is not spawner)
          - wolf_den in deck_cards()
          - hideout not in deck_cards()
          - beacon not in deck_cards()
      - do: |
          clear_offers()
          offer([tower, trap])
      - act: draft tower
      - expect: [sole(player.hand) is tower, not any(world.offers)]

  a_full_hand_must_discard_before_it_drafts:
    extends: on_stage
    scene:
      - stage_hero(knight)
      - |
        stage_many(trap, player.hand.capacity, player.hand)
        queue(card_draft)
    steps:
      - do: |
          clear_offers()
          offer([tower])
      - {refuse: draft tower, because: hand is full}
      - act: [discard trap, draft tower]
      - expect: [count(player.hand) == player.hand.capacity, last(player.hand) is tower]

  a_reroll_deals_other_cards:
    extends: on_stage
    scene:
      - stage_hero(knight)
      - |
        player.gold = tuning.reroll_price
        queue(card_draft)
    steps:
      - do: let before = world.offers giving it.kind
      - act: reroll
      - expect: [player.gold == 0, count(world.offers where it.kind not in before) == tuning.options_a_choice]
      - {refuse: reroll, because: more gold}

  gold_fills_a_flask:
    extends: on_stage
    scene:
      - stage_hero(knight)
      - |
        stage_castle()
        for flask in 2..player.bag.capacity do gain_flask()
        player.gold = 2 * tuning.flask_price
    steps:
      - act: fill_flask
      - expect: [count(potions()) == player.bag.capacity, player.gold == tuning.flask_price]
      - {refuse: fill_flask, because: all full}

  each_upgrade_raises_the_grade_and_costs_more:
    extends: on_stage
    scene:
      - stage_hero(knight)
      - |
        stage_castle()
        player.gold = 2 * tuning.upgrade_price + tuning.upgrade_price_rise
        let before = player.attack
    steps:
      - act: [upgrade sword, upgrade sword]
      - expect: [player.gold == 0, player.attack == before + 2 * tuning.upgrade_grades * sword.attack_per_grade]
      - {refuse: upgrade sword, because: more gold}

  each_bought_draft_costs_more:
    extends: on_stage
    scene:
      - stage_hero(knight)
      - |
        stage_castle()
        player.gold = tuning.card_price
    steps:
      - act: buy_card
      - expect: [choosing(new_card), player.gold == 0]
      - act: decline
      - expect: [choosing(at_castle), card_price() == tuning.card_price + tuning.card_price_rise]

  a_coin_is_bought_and_sold_at_the_price_of_the_lap:
    extends: on_stage
    scene:
      - stage_hero(knight)
      - |
        profile.runs = 1
        stage_castle()
        player.gold = world.coin_price
        let before = world.coin_price
    steps:
      - act: buy_coin
      - expect: [player.gold == 0, player.coins == 1]
      - do: drift_coin_price()
      - act: sell_coin
      - expect:
          - player.gold == floor((before + greatest(tuning.coin_swing)) * (1 - tuning.coin_commission))
          - player.coins == 0
      - refuse: sell_coin

  going_home_asks_first_and_keeps_all_supplies:
    extends: on_stage
    scene:
      - stage_hero(knight)
      - |
        profile.runs = 1
        stage_castle()
        player.supplies = 50
    steps:
      - act: [go_home, stay]
      - expect: choosing(at_castle)
      - act: [go_home, leave_ring]
      - expect: [has_lost(), profile.stores == 50, profile.runs == 2]

  dying_keeps_a_part_of_the_supplies:
    extends: on_stage
    scene: |
      stage_hero(knight)
      player.supplies = 50
      player.health = 1
      stage_fight([droplet])
    steps:
      - act: [tick, slash droplet]
      - expect: [has_lost(), profile.stores == floor(50 * tuning.kept_on_death), world.slayer == droplet]

  a_find_has_the_upgrades_of_its_slot:
    extends: on_stage
    scene:
      - stage_hero(knight)
      - |
        stage_castle()
        player.gold = tuning.upgrade_price
        let found = create(hammer)
    steps:
      - act: upgrade sword
      - do: forge(found, 1, 0)
      - expect: [found.grade == 1 + tuning.upgrade_grades, upgrade_price(found) == upgrade_price(first(player.weapon))]

  a_regions_own_lair_leads_the_first_hand_and_joins_the_deck:
    extends: on_stage
    scene: stage_hero(knight)
    steps:
      - do: |
          world.region = mire_country
          world.own_deck = deck_wilds
      - expect:
          - first(first_hand(deck_wilds)) == bone_yard and count(first_hand(deck_wilds)) == 3
          - count(distinct(first_hand(deck_graves))) == 3
          - bone_yard in deck_cards()
