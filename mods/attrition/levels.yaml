# A level adds nothing to the hero. It only raises the experience that a discarded card can give.
patch:
  tuning.attack_per_level: 0
  tuning.health_per_level: 0
  tuning.level_cost_factor: 20
  # Discards make experience grow by itself, so it must stop before it outgrows a number. No hero meets the top level.
  stats.experience.max: 1e12
  tuning.top_level: 100
