# What the scenarios share: `rondel test loop` plays them all.
scenarios:
  # An empty yard. Every chance fails unless a scenario says otherwise, so enemies stand still.
  staged:
    abstract: true
    map: test_yard
    rolls: {"*": fail, free_tiles: 50%}  # the far end of the yard
    scene: stage_clear()

maps:
  test_yard:
    extends: meadow
    hidden: true
    description: The castle is at 1,1, so the first tick takes the hero to 2,1.
    stats: {rares: [the_one_ring, anduril]}
    rows: |
      ..............
      .C###########.
      .#..........#.
      .############.
      ..............
      ..............

functions:
  stage_clear:
    description: For scenarios. Removes the enemies and the pickups.
    do: for litter in every(enemy) + every(item) + every(gold_pile) do destroy(litter)

  stage_at:
    description: For scenarios. Puts a new thing on a tile.
    params: {kind: kind, x: number, y: number}
    value: spawn(kind, cell_at(x, y))

  stage_foe:
    description: For scenarios. Lines an enemy up ahead of the hero, to be fought on the next tick.
    params: {kind: kind}
    value: spawn(kind, along(player, 1 + count(every(enemy))))

  stage_gear:
    description: For scenarios. Equips a new item.
    params: {kind: kind}
    do: |
      let piece = create(kind)
      put(piece, slot_for(piece))

  stage_many:
    description: For scenarios. Puts new things into a container.
    params: {kind: kind, number: number, container: container}
    do: for copy in 1..number do put(create(kind), container)

  stage_lap:
    description: For scenarios. The next tick ends this lap, and the shop stays shut.
    params: {lap: number}
    do: |
      world.lap = lap - 1
      world.next_shop_lap = lap + 1
      move(player, last(path()))

  stage_shop:
    description: For scenarios. The next tick opens the shop.
    params: {gold: number}
    do: |
      stage_clear()
      player.gold = gold
      world.next_shop_lap = 0
      move(player, last(path()))
