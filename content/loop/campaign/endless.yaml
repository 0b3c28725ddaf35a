maps:
  endless:
    name: The Endless Ring
    description: A new road for every seed, and enemies that never stop growing.
    art: {ground: night_ground, path: night_path, scenery: night_scenery}
    width: 19
    height: 12
    random_path: 72
    stats: {rares: [the_one_ring, anduril, tree_stump]}
    setup: |
      spawn(castle, first(path()))
      spawn(rift, pick(open_ground()))
      supply([sword])

buildings:
  rift:
    description: >-
      Each lap makes new enemies {percent(self.growth)} stronger than the last did. Every
      {laps_in_words(self.spawn_every)} it opens a pit or a vampire castle beside the path.
    layer: 1
    stats: {growth: 6%, spawn_every: 3, lairs: [zombie_pit, zombie_pit, vampire_castle], light: 2}
    effects:
      empower: |
        on created of anyone when thing is enemy and world.lap > 0 do resize(thing, power(1 + self.growth, world.lap))
      dig: |
        on lap_ended when lap mod self.spawn_every == 0 do
          for site in sample(open_ground() where any(neighbours(it) where it.on_path), 1) do
            let lair = spawn(pick(self.lairs), site)
            say "The rift opens a {lair}."
          end
        end

functions:
  open_ground:
    description: The cells off the path with nothing on them.
    value: cells() where not it.on_path and not any(it.things)

stats:
  lairs: {description: A rift opens one of these at even odds., type: list of kind}
