maps:
  launch_pad:
    extends: meadow
    name: The Launch Pad
    description: Vampires, a rocket that burns what you build, and Elan Muske himself.
    art: {ground: ash_ground, path: ash_path, scenery: ash_scenery}
    goal: {elan: true}
    stats: {rares: [the_one_ring, anduril, tree_stump]}
    setup: supply([sword, barracks, campfire])
    legend:
      R: moon_rocket
      V: {vampire_castle: {spawn_every: 4, spawn_count: 1}}
      Z: {zombie_pit: {spawn_count: 1..2}}
    rows: |
      ...................
      .......##C##.......
      .......#...#.......
      ...#####...#####...
      ...#...........#...
      ..V#.....R.....#V..
      ...#...........#...
      ...#...........#...
      ...#####...#####...
      .......#.Z.#.......
      .......#####.......
      ...................

buildings:
  moon_rocket:
    description: >-
      Every lap a test firing burns the nearest of your defences and traps. Elan Muske comes out after lap
      {self.countdown}, with {percent(self.might)} of his usual health and attack.
    layer: 1
    stats: {countdown: 10, might: 190%, light: 3}
    effects:
      test_firing: |
        on lap_ended do
          for ruin in take(every(defence) + every(trap) by distance(it, self), 1) do
            say "The rocket's exhaust burns your {ruin}."
            emit burned(ruin)
          end
        end
      disembark: |
        on lap_ended when lap >= self.countdown and not any(every(elan_muske)) and not goal_met() do summon(elan_muske)
      fuel: on created of anyone when thing is elan_muske do resize(thing, self.might)

events:
  burned:
    description: A rocket's test firing destroys a building.
    params: {ruin: thing}
    do: destroy(ruin)

cues:
  burn:
    event: burned
    at: ruin
    sprite: campfire
    text: Burned!
    colour: "#e0822e"
    sound: :resources:sounds/explosion2.wav

goals:
  elan: {text: Defeat Elan Muske, progress: count(world.bosses_slain where it is elan_muske), target: 1}

stats:
  countdown: {description: The lap after which Elan Muske leaves his rocket., min: 1}
