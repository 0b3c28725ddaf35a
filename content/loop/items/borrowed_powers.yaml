# In confusing mode each rare item also bears another rare's power, as a status.
# A thing's own effects come before any status's, so the real ring is used up before a borrowed revival.
statuses:
  borrowed_power:
    abstract: true

  revival:
    extends: borrowed_power
    name: Power of The One Ring
    description: When its wearer dies, it restores {healing_in_words(the_one_ring.healing)} health and is gone.
    sprite: the_one_ring
    effects:
      revive: instead of death of holder do revive(holder, self)

  flame:
    extends: borrowed_power
    name: Power of Anduril
    description: Each of the wearer's blows deals {self.damage} more.
    sprite: anduril
    stats: {damage: 10}
    effects:
      burn: modify damage_dealt of holder to value + status.damage

  bark:
    extends: borrowed_power
    name: Power of the Tree Stump
    description: Gives {tree_stump.defence_bonus} defence, or {tree_stump.boss_defence} against a boss.
    sprite: tree_stump
    effects:
      defence: modify defence of holder to value + tree_stump.defence_bonus
      brace: |
        modify damage_taken of holder at reduce when attacker is boss
        to value - (tree_stump.boss_defence - tree_stump.defence_bonus)
      ward:
        script: modify bite_chance of holder at multiply to value * tree_stump.bite_factor
        unique: ward

functions:
  borrow_power:
    description: Gives a rare item the power of another, in place of any that it had borrowed.
    params: {item: thing}
    do: |
      let powers = (kinds(rare) giving it.power) where it != none and it != item.power
      for old in powers do remove old from item
      if any(powers) then apply pick(powers) to item

stats:
  power: {description: What another rare item can borrow from it in confusing mode., type: status}
