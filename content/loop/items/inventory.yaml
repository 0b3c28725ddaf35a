actions:
  equip:
    description: Wears an item from the bag. What it replaces goes into the bag.
    tags: [trade]
    during: [walk, shop]
    ends_choice: false
    params: {item: actor.bag}
    when: slot_for(item) != none
    do: put(item, slot_for(item))

  unequip:
    description: Puts a worn item into the bag.
    tags: [trade]
    during: [walk, shop]
    ends_choice: false
    params: {item: worn()}
    do: put(item, actor.bag)

# What the oldest item or card is worth when a new one pushes it out.
tuning:
  scrap_item_gold: {value: 8, description: The gold for an item pushed out of a full bag.}
  scrap_item_experience: {value: 3, description: The experience for an item pushed out of a full bag.}
  scrap_card_gold: {value: 5, description: The gold for a card pushed out of a full hand.}
  scrap_card_experience: {value: 5, description: The experience for a card pushed out of a full hand.}

loot:
  card_scraps: {roll: each, description: What a card leaves when it is pushed out of a full hand.}

functions:
  gain_item:
    description: Puts a new item into the hero's bag.
    params: {prize: kind}
    do: put(create(prize), player.bag)

  slots:
    description: The hero's equipment slots.
    value: containers(player) where it.active

  worn:
    description: What the hero has equipped.
    value: (slots() where any(it)) giving first(it)

  slot_for:
    description: Where an item is worn, or none.
    params: {item: thing}
    value: first(slots() where accepts(it, item) by count(it))

  scrap_item:
    description: Pays for an item that a full bag has pushed out.
    params: {item: thing}
    do: |
      say "The bag is full: {item} is scrapped."
      emit earned(player, tuning.scrap_item_gold, tuning.scrap_item_experience)

  scrap_card:
    description: Pays for a card that a full hand has pushed out.
    params: {card: thing}
    do: |
      say "The hand is full: {card} is scrapped."
      emit earned(player, tuning.scrap_card_gold, tuning.scrap_card_experience)
      for prize in draw(card_scraps) do gain_item(prize)
