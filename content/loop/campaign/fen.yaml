maps:
  fen:
    extends: meadow
    name: The Drowned Parish
    description: Three zombie pits are open from the start.
    art: {ground: fen_ground, path: fen_path, scenery: fen_scenery}
    goal: {zombies: 50}
    setup: supply([sword, health_potion, barracks, village])
    legend:
      B: belfry
      Z: zombie_pit
      z: {zombie_pit: {spawn_count: 1..2}}
    rows: |
      ...................
      .####C###..........
      .#......#..#####...
      .#......#..#...#z..
      .###....####...#...
      ...#...........###.
      ..Z#.....B.......#.
      .###.............#.
      .#.....#####.....#.
      .#.....#.z.#..####.
      .#######...####....
      ...................

buildings:
  belfry:
    description: It tolls for each zombie that falls, which heals the hero by {self.healing}.
    layer: 1
    stats: {healing: 3, light: 2.5}
    effects:
      toll: |
        on death of anyone when victim is zombie do
          world.laid_to_rest += 1
          heal(player, self.healing)
        end

goals:
  zombies: {text: "Lay {amount} zombies to rest", progress: world.laid_to_rest}

stats:
  laid_to_rest: {description: The zombies that a belfry has tolled for., stored: true}
