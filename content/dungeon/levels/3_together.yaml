maps:
  workshop:
    extends: level
    description: A sun stone opens any door. Spend it on a sceptre, and even an assassin will let you by.
    goal: {treasure: true, exit: true}
    legend:
      J: {door: {key: 2}}
    rows: |
      #################
      #@.*#w.w#$..#####
      #...K...J.$.K.A>#
      #...#.w.#...#####
      #################

  vault:
    extends: level
    description: All of it at once. The key is past the portal, the bomb behind the door, the hoard behind the wall.
    goal: {treasure: true, boulders: true, exit: true}
    legend:
      R: {portal: {colour: red}}
      "%": [wall, wire]
    rows: |
      #########################
      #.....#.....#.....#.....#
      #@./..K..b..#.O._.#..$..#
      #.....#.....=.....#...$.#
      #.$.R.#.O._+%.....#.~~~.#
      #.....#.....#..I..#.~M~>#
      #########################
      #.R.~~..S..#
      #...~~.[..k#
      #h..~~...Z.#
      ############

  maze:
    extends: level
    description: A new maze every game. The exit is in the far corner.
    goal: {exit: true}
    width: 50
    height: 50
    place:
      1,1: player
      48,48: exit
    setup: |
      let far_corner = first(every(exit))
      for cell in cells() - carve_maze(player, far_corner) do spawn(wall, cell)
