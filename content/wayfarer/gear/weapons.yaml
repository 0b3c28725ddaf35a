# Each weapon has a plain blow, and one skill with a role.
patch:
  items.weapon.stats.attack_per_grade: 2
  items.sword: {description: One great blow., actions: [slash, strike], loot: {shop_stock: 35%}}
  skills.strike: {stats: {bonus: 5, force: 180%, accuracy: 100%, pp: 2}, description: A great blow at one enemy.}
  skills.slash.description: A plain blow.
  items.stake.loot.shop_stock: 0%
  items.staff.loot.shop_stock: 0%
