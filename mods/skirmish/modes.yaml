# The goals are those of the default map. Any other map keeps its own.
patch:
  modes.standard:
    description: Start with 100 health, and grow rich and experienced.
    patch:
      allies.hero.stats.health: 100
      maps.classic.goal: {set: {gold: 5000, experience: 406}}
  modes.survival:
    description: Start with 80 health, and last 25 laps. The shop sells you one potion a visit.
    patch:
      allies.hero.stats.health: 80
      maps.classic.goal: {set: {laps: 25}}
  modes.berserker:
    description: Start with 150 health, and slay a boss. The shop sells you one armour, helmet or shield a visit.
    patch:
      allies.hero.stats.health: 150
      maps.classic.goal: {set: {boss_kills: 1}}
  modes.confusing:
    description: Start with 120 health, and earn 800 experience. Each rare item also has the power of another.
    patch:
      allies.hero.stats.health: 120
      maps.classic.goal: {set: {experience: 800}}
