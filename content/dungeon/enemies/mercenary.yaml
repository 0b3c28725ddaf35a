enemies:
  mercenary:
    extends: monster
    description: Hunts you by the quickest way, and hurries when you fight near it. A treasure buys it over.
    tags: [traveller]
    stats: {health: 3, attack: 2, battle_radius: 4, armour_chance: 10%, price: [treasure]}
    looks:
      allied: {when: self is allied, sprite: mercenary_ally}

  assassin:
    extends: mercenary
    description: A boss among mercenaries. Its price is a treasure and the ring.
    tags: [boss, traveller]
    stats: {health: 6, attack: 6, price: [treasure, one_ring]}
    looks:
      allied: {sprite: assassin_ally}

functions:
  move_mercenaries:
    description: Allies keep beside the player. The others give chase, or flee, or wait for the player to reappear.
    params: {band: list of thing}
    do: |
      step_towards(band where it is allied and distance(it, player) > 1, player)
      let hunters = band where it is not allied
      if feared() then
        for hunter in hunters do flee(hunter)
      else if player is not invisible then
        step_towards(hunters, player)
      end

  hears_fight:
    description: Whether the player is within a mercenary's battle radius.
    params: {listener: thing}
    value: distance(listener, player) <= listener.battle_radius

stats:
  battle_radius: {description: "How far off it notices a fight, in a straight line.", min: 0, shown: true}
