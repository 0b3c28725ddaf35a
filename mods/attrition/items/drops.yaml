# One even draw takes the place of each enemy's table. Another mod's enemy keeps the table that it names.
patch:
  enemies.slug.stats: {drops: {remove: true}, drop_chance: 30%}
  enemies.zombie.stats: {drops: {remove: true}, drop_chance: 50%}
  enemies.vampire.stats: {drops: {remove: true}, drop_chance: 70%, extra_cards: 1}
  enemies.boss.stats: {drop_chance: 100%, extra_cards: 2}
  enemies.doggie.stats.drops: coin_drop
  enemies.elan_muske.stats.drops: {remove: true}

  allies.hero.effects:
    take_item: |
      on looted do
        let claim = loot_claim_on(defeated)
        if chance(if claim == none then defeated.drop_chance else claim.claimed_drop_chance) then find_basic_item()
      end
    take_cards: |
      on looted do
        let claim = loot_claim_on(defeated)
        for number in 1..(if claim == none then defeated.extra_cards else floor(claim.claimed_cards)) do
          for card in draw(cards) do put(create(card), self.hand)
        end
      end

  things.loot_claim.effects.note_drops: |
    on loot_claimed do
      self.claimed_drop_chance = victim.drop_chance
      self.claimed_cards = victim.extra_cards
    end

loot:
  coin_drop: {roll: each, entries: {doggie_coin: 100%}}

functions:
  basic_items:
    description: All that the shop may stock, so another mod's wares drop too.
    value: kinds(item) where odds(shop_stock, it) > 0

  find_basic_item:
    description: Gives the hero a basic item, each as likely as the next.
    do: |
      for prize in sample(basic_items(), 1) do
        say "Found: {prize}."
        gain_item(prize)
      end

stats:
  drop_chance: {name: Drops an item, description: Its chance to leave a basic item., type: chance, shown: true}
  extra_cards: {description: The cards that it leaves beyond the usual one., min: 0, shown: true}
  claimed_drop_chance: {description: The drop_chance of a fallen enemy., type: chance, stored: true}
  claimed_cards: {description: The extra_cards of a fallen enemy., stored: true}
