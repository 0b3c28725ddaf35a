# A spawner brings one enemy at a time. With a higher spawn_count the rest line up along the path.
patch:
  buildings.spawner.description: >-
    Goes beside the path. Every {laps_in_words(self.spawn_every)} it puts {self.spawn_count} {self.spawns} on the first
    path tile to its north, east, south or west, if that is free: more loot, and more danger.
  buildings.spawner.effects.spawn: |
    on lap_ended when lap mod self.spawn_every == 0 do
      let near = (neighbours(self) where it.on_path) + (path() by distance(it, self))
      for start in take(near where distance(it, self) <= self.radius, 1) do
        for tile in 1..roll(self.spawn_count) giving along(start, it - 1) do
          if not has_enemy(tile) then spawn(self.spawns, tile)
        end
      end
    end
  buildings.spawner.stats: {radius: 1, spawn_count: 1}
  buildings.vampire_castle.stats.spawn_count: 1
  buildings.zombie_pit.stats.spawn_count: 1
  maps.orchard.legend.Z.zombie_pit.spawn_count: 1
  maps.fen.legend.z.zombie_pit.spawn_count: 1
  maps.launch_pad.legend.Z.zombie_pit.spawn_count: 1
