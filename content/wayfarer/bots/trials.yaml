# The bots' tables know nothing of a mod's gear, cards and traits, so the bots try those on copies of the game.
patch:
  bots.sensible.trials:
    gear:
      action: wear
      unknown: "[item, rival_of(item)]"
      instead: scrap
      clock: world.lap
      lasts: 2
      gains: riches()
      losses: safety()
    card:
      action: draft
      unknown: "[card]"
      instead: decline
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
  bots.timid.trials.card.when: card is not spawner
  bots.reckless.trials.card.when: card is not spawner

functions:
  riches:
    description: What a trial counts as gain. A lair earns about as much of it as its fights cost in safety.
    value: 4 * player.experience + player.gold

  safety:
    description: What a trial tries to keep. The last points of health count for most, so healing shows too.
    value: 160 * power(max(0, player.health), 0.5)
