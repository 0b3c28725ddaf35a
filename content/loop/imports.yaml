# How --map FILE and `rondel import` read the JSON worlds that players already have. Case and punctuation do not count.
imports:
  world_file:
    base: meadow
    keys:
      width: width
      height: height
      entities: things
      building_entities: things
      path: path
      goal-condition: goal
      rare_items: {stat: rares, of: rare}
    path:
      type: path_tile
      start: castle
      only_on_it: [castle, enemy, gold_pile, health_potion]
    leave_out: [item, soldier]  # saved games list these by their slot, which is no cell
    aliases:
      hero_castle: castle
      hero's_castle: castle
      character: hero
      gold: gold_pile
      one_ring: the_one_ring
      anduril_flame_of_the_west: anduril
      anduril_sword: anduril
      stump: tree_stump
    goals:
      expected: true
      aliases: {cycles: laps, boss: bosses}
      counted: {experience: experience, gold: gold, laps: laps, boss_kills: boss_kills, bosses: boss_kills}
