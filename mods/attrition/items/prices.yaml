patch:
  items.sword.stats: &basic {buy_price: 100, sell_price: 100}
  items.stake.stats: *basic
  items.staff.stats: *basic
  items.armour.stats: *basic
  items.shield.stats: *basic
  items.helmet.stats: *basic
  items.health_potion.stats: *basic

  # Else selling and buying again would be a free repair. The last stage, so that a discard can leave it out.
  items.gear.effects.second_hand: |
    modify sell_price at floor when self.max_durability > 0 to floor(value * self.durability / self.max_durability)

  curves.shop_gap.step: 1
