# The bots' tables know nothing of a mod's gear, cards and traits, so the bots try those on copies of the game.
patch:
  bots.sensible.trials:
    gear:
      action: wear
      unknown: "[item, rival_of(item)]"
      against: scrap
      clock: world.lap
      lasts: 2
      gains: riches()
      losses: safety()
    card:
      action: draft
      when: is_first_of_its_kind(card)
      unknown: "[card]"
      against: decline
      clock: world.lap
      lasts: 2
      gains: riches()
      losses: safety()
    site:
      action: place
      when: choosing(at_castle) and card is not spawner
      unknown: "[card]"
      score: site_worth(card, cell)
      copies: 0
    trait:
      action: learn
      unknown: "[option]"
      clock: world.lap
      lasts: 2
      gains: riches()
      losses: safety()

  # These two have made up their minds about lairs.
  bots.timid.trials.card.when: card is not spawner and is_first_of_its_kind(card)
  bots.reckless.trials.card.when: card is not spawner and is_first_of_its_kind(card)

functions:
  is_first_of_its_kind:
    description: Whether the bot has no such card yet. Any that beats taking nothing gets one place, and no more.
    params: {card: thing}
    value: not any((own_buildings() + player.hand) where it.kind == card.kind)

  riches:
    description: What a trial counts as gain. A lair earns about as much of it as its fights cost in safety.
    value: 4 * player.experience + player.gold

  safety:
    description: What a trial tries to keep. The last points of health count for most, so healing shows too.
    value: 160 * power(max(0, player.health), 0.5)
