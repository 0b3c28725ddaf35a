items:
  gear:
    abstract: true
    effects:
      attack: modify attack of holder when self.attack_bonus != 0 to value + self.attack_bonus
      defence: modify defence of holder when self.defence_bonus != 0 to value + self.defence_bonus

  ring:
    abstract: true
    extends: gear

  armour:
    extends: gear
    description: Cuts each blow to {percent(self.damage_factor)}, before defence comes off.
    tags: [body_armour, protection]
    stats: {sell_price: 200, buy_price: 600, defence_bonus: 2, damage_factor: 50%}
    loot: {shop_stock: 50%, slug_drops: 1%, zombie_drops: 2%, vampire_drops: 5%, card_scraps: 5%,
           doggie_drops: 8%, elan_drops: 15%}
    effects:
      soften: modify damage_taken of holder at multiply to value * self.damage_factor

  shield:
    extends: gear
    description: Cuts a vampire's chance of a critical bite to {percent(self.bite_factor)} of what it was.
    tags: [guard, protection]
    stats: {sell_price: 150, buy_price: 450, defence_bonus: 1, bite_factor: 40%}
    loot: {shop_stock: 50%, slug_drops: 2%, zombie_drops: 5%, vampire_drops: 8%, card_scraps: 5%,
           doggie_drops: 8%, elan_drops: 12%}
    effects:
      ward:
        script: modify bite_chance of holder at multiply to value * self.bite_factor
        unique: ward

  helmet:
    extends: gear
    description: Safer, but it is hard to see what you are hitting.
    tags: [headgear, protection]
    stats: {sell_price: 150, buy_price: 450, defence_bonus: 3, attack_bonus: -3}
    loot: {shop_stock: 50%, slug_drops: 2%, zombie_drops: 5%, vampire_drops: 8%, card_scraps: 5%,
           doggie_drops: 8%, elan_drops: 12%}

stats:
  attack_bonus: {name: Attack, description: Added to the wearer's attack., shown: true}
  defence_bonus: {name: Defence, description: Added to the wearer's defence., shown: true}
  damage_factor: {description: Multiplies damage., min: 0, default: 1}
  bite_factor: {description: Multiplies the chance of a critical bite on the wearer., min: 0, default: 1}
