# It starts as a copy of the slug, picture included. `rondel show enemies.slug` prints what it inherits.
enemies:
  ${id}_leech:
    extends: slug
    name: Leech
    description: Each bite heals it by {self.healing}.
    stats: {health: 20, attack: 4, healing: 2}
    effects:
      drain: on hit do heal(self, self.healing)

patch:
  procedures.end_of_lap.steps:
    insert:
      ${id}: spawn_on(${id}_leech, tuning.${id}_per_lap, far_tiles())
    after: slugs

tuning:
  ${id}_per_lap: 1

scenarios:
  ${id}_works:
    description: A leech heals when it bites.
    extends: staged
    scene: |
      stage_clear()
      let foe = stage_foe(${id}_leech)
      foe.health = 10
    steps:
      - act: [tick, punch ${id}_leech]  # the punch misses, as every chance fails here
      - expect: foe.health == 10 + foe.healing

  ${id}_comes_each_lap:
    description: The end of a lap brings one.
    extends: staged
    scene: |
      stage_clear()
      stage_lap(1)
    steps:
      - act: tick
      - expect: count(every(${id}_leech)) == tuning.${id}_per_lap
