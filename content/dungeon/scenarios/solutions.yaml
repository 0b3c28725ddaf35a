# A recorded solution for every level, with seed 1.
scenarios:
  solve_cellar:
    map: cellar
    steps:
      - act: [right, right, right, right, right, down, down, up, up, up, right]
      - expect: has_won()

  solve_two_locks:
    map: two_locks
    steps:
      - act: [left, left, up, down, right, right, right, right, right, right, right, up, down, down, up, left, left,
              left, left, left, left, left, down, right, right, down, down, left, left, right, right, right, right]
      - expect: has_won()

  solve_portal_rooms:
    map: portal_rooms
    steps:
      - act: [right, down, right, up, down, left, up, up, right, down, up, left, down, right, right, right, down,
              left, left, right, right, down, right, right, up, left, up, down, right, down, left, left, up, right,
              right]
      - expect: has_won()

  solve_fuse:
    map: fuse
    steps:
      - act: [up, up, right, right, right, right, down, down, use bomb, up, left, left, left, left, down, right,
              right, right, right, right, right, right]
      - expect: has_won()

  solve_wiring:
    map: wiring
    steps:
      - act: [up, right, right, down, left, left, down, right, right, up, right, right, right, right, right, right,
              right, up, down, right, right, right]
      - expect: has_won()

  solve_nest:
    map: nest
    steps:
      - act: [right, right, right, right, down, right, right, right, right, down, smash zombie_toast_spawner, up, up,
              right, down, left, up, up, down, down, left, left, left, left, down, up, left, right, right, right,
              right, down, down, up, up]
      - expect: has_won()

  solve_marsh:
    map: marsh
    steps:
      - act: [right, right, right, right, right, right, left, left, down, down, right, right, use invisibility_potion,
              left, left, up, up, left, left, left, left, left, left, left, down, down, right, right, left, left,
              left, left, left]
      - expect: has_won()

  solve_hired_help:
    map: hired_help
    steps:
      - act: [right, right, wait, wait, wait, bribe mercenary, left, left, down, down, right, right, right, right,
              right, right, right, right, right, build bow, up, right, right, right]
      - expect: has_won()

  solve_workshop:
    map: workshop
    steps:
      - act: [right, right, down, right, right, up, right, right, down, right, right, up, right, down, right, right,
              build sceptre, enthral assassin, right, right, right]
      - expect: has_won()

  solve_vault:
    map: vault
    steps:
      - act: [right, right, down, down, left, right, right, right, right, right, right, down, right, right, right,
              left, left, left, left, left, left, left, left, up, up, right, right, right, right, right, left, left,
              down, down, right, right, up, right, right, right, right, right, right, right, right, up, use bomb,
              down, left, left, left, left, up, right, right, right, right, right, right, right, right, right, down,
              right, down, down]
      - expect: has_won()

  solve_maze:
    map: maze
    steps:
      - act: [right, right, right, right, down, down, down, down, down, down, down, down, down, down, down, down,
              right, right, down, down, down, down, right, right, right, right, right, right, right, right, down,
              down, right, right, down, down, down, down, right, right, right, right, right, right, right, right,
              right, right, right, right, right, right, right, right, right, right, down, down, right, right, right,
              right, down, down, down, down, down, down, right, right, down, down, down, down, down, down, left, left,
              down, down, down, down, down, down, down, down, right, right, right, right, right, right, right, right,
              down, down, right, down]
      - expect: has_won()

  solve_quarry:
    map: quarry
    mode: puzzle
    steps:
      - act: [up, left, up, up, up, left, left, left, down, down, right, up, right, up, right, down, left, left, left,
              up, right, down, right, right, right, down, right, down, down, left, up, left, up, down, right, right,
              up, left, up, left, left, left, up, left, down, right, right, right, right, down, down, left, up, right,
              up, left, left, left, down, left, right, up, up, left, down, left, down, up, right, right, right, right,
              up, left, left, down, down, left, up, left]
      - expect: has_won()

  solve_back_door:
    map: back_door
    mode: puzzle
    steps:
      - act: [up, left, left, left, down, down, left, down, down, right, up, right, right, right, right, down, right,
              up, up, left, up, left, left, down, right, up, right, down, down, down, right, down, left, left, up,
              right, up, up, up, left, left, left, left, left, down, down, left, down, right, right, right, right,
              right, down, right, up, up, left, up, left, left, down, right, up, right, down, down, down, left, down,
              right, left, left, up, left, left, left, up, up, up]
      - expect: has_won()

  solve_gaolers_round:
    map: gaolers_round
    mode: puzzle
    steps:
      - act: [up, left, up, up, down, down, right, right, right, right, right, right, down, down, left, up, right, up,
              left, left, left, left, left, down, left, up, left, up, up, right, down, left, down, right, down, down,
              left, right, up, up, right, right, right, up, up, left, down, right, down, right, right, down, right,
              up, left, left, left, left, left, down, left, up, left, up, up, right, down, left, down, right, right,
              right, right, right, right, up, up, right, right, down, left, up, left, down, right, down, left, down,
              down, right, up, up, left, left, right, up, right, down, down, right]
      - expect: has_won()

  solve_short_count:
    map: short_count
    mode: puzzle
    steps:
      - act: [right, down, down, left, left, left, down, down, left, left, up, up, right, up, up, down, down, right,
              right, right, down, right, up, right, up, up, left, left, left, down, up, right, right, down, down,
              left, left, left, down, down, left, left, up, up, right, right, right, right, use bomb, down, right, up,
              right, up, up, left, down, down, right, down, left, down, right, up, up]
      - expect: has_won()
