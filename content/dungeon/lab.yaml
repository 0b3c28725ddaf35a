# What `rondel sim` measures.
metrics:
  tick: {type: clock, value: world.tick}
  health: {type: gauge, value: player.health, better: higher}
  enemies: {type: gauge, description: How many are on the board., value: count(every(enemy))}

  damage_taken:
    type: sum
    event: wounded
    when: victim == player
    value: amount
    by: attacker
    using: player.bag
    better: lower

  damage_dealt:
    type: sum
    event: wounded
    when: attacker == player
    value: amount
    by: victim
    using: player.bag
