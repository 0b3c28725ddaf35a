maps:
  meadow:
    abstract: true
    art: {ground: ground, path: path, scenery: scenery}
    legend:
      "#": path
      C: [path, castle]
    start: C

  classic:
    extends: meadow
    description: A long road with tight bends, where one tower covers several stretches.
    goal: {gold: 10000, experience: 406}
    stats:
      rares: [the_one_ring, anduril, tree_stump]
    rows: |
      ...................
      ..##C###...######..
      ..#....#...#....#..
      .##....#...#....##.
      .#.....#####.....#.
      .#...............#.
      .#...####.....####.
      .#...#..#.....#....
      .#...#..#.....##...
      .#####..##.....#...
      .........#######...
      ...................
