# A lair sends its enemies to one path tile, its haunt. Lairs whose ranges share a path tile share a haunt, and so a fight.
patch:
  buildings.spawner:
    description: Sends {self.spawn_count} {self.spawns} every {laps_in_words(self.spawn_every)}.
    stats: {radius: 1.5, spawn_count: 1}
    effects:
      settle: on built do settle(self)
      spawn: on lap_ended when lap mod self.spawn_every == 0 do send_out(self)
      change: on combined do send_out(self)
  things.realm.effects.grow: on created of anyone when thing is enemy and thing is not boss do resize(thing, might_now())
  statuses.resized: {remove: [sprite, description]}

tuning:
  most_lairs_a_fight: {value: 3, description: The most lairs that share a fight.}
  calm_lairs: {value: 7, description: The lairs that a ring holds before they stir each other up.}
  unrest_per_lair: {value: 10%, description: What each lair beyond those adds to every enemy's health and attack.}
  haunt_spacing: {value: 3, description: The tiles between one fight and the next.}

functions:
  lairs:
    description: Every lair on the board.
    value: every(spawner) where it.haunt != none

  haunts:
    description: The tiles where lairs gather.
    value: distinct(lairs() giving it.haunt)

  lairs_of:
    description: The lairs that send their enemies to a tile.
    params: {cell: cell}
    value: every(spawner) where it.haunt == cell

  haunt_for:
    description: Where a lair on this tile would send its enemies.
    params: {lair: thing, cell: cell}
    value: |
      let reach = around(cell, lair.radius) where it.on_path
      let partners = (lairs() - lair) where overlaps(it, reach) and count(lairs_of(it.haunt)) < tuning.most_lairs_a_fight
      if any(partners) then first(partners by distance(it, cell)).haunt else first(lonely_road() by distance(it, cell))

  lonely_road:
    description: The tiles where a new fight may gather. They keep their distance, so that one tower cannot cover the ring.
    value: |
      let taken = haunts() + boss_tile()
      let apart = quiet_road() where is_apart(it, taken)
      if any(apart) then apart else quiet_road()

  is_apart:
    description: Whether a tile is far enough from all of these.
    params: {cell: cell, others: list of cell}
    value: not any(others where distance(it, cell) < tuning.haunt_spacing)

  overlaps:
    description: Whether a lair's range takes in any of these tiles.
    params: {lair: thing, tiles: list of cell}
    value: any(tiles where distance(it, lair) <= lair.radius)

  settle:
    description: Gives a new lair its haunt and its first enemies.
    params: {lair: thing}
    do: |
      lair.haunt = haunt_for(lair, lair.cell)
      world.lairs_built += 1
      send_out(lair)

  send_out:
    description: Puts a lair's enemies on its haunt, in place of any that are left.
    params: {lair: thing}
    do: |
      for foe in brood(lair) do destroy(foe)
      if lair.haunt == none then stop
      for number_out in 1..roll(lair.spawn_count) do send(lair, lair.spawns)

  send:
    description: Puts one enemy of a lair on its haunt. It starts on any of its moves.
    params: {lair: thing, kind: kind}
    do: |
      let foe = spawn(kind, lair.haunt)
      foe.home = lair
      if not foe.keeps_time then foe.beat = roll(0..count(actions_of(foe)) - 1)
      emit sent_out(lair, foe)

  move_haunt:
    description: Makes the lairs of one fight, and their enemies, gather on another tile.
    params: {old: cell, new: cell}
    do: |
      for lair in lairs_of(old) do lair.haunt = new
      for foe in foes_at(old) do move(foe, new)

  biggest_haunt:
    description: The tile where the most lairs gather, or none.
    value: last(haunts() by count(lairs_of(it)))

  brood:
    description: A lair's enemies that are still waiting.
    params: {lair: thing}
    value: every(enemy) where it.home == lair

  unrest:
    description: The share by which all enemies are stronger because the ring has too many lairs.
    value: tuning.unrest_per_lair * max(0, count(lairs()) - tuning.calm_lairs)

  might_now:
    description: What multiplies the health and attack of an enemy that comes out on this lap.
    value: world.region.first_might * power(1 + world.region.growth, world.lap) * (1 + unrest())

events:
  sent_out:
    description: A lair has put an enemy on the road.
    params: {lair: thing, foe: thing}

stats:
  haunt: {description: The path tile where its enemies wait., type: cell, stored: true}
  lairs_built: {description: How many lairs this run has had., stored: true}
  home: {description: The lair that sent it., type: thing, stored: true}
