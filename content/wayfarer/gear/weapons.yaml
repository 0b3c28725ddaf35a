# Each weapon has a plain blow, and one skill with a role. The tag `weapon_skill` keeps them on the keys 1 and 2.
patch:
  items.weapon.stats.attack_per_grade: 2
  items.sword: {description: Its skill is one great blow., actions: [slash, strike], loot: {shop_stock: 25%}}
  skills.slash: {sprite: sword, description: A plain blow., tags: {append: [weapon_skill]}}
  skills.strike: {sprite: icon_attack, stats: {bonus: 5, force: 180%, accuracy: 100%, pp: 2}, description: A great blow at one enemy., tags: {append: [weapon_skill]}}

  items.stake:
    description: +{percent(self.boost)} damage to the undead. Its skill marks an enemy, which then takes more.
    stats: {boost: 40%}
    loot: {shop_stock: 15%}
    effects:
      bane: modify edge of holder when target is undead to value + self.boost
  skills.stab: {sprite: stake, description: A plain blow., tags: {append: [weapon_skill]}, stats: {bonus: 4}}
  skills.garlic_stab:
    set: {extends: marking_skill, tags: [weapon_skill], name: Garlic Stab, sprite: marked, stats: {bonus: 4, force: 100%, pp: 2}}

  items.staff:
    description: Its skill hits every enemy. Each blow has a {percent(self.trance_chance)} chance to trance.
    stats: {trance_chance: 5%}
    actions: [jab, zap]
    loot: {shop_stock: 15%}
    effects: {trance_skill: {remove: true}}
  skills.jab: {sprite: staff, description: A plain blow., tags: {append: [weapon_skill]}, stats: {bonus: 4}}
  skills.zap:
    set: {extends: wide_blow, tags: [weapon_skill], sprite: intent_sweep, stats: {bonus: 2, force: 80%, pp: 2}}

items:
  hammer:
    extends: weapon
    tags: [own_overlay]
    description: Its skill stops an enemy in mid-move.
    stats: {sell_price: 50, buy_price: 150}
    actions: [pound, stagger]
    loot: {shop_stock: 15%}

  scythe:
    extends: weapon
    tags: [own_overlay]
    description: Its plain blow also cuts the other enemies for {percent(self.cut)}. Its skill finishes the wounded.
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
  pound: {extends: blow, tags: [weapon_skill], description: A plain blow., stats: {bonus: 4}}
  stagger: {extends: interrupt, tags: [weapon_skill], stats: {bonus: 4, force: 100%, pp: 2}}
  mow: {extends: blow, tags: [weapon_skill], description: A plain blow that cuts the others too., stats: {bonus: 3}}
  reap: {extends: blow, tags: [weapon_skill], description: Far stronger against an enemy that is hurt., stats: {bonus: 3, pp: 2}}
