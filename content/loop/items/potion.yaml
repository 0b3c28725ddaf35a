items:
  health_potion:
    name: Health Potion
    description: Restores all health. Press H to drink one.
    stats: {sell_price: 10, buy_price: 30, endless_stock: true}
    loot: {shop_stock: 100%, slug_drops: 15%, zombie_drops: 20%, vampire_drops: 30%, card_scraps: 100%,
           doggie_drops: 50%, elan_drops: 100%}
    effects:
      pick_up: on entered here when mover == player do put(self, player.bag)

actions:
  quaff:
    abstract: true
    description: Drinks the oldest potion, which restores all health.
    sprite: health_potion
    requires:
      potion: {that: any(potions()), reason: You have no potion.}
      hurt: {that: actor.health < actor.max_health, reason: You are at full health.}
    summary: "{count(potions())} left"
    do: |
      say "{actor} drinks a potion."
      destroy(first(potions()))
      heal(actor, actor.max_health)

  drink: {extends: quaff, during: [walk, shop], ends_choice: false}
  use_potion: {extends: quaff, name: Potion, during: battle}

functions:
  potions:
    description: The potions in the bag, oldest first.
    value: player.bag where it is health_potion
