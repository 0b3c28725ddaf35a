# What gold buys at the castle.
actions:
  purchase:
    abstract: true
    during: at_castle
    ends_choice: false
    tags: [trading]
    when: world.lap > 0

  fill_flask:
    extends: purchase
    name: Fill a flask
    description: You carry {player.bag.capacity} at most.
    sprite: health_potion
    label: "Fill a flask: {tuning.flask_price} gold"
    requires:
      room: {that: count(potions()) < actor.bag.capacity, reason: Your flasks are all full.}
      gold: {that: actor.gold >= tuning.flask_price, reason: "{short_of(tuning.flask_price)}"}
    do: |
      actor.gold -= tuning.flask_price
      gain_item(health_potion)

  upgrade:
    extends: purchase
    description: Raises a worn piece by {tuning.upgrade_grades} grades, and any that you find for its slot.
    sprite: icon_upgrade
    params: {item: worn() where it is not ring}
    requires:
      gold: {that: actor.gold >= upgrade_price(item), reason: "{short_of(upgrade_price(item))}"}
    do: |
      actor.gold -= upgrade_price(item)
      improve(item, 1)
      say "The smith improves your {item}."

  buy_card:
    extends: purchase
    name: Draft again
    description: Another card, one of three. Each costs more than the last.
    sprite: deck_roads
    label: "Draft again: {card_price()} gold"
    requires:
      room: {that: count(actor.hand) < actor.hand.capacity, reason: Your hand is full.}
      gold: {that: actor.gold >= card_price(), reason: "{short_of(card_price())}"}
    do: |
      actor.gold -= card_price()
      world.cards_bought += 1
      queue(card_draft)

tuning:
  flask_price: {value: 25, description: The gold to fill a flask.}
  upgrade_grades: {value: 2, description: The grades that an upgrade adds.}
  upgrade_price: {value: 40, description: The gold for a slot's first upgrade.}
  upgrade_price_rise: {value: 25, description: What each upgrade adds to the price of the next.}
  card_price: {value: 30, description: The gold for the first extra draft.}
  card_price_rise: {value: 10, description: What each extra draft adds to the price of the next.}

values:
  card_price:
    description: What one more draft costs.
    base: tuning.card_price + world.cards_bought * tuning.card_price_rise
    result: round(value)

functions:
  upgrade_price:
    description: What the next upgrade of a piece costs.
    params: {item: thing}
    value: tuning.upgrade_price + item.upgrades * tuning.upgrade_price_rise

  improve:
    description: Gives a piece so many upgrades.
    params: {item: thing, times: number}
    do: |
      item.grade += times * tuning.upgrade_grades
      item.upgrades += times

  short_of:
    description: Why the hero cannot pay.
    params: {price: number}
    value: '"You need {price - player.gold} more gold."'

stats:
  upgrades: {description: How many times it was upgraded., stored: true}
  cards_bought: {description: How many drafts the hero has paid for., stored: true}
