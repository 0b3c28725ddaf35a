goals:
  rescue:
    text: Bring Leia and R2-D2 to Mon Mothma
    progress: count(every(leia) + every(r2d2) where it.cell == player.cell and any(here_with(it, mon_mothma)))
    target: 2
  duel:
    text: Defeat Vader
    progress: world.vaders_slain
    target: 1

stats:
  vaders_slain: {description: How many Vaders have died., stored: true}
  defeat:
    description: What has lost the game, unless it is won in the same moment.
    type: enum
    options: [luke_died, luke_turned, leia_died, r2d2_dismantled]
    stored: true

functions:
  judge:
    description: Ends the game if it is decided. A tie is a win.
    do: |
      if goal_met() then win()
      if world.defeat != none then lose()
