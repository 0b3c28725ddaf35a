# The stats that many kinds share. A stat with one use is declared beside that use.
stats:
  health: {description: At 0 it dies., maximum: max_health, vital: true, min: 0, shown: true}
  attack: {description: The damage of a blow before skills and gear., shown: true}
  defence: {description: Taken off each blow that lands., shown: true}
  order: {name: Attack order, description: Higher acts earlier in a round., shown: true}
  gold: {description: What the hero can spend., stored: true, min: 0}
  experience: {description: All that the hero has earned., stored: true, min: 0}
  radius: {description: "How far it reaches, in tiles, in a straight line.", min: 0}
  healing: {description: The health that it restores., min: 0}
  damage: {description: The health that it takes away., min: 0}
  light: {description: How many tiles around it glow. For looks only., min: 0}
