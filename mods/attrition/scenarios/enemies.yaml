scenarios:
  speeds_and_radii_are_in_order:
    steps:
      - expect:
          - slug.move_chance < zombie.move_chance and zombie.move_chance < vampire.move_chance
          - slug.battle_radius < zombie.battle_radius and zombie.battle_radius <= vampire.battle_radius
          - slug.support_radius <= zombie.support_radius and zombie.support_radius < vampire.support_radius
          - slug.battle_radius == slug.support_radius
          - not any(kinds(enemy) where it.support_radius < it.battle_radius)

  enemies_pass_each_other_both_ways:
    extends: bare_yard
    steps:
      - do: ["let walker = stage_at(slug, 8, 1)", "stage_at(slug, 9, 1)", "stage_at(slug, 10, 1)"]
      - rolls: {move_chance: [pass, fail, fail, pass, fail], forward_chance: [pass, fail]}
      - act: tick
      - expect: walker.cell == cell_at(11, 1)
      - act: tick
      - expect: walker.cell == cell_at(8, 1)

  three_slugs_at_most:
    extends: bare_yard
    steps:
      - do: ["stage_at(slug, 9, 1)", stage_lap(1)]
      - act: tick
      - expect: count(every(slug)) == 3

  health_compounds_by_the_lap:
    extends: bare_yard
    steps:
      - do: [world.lap = 1, let second = create(zombie)]
      - expect: second.health == 55
      - do: [world.lap = 10, let later = create(zombie)]
      - expect: later.health == 130 and later.attack == 10

  survivors_level_up:
    extends: bare_yard
    description: Each lap that an enemy lives through doubles its damage. Its wounds stay.
    steps:
      - do: ["let old = stage_at(zombie, 12, 2)", old.health = 45, stage_lap(1)]
      - act: tick
      - expect: old.attack == 20 and old.health == 50 and old.max_health == 55 and first(every(slug)).attack == 5
      - do: stage_lap(2)
      - act: tick
      - expect: old.attack == 40 and first(every(slug)).attack == 10

  merciless_levels_newcomers:
    extends: bare_yard
    mode: merciless
    steps:
      - do: stage_lap(9)
      - act: tick
      - expect: first(every(slug)).attack == 5 * 512

  doggie_comes_once:
    extends: bare_yard
    steps:
      - do: stage_lap(19)
      - act: tick
      - expect: not any(every(doggie))
      - do: [stage_clear(), stage_lap(20)]
      - act: tick
      - expect: count(every(doggie)) == 1
      - do: [stage_clear(), stage_lap(40)]
      - act: tick
      - expect: not any(every(doggie))

  a_stun_lasts_ten_ticks:
    extends: bare_yard
    description: Further hits do not renew it.
    steps:
      - do: let foe = stage_foe(doggie)
      - rolls: {stun_chance: [20%, 19%]}
      - act: [tick, tick]
      - expect: player is not stunned
      - act: tick
      - expect: player is stunned and foe.health == 90
      - {act: tick, times: 9}
      - rolls: {stun_chance: fail}
      - act: tick
      - expect: foe.health == 90
      - act: tick
      - expect: foe.health == 60

  elan_comes_once_to_a_seasoned_hero:
    extends: bare_yard
    steps:
      - do: [player.experience = 10000, stage_lap(39)]
      - act: tick
      - expect: not any(every(elan_muske))
      - do: [stage_clear(), player.experience = 9999, stage_lap(40)]
      - act: tick
      - expect: not any(every(elan_muske))
      - do: [stage_clear(), player.experience = 10000, stage_lap(41)]
      - act: tick
      - expect: count(every(elan_muske)) == 1
      - do: kill(first(every(elan_muske)))
      - do: [stage_clear(), stage_lap(60)]
      - act: tick
      - expect: not any(every(elan_muske))
