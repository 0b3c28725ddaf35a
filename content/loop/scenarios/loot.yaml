scenarios:
  drop_rates:
    extends: staged
    description: The chances of a sword, stake, staff, armour, shield, helmet and potion.
    steps:
      - do: let basics = [sword, stake, staff, armour, shield, helmet, health_potion]
      - expect:
          - '"{basics giving round(100 * odds(slug.drops, it))}" == "10, 8, 9, 1, 2, 2, 15"'
          - '"{basics giving round(100 * odds(zombie.drops, it))}" == "15, 12, 13, 2, 5, 5, 20"'
          - '"{basics giving round(100 * odds(vampire.drops, it))}" == "20, 16, 18, 5, 8, 8, 30"'
          - '"{basics giving round(100 * odds(doggie.drops, it))}" == "20, 10, 10, 8, 8, 8, 50"'
          - '"{basics giving round(100 * odds(elan_muske.drops, it))}" == "30, 25, 25, 15, 12, 12, 100"'
          - '"{basics giving round(100 * odds(card_scraps, it))}" == "40, 30, 35, 5, 5, 5, 100"'
          - '"{basics giving round(100 * odds(shop_stock, it))}" == "100, 60, 60, 50, 50, 50, 100"'

  loot_is_rolled_for_each_item:
    extends: staged
    description: One enemy can leave several items.
    rolls: {slug_drops: 9%}
    steps:
      - do: stage_foe(slug).health = 1
      - act: [tick, slap slug]
      - expect: '"{player.bag by it.sell_price}" == "Health Potion, Sword"'

  card_for_each_enemy:
    extends: staged
    description: Each enemy defeated leaves one card, the seven kinds equally likely.
    rolls: {accuracy: pass}
    steps:
      - do: |
          stage_gear(sword)
          for sort in [slug, slug] do stage_foe(sort)
      - act: [tick, heavy_slash slug, heavy_slash slug]
      - expect:
          - count(player.hand) == 2
          - count(kinds(building) where odds(cards, it) == 1 / 7) == 7

  doggie_leaves_a_coin:
    extends: staged
    description: Doggie always leaves a DoggieCoin.
    steps:
      - do: stage_foe(doggie).health = 1
      - act: [tick, slap doggie]
      - expect: '"{player.bag giving it.kind}" == "DoggieCoin"'

  rares_roll_apart:
    extends: staged
    description: After a won battle each rare that the map lists has its own roll of 1%.
    rolls: {rare_chance: [1%, 0.9%]}
    steps:
      - do: stage_foe(slug).health = 1
      - act: [tick, slap slug]
      - expect: '"{player.bag giving it.kind}" == "Anduril"'
      - do: stage_foe(slug).health = 1
      - act: [tick, slap slug]
      - expect: '"{player.bag giving it.kind}" == "Anduril, The One Ring, Anduril"'

  each_enemy_pays_what_it_shows:
    extends: staged
    description: Modifiers count, even one that applies to only one slug of two.
    patch:
      enemies.slug.stats.health: 1
      enemies.slug.effects.wise: modify experience_reward when self.seniority == 2 to value * 3
      things.realm.effects.rich: modify gold_reward of anyone to 50..50
      things.realm.effects.lucky: modify drops of anyone to doggie_drops
    steps:
      - do: [stage_foe(slug), stage_foe(slug)]
      - act: [tick, slap slug, slap slug]
      - expect:
          - player.experience == 3 + 1 and player.gold == 100 and count(player.bag where it is doggie_coin) == 2
          - not any(world.loot_claims)
