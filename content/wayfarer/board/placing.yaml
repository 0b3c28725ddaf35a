patch:
  actions.place:
    during: [walk, at_castle]
    tags: [placing]
    requires:
      free: {that: building_at(cell) == none, reason: "{building_at(cell)} stands there."}
  events.built.do: |
    building.own = true
    say "{building} is built."
    combine_around(building)

events:
  razed:
    description: A building is destroyed.
    params: {ruin: thing}
    do: |
      if ruin is half_buried then say "{ruin} sinks." else say "{ruin} is destroyed."
      for foe in brood(ruin) do destroy(foe)
      destroy(ruin)

functions:
  building_at:
    description: The building on a tile, or none.
    params: {cell: cell}
    value: first(cell.things where it is building)

  own_buildings:
    description: What the player has built, oldest first.
    value: every(building) where it.own

  free_roadside:
    description: The empty tiles beside the path.
    value: cells() where not it.on_path and not any(it.things) and any(neighbours(it) where it.on_path)

  reaches:
    description: Whether a tile is within a building's radius.
    params: {building: thing, cell: cell}
    value: distance(building, cell) <= building.radius

stats:
  own: {description: The player built it., type: flag, stored: true}
