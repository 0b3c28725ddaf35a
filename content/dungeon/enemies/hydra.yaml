enemies:
  hydra:
    extends: wanderer
    description: A boss that wanders. {percent(self.regrowth)} of the blows at it heal it instead.
    tags: [boss]
    stats: {health: 8, attack: 4, regrowth: 50%}
    effects:
      regrow: instead of wounded when chance(self.regrowth) do self.health += amount

stats:
  regrowth: {description: The chance that a blow heals it., type: chance}
