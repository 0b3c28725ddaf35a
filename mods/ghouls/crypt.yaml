buildings:
  crypt:
    extends: spawner
    stats: {spawns: ghoul, spawn_count: 1..2, spawn_every: 2}
    loot: {cards: 1}
