# Each weapon has a plain blow, and one skill with a role.
patch:
  items.weapon.stats.attack_per_grade: 2
  items.sword: {description: One great blow., actions: [slash, strike], loot: {shop_stock: 25%}}
  skills.slash.description: A plain blow.
  skills.strike: {stats: {bonus: 5, force: 180%, accuracy: 100%, pp: 2}, description: A great blow at one enemy.}

  items.stake:
    description: +{percent(self.boost)} damage to the undead. It marks its prey.
    stats: {boost: 40%}
    loot: {shop_stock: 15%}
    effects:
      bane: modify edge of holder when target is undead to value + self.boost
  skills.stab: {description: A plain blow., stats: {bonus: 4}}
  skills.garlic_stab:
    set: {extends: marking_skill, name: Garlic Stab, sprite: stake, stats: {bonus: 4, force: 100%, pp: 2}}

  items.staff:
    description: Hits every enemy at once. Each blow has a {percent(self.trance_chance)} chance to trance.
    stats: {trance_chance: 5%}
    actions: [jab, zap]
    loot: {shop_stock: 15%}
    effects: {trance_skill: {remove: true}}
  skills.jab: {description: A plain blow., stats: {bonus: 4}}
  skills.zap:
    set: {extends: wide_blow, sprite: staff, stats: {bonus: 2, force: 80%, pp: 2}}

items:
  hammer:
    extends: weapon
    description: Stops an enemy in mid-move.
    stats: {sell_price: 50, buy_price: 150}
    actions: [pound, stagger]
    loot: {shop_stock: 15%}

  scythe:
    extends: weapon
    description: Its plain blow also cuts the other enemies for {percent(self.cut)}. It finishes the wounded.
    stats: {sell_price: 50, buy_price: 150, cut: 25%, damage_factor: 220%}
    actions: [mow, reap]
    loot: {shop_stock: 15%}
    effects:
      swathe: |
        on skill_landed of holder when used is mow do
          for other in world.foe_side - target do strike(holder, other, self.cut * skill_power(holder, used, other))
        end
      harvest: |
        modify blow_power of holder at multiply when used is reap and target.health < target.max_health
        to value * self.damage_factor

skills:
  pound: {extends: blow, description: A plain blow., stats: {bonus: 4}}
  stagger: {extends: interrupt, stats: {bonus: 4, force: 100%, pp: 2}}
  mow: {extends: blow, description: A plain blow that cuts the others too., stats: {bonus: 3}}
  reap: {extends: blow, description: Far stronger against an enemy that is hurt., stats: {bonus: 3, pp: 2}}
