items:
  weapon:
    abstract: true
    extends: gear

  sword:
    extends: weapon
    description: Reliable, with a sweep that reaches every foe.
    stats: {sell_price: 50, buy_price: 150}
    actions: [slash, strike, heavy_slash]
    loot: {shop_stock: 100%, slug_drops: 10%, zombie_drops: 15%, vampire_drops: 20%, card_scraps: 40%,
           doggie_drops: 20%, elan_drops: 30%}

  stake:
    extends: weapon
    tags: [own_overlay]
    description: Made for vampires.
    stats: {sell_price: 60, buy_price: 180}
    actions: [stab, garlic_stab]
    loot: {shop_stock: 60%, slug_drops: 8%, zombie_drops: 12%, vampire_drops: 16%, card_scraps: 30%,
           doggie_drops: 10%, elan_drops: 25%}

  staff:
    extends: weapon
    tags: [own_overlay]
    description: A tranced enemy fights for you for {tuning.trance_rounds} rounds. Bosses are immune.
    stats: {sell_price: 50, buy_price: 150, trance_chance: 20%}
    actions: [jab, zap, trance]
    loot: {shop_stock: 60%, slug_drops: 9%, zombie_drops: 13%, vampire_drops: 18%, card_scraps: 35%,
           doggie_drops: 10%, elan_drops: 25%}
    effects:
      trance_on_hit: on hit of holder when can_trance(target) and chance(self.trance_chance) do trance(target)
      trance_skill: on skill_landed of holder when used is trance do trance(target)

skills:
  slash: {extends: blow, stats: {bonus: 5}}
  strike: {extends: blow, stats: {bonus: 8, accuracy: 70%, pp: 5}}
  heavy_slash:
    extends: blow
    name: Heavy Slash
    description: Attack +{self.bonus} against every foe
    tags: [sweeping]
    stats: {bonus: 7, accuracy: 50%, pp: 3}
    summary: "{skill_damage(actor, action, target)} to all, {skill_odds(action)}"
    do: use_skill(actor, action, targets(actor))

  stab: {extends: blow, stats: {bonus: 2}}
  garlic_stab:
    extends: blow
    name: Garlic Stab
    description: Attack +{self.bonus}, or +{self.prey_bonus} against a vampire
    stats: {bonus: 3, prey: vampire, prey_bonus: 9, accuracy: 80%, pp: 7}

  jab: {extends: blow, stats: {bonus: 1}}
  zap: {extends: blow, stats: {bonus: 6, accuracy: 70%, pp: 8}}
  trance:
    extends: blow
    description: Trances an enemy
    tags: [harmless]
    stats: {accuracy: 30%, pp: 5}
    summary: "{skill_odds(action)}"
    requires:
      not_immune: {that: can_trance(target), reason: "{target} cannot be tranced."}
