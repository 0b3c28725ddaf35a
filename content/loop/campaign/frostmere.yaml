maps:
  frostmere:
    extends: meadow
    name: Frostmere Pass
    description: No shop, and snow that bites until you melt it.
    art: {ground: snow_ground, path: snow_path, scenery: snow_scenery}
    goal: {laps: 8}
    stats: {shop_shut: true}
    setup: supply([sword, campfire, village])
    legend:
      "*": [path, snowdrift]
      I: ice_spire
      Z: {zombie_pit: {spawn_every: 2}}
    rows: |
      ...................
      ..###C##########...
      ..#............#...
      ..#..####*#*####...
      ..#..#.............
      .Z#..#....I........
      ..#..############..
      ..#.............#..
      ..#.............#Z.
      ..######...######..
      .......##*##.......
      ...................

things:
  snowdrift:
    description: Wading through it costs the hero {self.damage} health. A campfire in range melts it.
    stats: {damage: 3}
    effects:
      chill: on entered here when mover == player do emit wounded(player, self, self.damage)
      melt: on built of anyone when in_firelight(self) do destroy(self)

buildings:
  ice_spire:
    name: Ice Spire
    description: Every lap its wind heaps {self.spawn_count} more snowdrifts on the path, but none in firelight.
    layer: 1
    stats: {spawns: snowdrift, spawn_count: 2}
    effects:
      blow: |
        on lap_ended do
          let cold_tiles = bare_tiles() where not in_firelight(it)
          for tile in sample(cold_tiles, roll(self.spawn_count)) do spawn(self.spawns, tile)
        end
