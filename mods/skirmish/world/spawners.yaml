# A tile holds one enemy, so a spawner brings one at a time.
patch:
  buildings.spawner.description: >-
    Goes beside the path. Every {laps_in_words(self.spawn_every)} it puts one {self.spawns} on the first path tile
    to its north, east, south or west, if that is free: more loot, and more danger.
  buildings.spawner.effects.spawn: |
    on lap_ended when lap mod self.spawn_every == 0 do
      let tile = first(neighbours(self) where it.on_path)
      if tile != none and not has_enemy(tile) then spawn(self.spawns, tile)
    end
  buildings.spawner.stats.radius: 1
