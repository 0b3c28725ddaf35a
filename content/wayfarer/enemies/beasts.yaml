patch:
  enemies.slug:
    description: Crawls onto the road unasked, and pays next to nothing.
    stats: {attack: 4, gold_reward: 2}

enemies:
  boar:
    extends: monster
    description: Paws the ground, then charges. Stop it or parry it.
    stats: {health: 32, attack: 8, order: 4, experience_reward: 4, gold_reward: 4}
    actions: [paw_the_ground, charge]

  wolf:
    extends: monster
    description: +{self.pack_bonus} attack for each other wolf. Thin the pack.
    stats: {health: 14, attack: 5, order: 5, pack_bonus: 2, experience_reward: 2, gold_reward: 2}
    effects:
      pack: modify attack when self in world.foe_side to value + self.pack_bonus * count((world.foe_side - self) where it is wolf)

actions:
  paw_the_ground: {extends: wind_up, name: Paws}
  charge: {extends: assault, stats: {force: 350%}}

stats:
  pack_bonus: {description: The attack that each other of its kind adds.}
