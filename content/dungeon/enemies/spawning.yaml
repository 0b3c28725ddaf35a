tuning:
  spider_every: 25
  most_spiders: 8
  zombie_every: 20
  mercenary_every: 75
  assassin_share: 20%
  hydra_every: 50  # in hard mode

events:
  spawning:
    description: The point in a tick at which enemies appear.
    params: {tick: number}
    do: |
      if tick mod tuning.spider_every == 0 and count(every(spider)) < tuning.most_spiders then spawn_spider()
      if tick mod tuning.zombie_every == 0 then survey_spawners()
      if tick mod tuning.mercenary_every == 0 and world.began_hostile then spawn_mercenary()

functions:
  survey:
    description: Notes what spawning needs to know of the map as it began.
    do: |
      world.entrance = player.cell
      world.extent = corners()
      world.began_hostile = any(every(enemy))
      world.scout = create(scout)

  summon:
    description: Brings an enemy in, perhaps in armour.
    params: {sort: kind, cell: cell}
    do: |
      let arrival = spawn(sort, cell)
      if chance(arrival.armour_chance) then put(create(armour), arrival.bag)
      say "{arrival} appears."

  spawn_spider:
    description: A spider is born where its circle meets a cell that the player can reach, but not below a boulder.
    do: |
      let reach = reachable(player)
      let nests = on_map(touching(reach)) - (every(boulder) giving beside(it, down)) - penned_nests(reach)
      if any(nests) then summon(spider, pick(nests))

  penned_nests:
    description: The cells where two boulders could keep a spider to a part of its circle that is out of reach.
    params: {reach: list of cell}
    value: |
      let rocks = every(boulder) giving it.cell
      let unsure = touching(rocks) - ((reach giving beside(it, down)) where it != none)
      unsure where count(touching([it]) where any(it.things where it is boulder)) > 1

  spawn_hydra:
    description: A hydra rises in an empty cell that the player can reach.
    do: |
      let lairs = on_map(reachable(player)) where not any(it.things)
      if any(lairs) then summon(hydra, pick(lairs))

  spawn_mercenary:
    description: A mercenary or an assassin comes in where the player did, unless that is sealed off now.
    do: |
      if player.cell in reachable(world.scout, world.entrance) or world.entrance in reachable(world.scout, player) then
        summon(if chance(tuning.assassin_share) then assassin else mercenary, world.entrance)
      end

  on_map:
    description: Those of the cells that have no boulder and lie within the map as it began.
    params: {places: list of cell}
    value: |
      let low = first(world.extent)
      let high = last(world.extent)
      let inside = places where it.x >= low.x and it.x <= high.x and it.y >= low.y and it.y <= high.y
      inside - (every(boulder) giving it.cell)

stats:
  armour_chance: {description: The chance that it spawns wearing armour., type: chance}
  entrance: {description: Where the player began., type: cell, stored: true}
  extent: {description: The corners of the map's things at the start., type: list of cell, stored: true}
  began_hostile: {description: Whether the map began with an enemy., type: flag, stored: true}
