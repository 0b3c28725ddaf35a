scenarios:
  the_hero_walks_a_tile_a_tick:
    extends: staged
    description: Clockwise.
    steps:
      - {act: tick, times: 3}
      - expect: player.cell == cell_at(4, 1)

  a_slug_stays_or_goes_either_way_by_thirds:
    extends: staged
    description: It moves two times in three, either way at even odds.
    rolls: {move_chance: [66.7%, 66.6%], forward_chance: [49%, 50%]}
    steps:
      - do: let walker = stage_at(slug, 10, 1)
      - act: tick
      - expect: walker.cell.x == 10
      - act: tick
      - expect: walker.cell.x == 11
      - act: tick
      - expect: walker.cell.x == 10

  a_zombie_moves_half_of_the_time:
    extends: staged
    description: A roll of 50% stays, and one of 49% moves.
    rolls: {move_chance: [50%, 49%]}
    steps:
      - do: let walker = stage_at(zombie, 10, 1)
      - {act: tick, times: 2}
      - expect: walker.cell.x == 9

  elan_moves_a_fifth_of_the_time:
    extends: staged
    description: A roll of 20% stays, and one of 19% moves.
    rolls: {move_chance: [20%, 19%]}
    steps:
      - do: let walker = stage_at(elan_muske, 10, 1)
      - {act: tick, times: 2}
      - expect: walker.cell.x == 9

  a_vampire_turns_once_in_firelight:
    extends: staged
    description: It sets off anticlockwise, and keeps its new way once it is out of the light.
    patch: {enemies.vampire.stats.battle_radius: 0}
    steps:
      - do: ["let walker = stage_at(vampire, 11, 1)", "stage_at(campfire, 8, 0)"]
      - {act: tick, times: 2}
      - expect: walker.cell.x == 9
      - {act: tick, times: 3}
      - expect: walker.cell.x == 12

  a_vampire_deep_in_firelight_walks_out:
    extends: staged
    description: It does not turn again while it is in the light.
    patch: {enemies.vampire.stats.battle_radius: 0}
    steps:
      - do: ["let walker = stage_at(vampire, 7, 1)", "stage_at(campfire, 8, 0)"]
      - {act: tick, times: 4}
      - expect: walker.cell.x == 11

  doggie_runs_in_straight_lines:
    extends: staged
    description: A run of 9 clockwise, one of 0, and then one the other way.
    patch: {enemies.doggie.stats.battle_radius: 0}
    rolls: {run_length: [high, low, high], forward_chance: [pass, fail]}
    steps:
      - do: ["let runner = stage_at(doggie, 8, 1)", let start = runner.cell]
      - {act: tick, times: 9}
      - expect: runner.cell == along(start, 9)
      - act: tick
      - expect: runner.cell == along(start, 9)
      - act: tick
      - expect: runner.cell == along(start, 8)

  vampires_and_doggie_obey_their_move_chance:
    extends: staged
    patch:
      enemies.vampire.stats.move_chance: 0%
      enemies.doggie.stats.move_chance: 0%
    steps:
      - do: ["stage_at(vampire, 9, 1)", "stage_at(doggie, 11, 1)"]
      - act: tick
      - expect: '"{every(enemy) giving it.cell.x}" == "9, 11"'
