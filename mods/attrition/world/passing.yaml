patch:
  functions.step_along:
    description: Moves an enemy along the path, past any others, unless it may not enter the tile.
    do: |
      let next = next_free_tile(mover, steps)
      if may_enter(mover, next) then move(mover, next)

functions:
  next_free_tile:
    description: The first tile that way along the path with no enemy on it. On a full path, the mover's own.
    params: {mover: thing, steps: number}
    value: |
      let ahead = 1..count(every(enemy)) giving along(mover, it * steps)
      first((ahead where not has_enemy(it)) + mover.cell)
