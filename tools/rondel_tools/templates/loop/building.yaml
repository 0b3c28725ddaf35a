# A building is also its own card. Its `loot` is its weight among the cards that a battle deals.
buildings:
  ${id}_toll:
    name: Toll Gate
    description: Goes on the path. Pays {self.gold_reward} gold each time that you pass.
    sprite: barracks
    layer: 1
    stats: {site: on_path, gold_reward: 5..10}
    loot: {cards: 1}
    effects:
      pay: on entered here when mover == player do emit earned(player, roll(self.gold_reward), 0)

scenarios:
  ${id}_works:
    description: The gate pays when the hero passes.
    extends: staged
    scene: |
      stage_clear()
      put(create(${id}_toll), player.hand)
    steps:
      - act: place ${id}_toll 2,1
      - act: tick
      - expect: player.gold in ${id}_toll.gold_reward
