patch:
  items.armour:
    description: More health.
    stats: {defence_bonus: 0, damage_factor: 100%, health_per_grade: 10}
    effects: {soften: {remove: true}}
  items.shield:
    description: Takes a little off every blow, so it is best against a crowd.
    stats: {defence_bonus: 1, defence_per_grade: 0.5}
    effects: {ward: {remove: true}}
  items.helmet.stats: {defence_bonus: 1, defence_per_grade: 0.5, health_per_grade: 3, attack_bonus: -1}

items:
  signet:
    extends: ring
    description: It has one more power than other finds.
    stats: {extra_affixes: 1}
    loot: {shop_stock: 40%}
    waive: [sells_above_cost]
