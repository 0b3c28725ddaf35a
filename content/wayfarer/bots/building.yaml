# The toll of a fight is the health that the bot expects to lose in it.
tuning:
  bot_appetite: {value: 90%, description: The share of the health that it can regain in a lap which the bot will risk.}
  bot_toll_factor: {value: 60%, description: What skills leave of the toll that plain blows would pay.}
  bot_quiet_laps: {value: 1, description: The laps before the boss on which the bot builds no lair.}

functions:
  toll_of:
    description: The toll of a fight with these lairs on a tile.
    params: {group: list of thing, cell: cell}
    value: |
      let heads = sum(group giving greatest(it.spawn_count))
      let health = might_now() * sum(group giving greatest(it.spawn_count) * it.spawns.max_health)
      let harm = sum(group giving greatest(it.spawn_count) * max(1, it.spawns.attack * might_now() * peril(it.spawns) - player.defence))
      if heads == 0 then 0 else tuning.bot_toll_factor * harm * (health / force_at(cell) + heads / 3) * (heads + 1) / (2 * heads)

  toll_at:
    description: The toll of the fight on a tile.
    params: {cell: cell}
    value: toll_of(lairs_of(cell), cell)

  lap_toll:
    description: The toll of every fight on the ring.
    value: sum(haunts() giving toll_at(it))

  force_at:
    description: The damage of the hero's side in a round on a tile.
    params: {cell: cell}
    value: |
      let fire = if in_firelight(cell) then campfire.damage_factor else 1
      let helpers = player.party + (every(tower) where reaches(it, cell))
      max(1, (player.attack + plain_skill().bonus) * fire + sum(helpers giving it.attack))

  toll_budget:
    description: The toll that the bot will take on in a lap.
    value: |
      let rest = player.max_health * (1 + world.region.rest_share) / 2
      tuning.bot_appetite * (rest + sum(every(village) giving it.healing) + sum(player.party giving it.max_health))

  added_toll:
    description: What a new lair adds to the toll of the fight on a tile.
    params: {card: thing, cell: cell}
    value: toll_of(lairs_of(cell) + card, cell) - toll_at(cell)

  can_face:
    description: Whether the bot dares to build a lair on a tile.
    params: {card: thing, cell: cell}
    value: is_time_for_lairs() and lap_toll() + added_toll(card, haunt_for(card, cell)) <= toll_budget()

  is_time_for_lairs:
    description: Whether a new lair has time to pay for itself.
    value: world.lap + tuning.bot_quiet_laps + 1 < boss_lap()

  wants_lair:
    description: Whether there is room in the budget for a lair like this.
    params: {card: thing}
    value: |
      is_time_for_lairs() and not any(player.hand where it is spawner)
      and lap_toll() + 2 * toll_of([card], first(path())) <= toll_budget()

  lair_site_worth:
    description: Bigger fights pay more, and those near the defences cost less.
    params: {card: thing, cell: cell}
    value: |
      let tile = haunt_for(card, cell)
      let near_boss = -distance(tile, boss_tile()) / 2
      25 * count(lairs_of(tile)) - added_toll(card, tile) / 3 + near_boss + combination_worth(card, cell)

  cover_worth:
    description: How much fighting a building would reach from a tile.
    params: {card: thing, cell: cell}
    value: |
      let reached = (haunts() + boss_tile()) where distance(it, cell) <= card.radius and not (card is campfire and in_firelight(it))
      1 + sum(reached giving (if it == boss_tile() then 25 + 5 * world.lap else 10 + toll_at(it)))

  road_site_worth:
    description: A trap goes under the worst fight, and help where the most toll is behind and some is ahead.
    params: {card: thing, cell: cell}
    value: |
      let before = sum(haunts() where place_on_road(it) < place_on_road(cell) giving toll_at(it))
      if card is trap then (if cell == boss_tile() and is_boss_lap() then 100 else if toll_at(cell) > toll_budget() * 70% then toll_at(cell) else 0)
      else if cell == boss_tile() then 0
      else 1 + min(before, player.max_health / 2) - place_on_road(cell) / 100

  place_on_road:
    description: How many steps from the castle a path tile is.
    params: {cell: cell}
    value: first(0..count(path()) where along(first(path()), it) == cell)

  combination_worth:
    description: What the combinations that a card would make from a tile are worth.
    params: {card: thing, cell: cell}
    value: sum(would_make(card, cell) giving 6 * liking(it, player.kind))

  card_appeal:
    description: How much the bot wants a card. It tires of one that it has, and likes one that can combine.
    params: {card: thing}
    value: |
      let standing = own_buildings() giving it.kind
      let matches = kinds(combination) where (it.made_from == card.kind and it.made_beside in standing)
        or (it.made_beside == card.kind and it.made_from in standing)
      liking(card.kind, player.kind) - count(standing where it is card.kind) + greatest(matches giving liking(it, player.kind)) / 2
