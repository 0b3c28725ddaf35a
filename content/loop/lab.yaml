# What `rondel sim` measures. A metric whose names a mod has removed is left out of that mod's reports.
metrics:
  lap: {type: clock, description: The laps finished., value: world.lap}
  health: {type: gauge, value: player.health, better: higher}
  level: {type: gauge, value: player.level, better: higher}
  gold: {type: gauge, value: player.gold, better: higher}
  round_limit: {type: stalemate, event: battle_called_off}

  damage_taken:
    type: sum
    event: wounded
    when: victim == player
    value: amount
    by: source
    using: (containers(player) where it.active and any(it)) giving first(it)
    better: lower

  damage_dealt:
    type: sum
    event: wounded
    when: source == player
    value: amount
    by: victim
    using: player.weapon

  gold_gained: {type: gains, stat: gold, better: higher}

# These yield to a mod's own metrics of the same ids.
defaults:
  metrics:
    damage_by_skill: {type: sum, event: wounded, when: source == player, value: amount, by: acting(player)}
    damage_by_ally: {type: sum, event: wounded, when: victim is enemy and source != player, value: amount, by: source}
    gold_spent: {type: losses, stat: gold}

balance:
  novice_wins_about_half:
    description: Someone who skips half the game's tools should have an even chance.
    bot: novice
    min: 40%
    max: 60%

  care_pays:
    description: Careful play should hardly ever lose.
    bot: sensible
    min: 90%
    runs: 40
