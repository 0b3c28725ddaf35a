patch:
  items.helmet.stats: {defence_bonus: 5, attack_bonus: -5}

  items.shield:
    description: Cuts each blow to {percent(self.damage_factor)}. Only blocking a vampire's critical bite wears it.
    stats: {damage_factor: 75%, defence_bonus: {remove: true}, block_chance: 60%, durability: 5, bite_factor: 100%}
    effects:
      deflect: modify damage_taken of holder at multiply to value * self.damage_factor

  items.tree_stump:
    stats: {block_chance: 60%, durability: 5, bite_factor: 100%}

  statuses.bark.effects:
    block: instead of savaged of holder when chance(tree_stump.block_chance) do emit blocked(holder, self)

  items.gear.effects.block: |
    instead of savaged of holder when self.block_chance > 0 and chance(self.block_chance) do
      emit blocked(holder, self)
    end

events:
  blocked:
    description: A shield stops a critical bite outright.
    params: {bearer: thing, item: thing}
    do: |
      say "{item} blocks a critical bite."
      wear_down([item])

stats:
  block_chance: {name: Blocks critical bites, description: Its chance to stop one outright., type: chance, shown: true}
