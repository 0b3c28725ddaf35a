game:
  player: player
  world: dungeon
  start: opening
  main: tick
  map: cellar

things:
  dungeon:
    description: What belongs to the whole game. Scripts call it `world`.
    stats: {tick: 0}

procedures:
  opening:
    description: Before the first move.
    steps:
      survey: survey()
      signals: send_signals()

  tick:
    description: One move of the player, and all that follows from it.
    steps:
      player: {choose: turn}
      count: world.tick += 1
      circuits: {when: world.unsettled, call: circuits}
      enemies: {when: any(every(enemy)), call: encounters}
      goal: if goal_met() then win()
      spawns: emit spawning(world.tick)
      timers: emit tick_ended()

  encounters:
    description: The enemies' part of a tick, which has one fight at most.
    steps:
      truce: world.fought = false
      first_fight: {when: challenger() != none, call: fight(challenger())}
      roamers: for foe in every(roamer) do emit roam(foe)
      mercenaries: move_mercenaries(every(mercenary))
      second_fight: {when: not world.fought and challenger() != none, call: fight(challenger())}

events:
  tick_ended: {description: The last thing in a tick. Timed statuses count it.}

stats:
  tick: {description: How many ticks have begun., stored: true}
