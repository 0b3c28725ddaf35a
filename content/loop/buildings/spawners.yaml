buildings:
  spawner:
    abstract: true
    description: >-
      Goes beside the path. Every {laps_in_words(self.spawn_every)} it brings {self.spawn_count} enemies ({self.spawns})
      within {self.radius} tiles: more loot, and more danger.
    layer: 1
    stats: {site: beside_path, radius: 3, spawn_every: 1}
    loot: {cards: 1}
    effects:
      spawn: |
        on lap_ended when lap mod self.spawn_every == 0 do
          spawn_on(self.spawns, roll(self.spawn_count), path() where distance(it, self) <= self.radius)
        end

  vampire_castle:
    extends: spawner
    name: Vampire Castle
    stats: {spawns: vampire, spawn_count: 1..2, spawn_every: 5}

  zombie_pit:
    extends: spawner
    name: Zombie Pit
    stats: {spawns: zombie, spawn_count: 2..3}

functions:
  laps_in_words:
    description: '"lap" or "5 laps".'
    params: {laps: number}
    value: if laps == 1 then "lap" else "{laps} laps"

stats:
  spawns: {description: The kind that it brings into the game., type: kind}
  spawn_count: {description: How many come at a time., type: range, min: 0}
  spawn_every: {description: It spawns on the laps that are a multiple of this., min: 1, default: 1}
