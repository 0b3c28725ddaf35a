maps:
  test_lairs:
    extends: test_yard
    description: The yard with its lairs built in advance.
    place:
      "10,0": zombie_pit
      "10,4": vampire_castle

scenarios:
  lairs_are_placed_at_the_start:
    steps:
      - expect:
          - count(every(zombie_pit)) == 1 and count(every(vampire_castle)) == 1
          - not any(every(spawner) where it.cell.on_path or not touches_path(it))
          - any(every(vampire)) and not any(every(zombie))
          - odds(cards, zombie_pit) == 0 and odds(cards, vampire_castle) == 0

  a_map_keeps_its_own_lairs:
    extends: staged
    map: test_lairs
    steps:
      - expect: count(every(spawner)) == 2 and first(every(zombie_pit)).cell == cell_at(10, 0)

  vampires_come_on_laps_six_and_eleven:
    extends: staged
    map: test_lairs
    steps:
      - do: stage_lap(4)
      - act: tick
      - expect: not any(every(vampire))
      - do: [stage_clear(), stage_lap(5)]
      - act: tick
      - expect: count(every(vampire)) == 2
      - do: [stage_clear(), stage_lap(10)]
      - act: tick
      - expect: count(every(vampire)) == 2

  enemies_come_beside_their_lair:
    extends: staged
    map: test_lairs
    description: Those that find an enemy in their way do not come.
    steps:
      - do: release(first(every(zombie_pit)))
      - expect: count(every(zombie) where steps_apart(it, cell_at(10, 0)) == 1) == 3
      - do: release(first(every(zombie_pit)))
      - expect: count(every(zombie)) == 3

  a_blocked_lair_spawns_away_from_the_hero:
    extends: staged
    map: test_lairs
    steps:
      - do: ["for x in 9..11 do stage_at(village, x, 1)", "stage_at(trap, 4, 1)"]
      - rolls: {free_tiles: low}
      - do: release(first(every(zombie_pit)))
      - expect:
          - count(every(zombie)) == 3
          - not any(every(zombie) where has_building(it) or steps_apart(it, player) <= 2)
