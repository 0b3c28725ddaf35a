# Attrition counts health and experience on a larger scale.
only_with: attrition
patch:
  enemies.ghoul.stats: {health: 60, experience_reward: 250, drop_chance: 50%, drops: {remove: true}}
