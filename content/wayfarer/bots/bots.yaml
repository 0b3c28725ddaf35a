# These replace The Loop's bots. What they think things are worth is in the files beside this one.
patch:
  bots.novice: {remove: true}
  bots.hoarder: {remove: true}

  bots.autopilot:
    set:
      description: Fights battles. It weighs what each skill saves against what its PP is worth later in the lap.
      rules:
        drink_in_battle: {action: use_potion, when: must_drink()}
        fight:
          action: blow
          when: action is not sweeping or target == first(world.foe_side)
          score: move_worth(action, target) - pp_worth(action)

  bots.sensible:
    set:
      extends: autopilot
      description: Builds as much danger as it expects to survive, and its defences where the fights are.
      rules:
        set_out: {action: [choose_class, choose_deck], score: roll(1..1000)}
        make_room: {action: discard, score: -card_appeal(card)}
        take_lair: {action: draft, when: card is spawner and wants_lair(card), score: card_appeal(card) + roll(0..20) / 10}
        take_card: {action: draft, when: card is not spawner, score: card_appeal(card) + roll(0..20) / 10}
        take_none: {action: decline}
        learn: {action: learn, score: trait_appeal(option)}
        wear: {action: wear, when: is_better(item)}
        scrap: {action: scrap}
        build_lair:
          action: place
          when: choosing(at_castle) and card is spawner and is_time_for_lairs() and can_face(card, haunt_for(card, cell))
          score: lair_site_worth(card, cell)
        build:
          action: place
          when: choosing(at_castle) and card is not spawner and site_worth(card, cell) > 0
          score: site_worth(card, cell)
        sell_coin: {action: sell_coin, when: should_sell_coin()}
        buy_off: {action: buy_off, when: not is_foiled(scheme) and tuning.bot_worry * plot_harm(scheme) + foil_prize() > bribe()}
        fill_flask: {action: fill_flask, when: count(potions()) < flasks_wanted()}
        buy_coin: {action: buy_coin, when: wants_coins() and 100 * diamond_hands.boost / world.coin_price > 1.5 * best_buy()}
        upgrade:
          action: upgrade
          when: upgrade_worth(item) >= best_buy() * 70% or is_boss_lap()
          score: upgrade_worth(item)
        buy_card: {action: buy_card, when: card_gold_worth() >= best_buy() * 70%}
        drink: {action: drink, when: should_drink_now()}
        go_on: {action: [tick, walk_on]}

  bots:
    append:
      novice:
        extends: sensible
        description: Follows the hints. It judges moves roughly and saves no PP, picks traits by school and whim, never bribes, and buys only the two cheapest drafts.
        rules:
          fight: {score: "move_worth(action, target) * roll(50..150)"}
          learn: {score: roll(1..100) + 40 * learnt_in(option.school)}
          buy_off: {remove: true}
          buy_card: {when: world.cards_bought < 2}

  functions.site_worth:
    set:
      description: How good a tile is for a card that is no lair. At 0 the card stays in the hand.
      params: {card: thing, cell: cell}
      value: |
        let usual = if card.site == on_path then road_site_worth(card, cell) else cover_worth(card, cell)
        usual + site_bonus(card, cell)

bots:
  timid:
    extends: sensible
    description: As sensible, but it never takes or builds a lair.
    rules:
      take_lair: {remove: true}
      build_lair: {remove: true}

  reckless:
    extends: sensible
    description: As sensible, but it takes and builds every lair.
    rules:
      take_lair: {when: card is spawner}
      build_lair: {when: choosing(at_castle) and card is spawner}
