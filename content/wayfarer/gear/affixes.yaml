# An affix is a status on a piece of gear, so its effects are `of holder`. Its potency is rolled when the piece drops.
statuses:
  keen:
    extends: affix
    description: +{self.potency}% damage to an unhurt enemy.
    stats: {potency_roll: 25..45}
    effects:
      edge: modify damage_dealt of holder at multiply when target.health == target.max_health to value * boosted(status.potency)

  leeching:
    extends: affix
    description: Heals you for {self.potency}% of the damage that you deal.
    stats: {potency_roll: 6..12}
    effects:
      drain: on hit of holder do heal(holder, ceil(amount * status.potency / 100))

  thorny:
    extends: affix
    description: An enemy that hits you takes {self.potency}% of its own attack.
    stats: {potency_roll: 30..60}
    effects:
      prick: |
        on wounded of holder when source in world.foe_side do
          emit wounded(source, holder, ceil(source.attack * status.potency / 100))
        end

  gilded:
    extends: affix
    description: Fights pay {self.potency}% more gold.
    stats: {potency_roll: 15..30}
    effects:
      profit: modify gold_won of holder at multiply to value * boosted(status.potency)

functions:
  boosted:
    description: The factor for so many per cent more.
    params: {potency: number}
    value: 1 + potency / 100
