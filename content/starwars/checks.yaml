# A default, so that a mod's own check of this name takes its place.
defaults:
  checks:
    starts_dead:
      description: A fighter with no health either cannot be killed or falls to the first blow. A droid may wait for repair.
      of: [being, weapon, enemy, ally]
      that: self.max_health > 0 and (self.health > 0 or self is droid)
      stats: [health, max_health]
      warning: "{self} starts with no health, so it cannot fight or die as it should."
      hint: Give it a health above 0, and a max_health above 0 if it has one.
