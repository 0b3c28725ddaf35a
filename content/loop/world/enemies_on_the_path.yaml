tuning:
  most_slugs: {value: 4, description: Slugs spawn until there are this many.}
  spawn_distance: {value: 2, description: Slugs and bosses spawn at least this far from the hero.}
  forward_chance: {value: 50%, description: The chance that an enemy's move goes clockwise.}

events:
  wander:
    description: An enemy's chance to move in a tick. Replace it for another way of moving.
    params: {mover: thing}
    do: if chance(mover.move_chance) then step_along(mover, if chance(tuning.forward_chance) then 1 else -1)

values:
  may_enter:
    description: Whether an enemy will step onto a tile.
    params: {mover: thing, cell: cell}
    type: flag
    base: cell != player.cell and not has_enemy(cell)

functions:
  step_along:
    description: Moves an enemy along the path, unless it may not enter the tile.
    params: {mover: thing, steps: number}
    do: |
      let next = along(mover, steps)
      if may_enter(mover, next) then move(mover, next)

  has_enemy:
    description: Whether an enemy stands on a tile.
    params: {cell: cell}
    value: any(cell.things where it is enemy)

  far_tiles:
    description: The path tiles that are far enough from the hero to spawn on.
    value: path() where distance(it, player) >= tuning.spawn_distance

  spawn_on:
    description: Spawns enemies on those of the tiles that are free, and gives the ones that found room.
    params: {kind: kind, number: number, tiles: list of cell}
    value: |
      let free_tiles = tiles where it != player.cell and not has_enemy(it)
      sample(free_tiles, number) giving spawn(kind, it)

  spawn_slugs:
    description: Tops the slugs up.
    do: spawn_on(slug, tuning.most_slugs - count(every(slug)), far_tiles())
