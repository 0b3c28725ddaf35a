# Any building in the loot table `cards` can be drafted. One with `decks` is only in those.
things:
  deck: {abstract: true}

patch:
  allies.hero.containers.hand.capacity: 4
  allies.hero.effects: {remove: [scrap_item, scrap_card]}

procedures:
  card_draft:
    description: One of three cards, with a lair and something else among them.
    steps:
      deal: deal_cards()
      pick: {choose: new_card}
      clear: clear_offers()

actions:
  draft:
    name: Take
    description: Puts the card into your hand.
    during: new_card
    tags: [drafting]
    params: {card: world.offers}
    requires:
      room: {that: count(actor.hand) < actor.hand.capacity, reason: Your hand is full. Right-click a card in it to discard it.}
    do: put(card, actor.hand)

  decline:
    name: Take none
    description: The ring stays as it is.
    during: new_card
    tags: [drafting]

  reroll:
    description: Three other cards.
    sprite: icon_reroll
    during: new_card
    ends_choice: false
    tags: [trading]
    label: "Reroll: {tuning.reroll_price} gold"
    requires:
      gold: {that: actor.gold >= tuning.reroll_price, reason: "{short_of(tuning.reroll_price)}"}
    do: |
      actor.gold -= tuning.reroll_price
      deal_cards()

  discard:
    description: Throws a card away, to make room.
    during: new_card
    ends_choice: false
    params: {card: actor.hand}
    when: count(actor.hand) >= actor.hand.capacity
    do: destroy(card)

values:
  drafts_a_lap: {description: How many cards the castle gives., base: 1}

tuning:
  reroll_price: {value: 10, description: The gold for three other cards.}

functions:
  all_cards:
    description: The cards of every deck. A combination inherits its place in `cards`, but is never one.
    value: kinds(building) where it is not combination and odds(cards, it) > 0

  deck_cards:
    description: The cards that this run can draft.
    value: all_cards() where is_unlocked(it) and (not any(it.decks) or world.own_deck in it.decks or it == world.region.local_lair)

  first_hand:
    description: A deck's first cards. The region's own lair takes the place of the first.
    params: {chosen: kind}
    value: |
      let local = world.region.local_lair
      let usual = chosen.first_cards
      if local == none or local in usual then usual else [local] + (usual - first(usual))

  deal_cards:
    description: Offers new cards in place of those on offer.
    do: |
      let pool = deck_cards() - (world.offers giving it.kind)
      let sure = sample(pool where it is spawner, 1) + sample(pool where it is not spawner, 1)
      clear_offers()
      offer(shuffled(sure + sample(pool - sure, options_a_choice() - count(sure))))

stats:
  decks: {description: The decks that have this card. With none it is in all of them., type: list of kind}
  first_cards: {description: The hand that a deck starts with., type: list of kind}
  own_deck: {description: The deck of this run., type: kind, stored: true}
