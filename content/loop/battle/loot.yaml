# Items and cards join these tables through their own `loot` key.
loot:
  slug_drops: {roll: each}
  zombie_drops: {roll: each}
  vampire_drops: {roll: each}
  doggie_drops: {roll: each}
  elan_drops: {roll: each}
  cards: {roll: one, description: One for each enemy defeated.}

tuning:
  most_cards_per_battle: {value: 100, description: The most cards that one battle deals.}

events:
  looted:
    description: After a won battle, once for each enemy defeated.
    params: {victor: thing, defeated: kind}
    do: |
      let claim = loot_claim_on(defeated)
      let gold = roll(if claim == none then defeated.gold_reward else claim.claimed_gold)
      let table = if claim == none then defeated.drops else claim.claimed_drops
      let found = if table == none then [] else draw(table)
      say if any(found) then "{defeated} leaves {gold} gold, {found}." else "{defeated} leaves {gold} gold."
      emit earned(victor, gold, if claim == none then defeated.experience_reward else claim.claimed_experience)
      for prize in found do gain_item(prize)

  rare_found:
    description: The hero has found a rare item, which is now in the bag.
    params: {item: thing}

functions:
  pay_loot:
    description: Pays for every enemy defeated, deals the cards, then rolls for each rare item that the map lists.
    do: |
      for defeated in world.slain do
        emit looted(player, defeated)
        for paid in take(loot_claims_on(defeated), 1) do destroy(paid)
      end
      for defeated in take(world.slain, tuning.most_cards_per_battle) do
        for card in draw(cards) do put(create(card), player.hand)
      end
      for prize in world.rares where chance(it.rare_chance) do find_rare(prize)

  find_rare:
    description: Gives the hero a rare item.
    params: {prize: kind}
    do: |
      say "A rare find: {prize}!"
      gain_item(prize)
      for item in take(player.bag where it.kind == prize, 1) do emit rare_found(item)

stats:
  slain: {description: The enemies defeated in this battle., type: list of kind, stored: true}
  rares: {description: The rare items that can drop on this map., type: list of kind}
