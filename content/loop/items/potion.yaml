items:
  health_potion:
    name: Health Potion
    description: Restores {healing_in_words(self.healing)} health. Press H to drink one.
    stats: {sell_price: 10, buy_price: 30, endless_stock: true, healing: 1000000}
    loot: {shop_stock: 100%, slug_drops: 15%, zombie_drops: 20%, vampire_drops: 30%, card_scraps: 100%,
           doggie_drops: 50%, elan_drops: 100%}
    effects:
      pick_up: on entered here when mover == player do put(self, player.bag)

actions:
  quaff:
    abstract: true
    description: Drinks the oldest potion.
    sprite: health_potion
    requires:
      potion: {that: any(potions()), reason: You have no potion.}
      hurt: {that: actor.health < actor.max_health, reason: You are at full health.}
    summary: "{count(potions())} left"
    do: |
      say "{actor} drinks a potion."
      let amount = first(potions()).healing
      destroy(first(potions()))
      heal(actor, amount)

  drink: {extends: quaff, during: [walk, shop], ends_choice: false}
  use_potion: {extends: quaff, name: Potion, during: battle}

functions:
  potions:
    description: The potions in the bag, oldest first.
    value: player.bag where it is health_potion

  healing_in_words:
    description: '"30", or "all" for a million, which is more than anyone has.'
    params: {amount: number}
    value: if amount >= 1000000 then "all" else "{amount}"
