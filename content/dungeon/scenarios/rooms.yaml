# What the scenarios share. Most run in puzzle mode, on an empty field, with no luck either way.
scenarios:
  quiet:
    abstract: true
    map: field
    mode: puzzle
    rolls: {spoils: fail}
  lively:
    abstract: true
    map: field
    rolls: {spoils: fail, armour_chance: fail, assassin_share: fail}

maps:
  field: {extends: level, hidden: true, rows: "@"}

functions:
  plant:
    description: For scenarios. Puts a new thing at x,y.
    params: {sort: kind, x: number, y: number}
    do: spawn(sort, cell_at(x, y))

  give:
    description: For scenarios. Puts new items in the player's bag.
    params: {sorts: list of kind}
    do: for sort in sorts do put(create(sort), player.bag)

  stands:
    description: For scenarios. Whether such a thing is at x,y.
    params: {sort: tag, x: number, y: number}
    value: any(cell_at(x, y).things where it is sort)
