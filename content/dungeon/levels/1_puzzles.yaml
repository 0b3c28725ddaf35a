maps:
  cellar:
    extends: level
    description: Push each boulder onto a switch, then leave. Boulders cannot be pulled.
    goal: {boulders: true, exit: true}
    rows: |
      #########
      #...#..>#
      #@O...._#
      #...#.O.#
      ###.#...#
      ###..._.#
      #########

  two_locks:
    extends: level
    description: Each key has its door, and you can carry only one.
    goal: {treasure: true, exit: true}
    legend:
      j: {key: {key: 2}}
      J: {door: {key: 2}}
    rows: |
      ###########
      #k....#.$.#
      #..@..K...#
      #j....#.$.#
      ###J#######
      #$...>#
      #######

  portal_rooms:
    extends: level
    description: A portal puts you one step past its twin, so the side you enter from matters.
    goal: {treasure: true, exit: true}
    legend:
      R: {portal: {colour: red}}
      B: {portal: {colour: blue}}
      G: {portal: {colour: green}}
    rows: |
      #############
      #.....#$#...#
      #@.R..#R..B.#
      #.....#$#...#
      #############
      #.B...#.$#..#
      #$..G.#..G.>#
      #.....#..#..#
      #############

  fuse:
    extends: level
    description: A laid bomb goes off when a switch beside it is on, and takes the walls with it.
    goal: {exit: true}
    rows: |
      ###########
      #b....#...#
      #.....#...#
      #@O._.#.>.#
      #.....#...#
      ###########

  wiring:
    extends: level
    description: The first door wants both of its wires live. The second wants exactly one, and has two.
    goal: {exit: true}
    legend:
      "&": {switch_door: {logic: and}}
      ^: {switch_door: {logic: xor}}
      "%": [wall, wire]
      "8": [switch, boulder]
    rows: |
      ###############
      #....?#.....###
      #.O._+%...8+%##
      #@....&.....^>#
      #.O._+%...8+%##
      #.....#.....###
      ###############
