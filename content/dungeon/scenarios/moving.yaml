scenarios:
  the_player_starts_with_nothing:
    extends: quiet
    steps:
      - expect: player.health == 10 and player.attack == 2 and not any(player.bag)
      - refuse: [build bow, build shield, build sceptre, build midnight_armour]

  the_grid_is_endless:
    extends: quiet
    steps:
      - act: [up, left, left]
      - expect: player.cell == cell_at(-2, -1)
      - act: [down, right, wait]
      - expect: player.cell == cell_at(-1, 0)

  a_blocked_step_takes_the_tick:
    extends: quiet
    scene: plant(wall, 1, 0)
    steps:
      - act: right
      - expect: player.cell == cell_at(0, 0)
      - expect: world.tick == 1

  a_boulder_rolls_onto_a_switch_and_off:
    extends: quiet
    scene: |
      plant(boulder, 1, 0)
      plant(switch, 2, 0)
    steps:
      - act: right
      - expect: first(every(switch)).live
      - act: right
      - expect: stands(boulder, 3, 0) and not first(every(switch)).live

  a_boulder_stops_at_walls_boulders_doors_and_portals:
    extends: quiet
    scene: |
      for cell in neighbours(player) do spawn(boulder, cell)
      plant(wall, 2, 0)
      plant(boulder, 0, 2)
      plant(door, -2, 0)
      plant(portal, 0, -2)
      give([key])
    steps:
      - act: [right, down, left, up]
      - expect: player.cell == cell_at(0, 0)

  a_boulder_rolls_through_an_open_door:
    extends: quiet
    scene: |
      plant(boulder, 1, 0)
      spawn(door, cell_at(2, 0)).open = true
    steps:
      - act: right
      - expect: stands(boulder, 2, 0)

  a_door_spends_its_key_and_stays_open:
    extends: quiet
    map: locks
    steps:
      - act: [right, right]
      - expect: any(held(key)) and stands(key, 2, 0)
      - act: right
      - expect: not any(held(key))
      - act: [left, right]
      - expect: player.cell == cell_at(3, 0)
      - expect: first(held(key)).key == 2

  a_door_refuses_another_key:
    extends: quiet
    map: locks
    steps:
      - act: [right, down]
      - expect: player.cell == cell_at(1, 0)

  a_sun_stone_opens_any_door_and_is_kept:
    extends: quiet
    map: locks
    scene: give([sun_stone])
    steps:
      - act: [right, down]
      - expect: player.cell == cell_at(1, 1)
      - expect: any(held(sun_stone)) and any(held(key))

  a_portal_leads_one_step_past_its_twin:
    extends: quiet
    map: gates
    steps:
      - act: right
      - expect: player.cell == cell_at(6, 0)
      - act: left
      - expect: player.cell == cell_at(0, 0)

  a_blocked_portal_leaves_the_player_where_they_were:
    extends: quiet
    map: gates
    scene: plant(wall, 6, 0)
    steps:
      - act: right
      - expect: player.cell == cell_at(0, 0)

  a_portal_without_a_twin_is_floor:
    extends: quiet
    map: gates
    steps:
      - act: down
      - expect: player.cell == cell_at(0, 1)

  a_swamp_does_not_slow_the_player:
    extends: quiet
    scene: plant(swamp_tile, 1, 0)
    steps:
      - act: [right, right]
      - expect: player.cell == cell_at(2, 0)

maps:
  locks:
    extends: level
    hidden: true
    legend:
      j: {key: {key: 2}}
      J: {door: {key: 2}}
    rows: |
      @kjK
      .J

  gates:
    extends: level
    hidden: true
    legend:
      R: {portal: {colour: red}}
      B: {portal: {colour: blue}}
    rows: |
      @R...R
      B
