patch:
  buildings.spawner:
    description: >-
      Every {laps_in_words(self.spawn_every)} it brings up to {self.spawn_count} enemies ({self.spawns}) onto the path
      beside it, or elsewhere if all those tiles are built on.
    stats: {radius: 1.5}
    effects:
      spawn: on lap_ended when lap mod self.spawn_every == 0 do release(self)

  buildings.zombie_pit.loot.cards: 0
  buildings.vampire_castle.loot.cards: 0

  procedures.opening.steps:
    insert:
      lairs: for lair in [zombie_pit, vampire_castle] where not any(every(it)) do found_lair(lair)
      vampires: for lair in every(vampire_castle) do release(lair)
    before: slugs

tuning:
  fallback_clearance: 2  # an enemy whose lair is walled in by buildings comes further than this from the hero

functions:
  found_lair:
    description: Builds a spawner on a random tile beside the path, if there is one.
    params: {lair: kind}
    do: |
      let sites = cells() where not it.on_path and not has_building(it) and touches_path(it)
      for site in sample(sites, 1) do spawn(lair, site)

  touches_path:
    description: Whether a cell shares a side with the path.
    params: {cell: cell}
    value: any(neighbours(cell) where it.on_path)

  release:
    description: Brings a spawner's enemies, never onto a building.
    params: {lair: thing}
    do: |
      let unbuilt = path() where not has_building(it)
      let at_home = unbuilt where distance(it, lair) <= lair.radius
      let elsewhere = unbuilt where steps_apart(it, player) > tuning.fallback_clearance
      spawn_on(lair.spawns, roll(lair.spawn_count), if any(at_home) then at_home else elsewhere)
