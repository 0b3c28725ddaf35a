patch:
  bots.sensible:
    description: Wears its best gear, keeps spares, builds defences, and hoards cards for their discards.
    rules:
      wear: {after: {append: [broke]}}
      build:
        when: card is defence and (world.quest == laps_quest or count(every(card.kind)) < tuning.bot_builds_of_each)
      sell: {when: count(player.bag where it.kind == item.kind) > tuning.bot_keeps_spares or item is doggie_coin}

  functions.best_blow:
    description: The hero's usual damage, away from any campfire.
    value: |
      let free = actions_of(player) where it is blow and it.pp == 0
      max(tuning.least_damage, plain_damage(player) + greatest(free giving it.bonus))

tuning:
  bot_builds_of_each: 3  # unless the goal is laps: further cards are worth more as discards
  bot_keeps_spares: 3
