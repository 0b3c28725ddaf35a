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
    effects:
      goal: on acted of anyone when chosen is takes_no_time and goal_met() do win()
      new_lock: |
        on created of anyone when thing is door or thing is key or thing is sun_stone do world.sealed_keys_known = false
      ways_pushed: on pushed of anyone do world.sealed_keys_known = false
      ways_blasted: on exploded of anyone do world.sealed_keys_known = false

procedures:
  opening:
    description: Before the first move.
    steps:
      survey: survey()
      signals: send_signals()
      keys: {when: sealed_keys_in_doubt(), do: find_sealed_keys()}

  tick:
    description: One move of the player, and all that follows from it.
    steps:
      player: {choose: turn}
      count: world.tick += 1
      circuits: {when: world.unsettled, call: circuits}
      enemies: {when: any(every(enemy)), call: encounters}
      keys: {when: sealed_keys_in_doubt(), do: find_sealed_keys()}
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
