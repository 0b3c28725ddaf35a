maps:
  dunes:
    extends: meadow
    name: The Barking Dunes
    description: Doggie comes three times, bigger each time, and his pups steal potions.
    art: {ground: sand_ground, path: sand_path, scenery: sand_scenery}
    goal: {boss_kills: 3}
    stats: {rares: [the_one_ring, anduril, tree_stump]}
    setup: supply([sword, barracks, tower, campfire])
    legend:
      K: kennel
    rows: |
      ...................
      ...................
      .#####.......#####.
      .#...#.......#...#.
      .#...####C####...#.
      .##.............##.
      ..#.............#K.
      .##.............##.
      .#...#########...#.
      .#...#.......#...#.
      .#####.......#####.
      ...................

buildings:
  kennel:
    extends: spawner
    description: >-
      Every {laps_in_words(self.spawn_every)} it lets out a bigger {self.spawns}, the next at {percent(self.might)} of
      full size. One that catches you with no soldier or tower grows {self.lone_factor} times as big. After each lap
      the pups steal all but {self.potions_spared} of your potions.
    stats:
      spawns: doggie
      spawn_count: 1
      spawn_every: 3
      radius: 2
      might: 40%
      growth: 25%
      lone_factor: 1.75
      potions_spared: 2
    loot: {remove: true}
    effects:
      breed: |
        on created of anyone when thing is self.spawns do
          resize(thing, self.might)
          self.might += self.growth
        end
      hunt_the_lone: |
        on battle_started when count(world.hero_side) == 1 do
          for dog in world.foe_side where it is self.spawns do
            say "{dog} sees that you are alone, and bristles."
            resize(dog, dog.might * self.lone_factor)
          end
        end
      steal: |
        on lap_ended when count(potions()) > self.potions_spared do
          for potion in potions() - take(potions(), self.potions_spared) do destroy(potion)
          say "The pups make off with your spare potions."
        end

stats:
  potions_spared: {description: How many potions its pups leave the hero., min: 0}
  lone_factor: {description: Multiplies the might of its dogs against a hero who is alone., min: 0}
