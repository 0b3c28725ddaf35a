items:
  rare:
    abstract: true
    extends: gear
    stats: {sell_price: 400, rare_chance: 1%}

  the_one_ring:
    extends: rare
    name: The One Ring
    description: When its wearer dies, it restores {healing_in_words(self.healing)} health and is gone.
    tags: [ring]
    stats: {power: revival, healing: 1000000}
    effects:
      revive: instead of death of holder do revive(holder, self)

  anduril:
    extends: rare
    description: A flaming sword, and the bane of bosses.
    tags: [weapon, own_overlay]
    stats: {power: flame}
    actions: [swing, bad_boy, space_ex]

  tree_stump:
    extends: rare
    name: Tree Stump
    description: A shield that gives {self.boss_defence} defence in all against a boss, and wards off critical bites.
    tags: [guard]
    stats: {power: bark, defence_bonus: 3, boss_defence: 9, bite_factor: 40%}
    effects:
      brace: |
        modify damage_taken of holder at reduce when attacker is boss
        to value - (self.boss_defence - self.defence_bonus)
      ward:
        script: modify bite_chance of holder at multiply to value * self.bite_factor
        unique: ward

skills:
  swing: {extends: blow, stats: {bonus: 10}}
  bad_boy:
    extends: blow
    name: Bad Boy
    description: Attack +{self.bonus}, or +{self.prey_bonus} against Doggie
    stats: {bonus: 11, prey: doggie, prey_bonus: 30, accuracy: 80%, pp: 10}
  space_ex:
    extends: blow
    name: Space Ex
    description: Attack +{self.bonus}, or +{self.prey_bonus} against Elan Muske
    stats: {bonus: 11, prey: elan_muske, prey_bonus: 30, accuracy: 80%, pp: 10}

functions:
  revive:
    description: Brings the wearer back, and uses the item up. Any item but the ring and its borrowers heals fully.
    params: {wearer: thing, item: thing}
    do: |
      say "{item} brings {wearer} back, and crumbles."
      let amount = if item is revival then the_one_ring.healing else wearer.max_health
      if item is the_one_ring then amount = item.healing
      destroy(item)
      heal(wearer, amount)
      if wearer.health <= 0 then kill(wearer)

stats:
  rare_chance: {description: Its chance to drop after a won battle on a map that lists it., type: chance}
  boss_defence: {description: Its defence against a boss; this replaces the usual.}
