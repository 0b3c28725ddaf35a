# What `rondel sim` measures. With no clock, time is counted in actions, and here each action is a tick.
metrics:
  health: {type: gauge, value: player.health, better: higher}
  defeat: {type: ending, value: world.defeat}
  health_lost: {type: losses, stat: health, better: lower}

  damage_taken:
    type: sum
    event: wounded
    when: victim == player
    value: amount
    by: source
    better: lower

  damage_dealt:
    type: sum
    event: wounded
    when: source == player
    value: amount
    by: victim
    using: "[held(player)]"
