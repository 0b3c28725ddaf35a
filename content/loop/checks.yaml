checks:
  sells_above_cost:
    description: Buying such an item and selling it back would make gold without end.
    of: item
    when: self.buy_price > 0 or odds(shop_stock, self) > 0
    that: self.sell_price <= self.buy_price
    stats: [sell_price, buy_price]
    warning: "{self} sells for {self.sell_price} gold, and costs only {self.buy_price}."
    hint: Lower its sell_price or raise its buy_price.

  fits_no_slot:
    description: Gear works only when it is worn, and a slot takes it by its tag.
    of: gear
    that: self is weapon or self is headgear or self is body_armour or self is guard or self is ring
    warning: "{self} fits none of the hero's slots."
    hint: Extend weapon or ring, or give it one of the tags headgear, body_armour and guard.

# A default, so that a mod's own check of this name takes its place.
defaults:
  checks:
    starts_dead:
      description: A fighter with no health either cannot be killed or falls to the first blow.
      of: [enemy, ally]
      that: self.health > 0 and self.max_health > 0
      stats: [health, max_health]
      warning: "{self} starts with no health, so it cannot fight or die as it should."
      hint: Give it a health above 0, and a max_health above 0 if it has one.
