# `python -m dev.shortest MAP` finds the fewest moves that win one. Run it again after moving anything.
maps:
  quarry:
    extends: level
    description: Three boulders, and very little room. Puzzle mode lets you take moves back.
    goal: {boulders: true, exit: true}
    rows: |
      #########
      ##_...###
      #>.OO..##
      #_..#...#
      #_.##.O.#
      #..##.@.#
      #########

  back_door:
    extends: level
    description: The builders left a boulder where nobody could use it. Or so they thought.
    goal: {boulders: true, exit: true}
    legend:
      R: {portal: {colour: red}}
    rows: |
      ##########
      #.>.....##
      ##O#.@..R#
      #..###R.##
      #..O.....#
      #..#_..._#
      ##########

  gaolers_round:
    extends: level
    name: The gaoler's round
    description: Three keys, three doors, and one pocket.
    goal: {boulders: true, exit: true}
    legend:
      j: {key: {key: 2}}
      J: {door: {key: 2}}
      l: {key: {key: 3}}
      L: {door: {key: 3}}
    rows: |
      ###########
      #.l#.K#...#
      #..#O.#.._#
      #J..._..j##
      ##.@#.#O.>#
      #k...#..L##
      ###########

  short_count:
    extends: level
    description: Three switches, two boulders. The sum is right.
    goal: {boulders: true, exit: true}
    rows: |
      ###########
      ###########
      ##b#.@..###
      ##.#O#_.###
      #....O.>###
      #.#.#_..###
      #...##.._##
      ###########
      ###########
