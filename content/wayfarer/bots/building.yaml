# The toll of a fight is the health that the bot expects to lose in it.
tuning:
  bot_appetite: {value: 75%, description: The share of the health that it can regain in a lap which the bot will risk.}
  bot_toll_factor: {value: 50%, description: What skills leave of the toll that plain blows would pay.}
  bot_nerve: {value: 120%, description: The share of its health that the bot will risk in one fight.}
  bot_memory: {value: 40%, description: The weight that the bot gives to what the last lap cost.}
  bot_quiet_laps: {value: 2, description: The laps before the boss on which the bot builds no lair.}
  bot_crowding: {value: 25, description: The health that the bot will risk for each lair that a new one joins.}

functions:
  toll_of:
    description: The toll of a fight with these lairs on a tile.
    params: {group: list of thing, cell: cell}
    value: |
      let heads = sum(group giving greatest(it.spawn_count))
      let health = might_now() * sum(group giving head_count(it) * it.spawns.max_health * stamina_of(it.spawns))
      let harm = sum(group giving head_count(it) * max(1, it.spawns.attack * might_now() * pace_of(it.spawns) - player.defence))
      if heads == 0 then 0 else tuning.bot_toll_factor * harm * (health / force_at(cell) + heads / 3) * (heads + 1) / (2 * heads)

  head_count:
    description: How many ordinary enemies a lair is worth.
    params: {lair: thing}
    value: greatest(lair.spawn_count) * (if lair is armed or lair is cauldron or lair is war_camp then 1.5 else 1)

  toll_at:
    description: The toll of the fight on a tile.
    params: {cell: cell}
    value: toll_of(lairs_of(cell), cell)

  lap_toll:
    description: The toll of every fight on the ring.
    value: sum(haunts() giving toll_at(it))

  expected_toll:
    description: What the bot expects of the next lap, from its reckoning and from what the last one cost.
    value: (1 - tuning.bot_memory) * lap_toll() + tuning.bot_memory * 2 * world.last_lap_cost

  force_at:
    description: The damage of the hero's side in a round on a tile.
    params: {cell: cell}
    value: |
      let fire = if in_firelight(cell) then campfire.damage_factor else 1
      let helpers = player.party + (every(tower) where reaches(it, cell))
      max(1, (player.attack + plain_skill().bonus) * fire * (1 + count(player.traits + player.masteries) / 4) + sum(helpers giving it.attack))

  toll_budget:
    description: The toll that the bot will take on in a lap.
    value: |
      let rest = (player.health + player.max_health * rest_at_castle(player)) / 2
      let help = player.max_health * sum(every(village) giving it.boost) + sum(player.party giving it.max_health) / 2
      tuning.bot_appetite * (rest + help)

  added_toll:
    description: What a new lair adds to the toll of the fight on a tile.
    params: {card: thing, cell: cell}
    value: toll_of(lairs_of(cell) + card, cell) - toll_at(cell)

  can_face:
    description: Whether the bot dares to add a lair to the fight on a tile.
    params: {card: thing, haunt: cell}
    value: |
      expected_toll() + added_toll(card, haunt) <= toll_budget()
      and toll_at(haunt) + added_toll(card, haunt) <= tuning.bot_nerve * player.max_health

  is_time_for_lairs:
    description: Whether a new lair has time to pay for itself, and would stir up no unrest.
    value: laps_left() > tuning.bot_quiet_laps + 1 and count(lairs()) < tuning.calm_lairs

  laps_left:
    description: The laps still to walk, with the boss's.
    value: boss_lap() - world.lap

  wants_lair:
    description: Whether there is room in the budget for a lair like this.
    params: {card: thing}
    value: |
      is_time_for_lairs() and not any(player.hand where it is spawner)
      and expected_toll() + 1.5 * toll_of([card], first(path())) <= toll_budget()

  lair_site_worth:
    description: Bigger fights pay more, those near the defences cost less, and one near the boss shares its defences.
    params: {card: thing, cell: cell}
    value: haunt_worth(card, haunt_for(card, cell)) + site_bonus(card, cell)

  haunt_worth:
    description: What it is worth to send a lair's enemies to a tile.
    params: {card: thing, tile: cell}
    value: |
      let helpers = count(own_buildings() where it is landmark and reaches(it, tile))
      tuning.bot_crowding * count(lairs_of(tile)) + 5 * helpers - added_toll(card, tile) / 3 - distance(tile, boss_tile())

  site_bonus:
    description: What a tile is worth to any card, for the combinations that it makes and the plots that it blocks.
    params: {card: thing, cell: cell}
    value: |
      let blocked = world.plots where it is blockable and it.aim == cell
      let made = if any(buildings_beside(cell)) then would_make(card, cell) else []
      sum(made giving 4 * liking(it, player.kind)) + sum(blocked giving plot_harm(it)) / 2

  cover_worth:
    description: How much fighting a building would reach from a tile.
    params: {card: thing, cell: cell}
    value: |
      let reached = haunts_reached(card, cell) where not (card is campfire and in_firelight(it))
      let boss = card is defence and distance(boss_tile(), cell) <= card.radius and not (card is campfire and in_firelight(boss_tile()))
      if card is landmark then sum(reached giving 10 * count(lairs_of(it)))
      else (if boss then 30 + 8 * world.lap else 0) + sum(reached giving 10 + toll_at(it))

  road_site_worth:
    description: A trap goes under the worst fight, a recruit or a boon ahead of the fights, and healing between them.
    params: {card: thing, cell: cell}
    value: |
      let before = sum(haunts() where place_on_road(it) < place_on_road(cell) giving toll_at(it))
      let after = lap_toll() - before + 20
      if card is trap then trap_worth(cell)
      else if card is signpost then (if cell == boss_tile() then 0 else toll_at(cell))
      else if cell == boss_tile() or cell in haunts() then 0
      else if card is barracks or card is blood_altar then after
      else 1 + min(before, player.max_health / 3) + min(after, 40) / 2

  trap_worth:
    description: A trap is kept for a dangerous fight or the boss, or laid as bait for a test firing.
    params: {cell: cell}
    value: |
      let baited = world.plots where it is test_firing and it.aim != none and distance(cell, player) < distance(it.aim, player)
      if cell == boss_tile() and is_boss_lap() then 100
      else if toll_at(cell) > toll_budget() * 60% then toll_at(cell)
      else sum(baited giving plot_harm(it))

  place_on_road:
    description: How many steps from the castle a path tile is.
    params: {cell: cell}
    value: first(0..count(path()) where along(first(path()), it) == cell)

  card_appeal:
    description: How much the bot wants a card. It tires of one that it has, and likes one that can combine.
    params: {card: thing}
    value: |
      let standing = (own_buildings() + player.hand - card) giving it.kind
      let matches = kinds(combination) where (it.made_from == card.kind and it.made_beside in standing)
        or (it.made_beside == card.kind and it.made_from in standing)
      let ripeness = if card is spawner or card.kind in slow_cards() then min(1.3, (laps_left() - 1) / 5) else 1
      let repeats = if card is spawner then 0 else count(standing where it is card.kind)
      ripeness * liking(card.kind, player.kind) - 1.5 * repeats + greatest(matches giving liking(it, player.kind)) / 3
      + sum(player.traits giving synergy(it.kind, card.kind)) / 2

  slow_cards:
    description: The cards that pay a little on each lap, and so are worth less late.
    value: "[wheat_field, smithy, coin_mine, obelisk]"
