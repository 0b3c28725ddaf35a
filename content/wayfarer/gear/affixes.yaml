# An affix is a status on a piece of gear, so its effects are `of holder`. Its potency is rolled when the piece drops.
statuses:
  keen:
    extends: affix
    description: +{self.potency}% damage to an unhurt enemy.
    stats: {potency_roll: 25..45}
    effects:
      edge: modify edge of holder when target.health == target.max_health to value + status.potency / 100

  leeching:
    extends: affix
    description: Each enemy that you kill heals you by {self.potency}.
    stats: {potency_roll: 2..4}
    effects:
      drain: on death of anyone when killer == holder do heal(holder, status.potency)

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
      profit: modify gold_won of holder at multiply to value * (1 + status.potency / 100)
