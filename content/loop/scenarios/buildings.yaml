scenarios:
  sites_beside_the_path:
    extends: staged
    description: Towers, pits and vampire castles go off the path, sharing a side with it.
    steps:
      - do: for card in [tower, zombie_pit, vampire_castle] do stage_many(card, 1, player.hand)
      - refuse: ["place tower 0,0", "place zombie_pit 3,5", "place vampire_castle 0,0"]
        because: right beside
      - refuse: place tower 3,1
        because: off the path
      - act: ["place tower 3,0", "place zombie_pit 3,0", "place vampire_castle 3,0"]
      - expect: count(cell_at(3, 0).things) == 3 and not any(player.hand)

  sites_on_the_path:
    extends: staged
    description: Villages, barracks and traps go on the path, but not on the castle.
    steps:
      - do: for card in [village, barracks, trap] do stage_many(card, 1, player.hand)
      - refuse: ["place village 3,0", "place barracks 3,0", "place trap 3,0"]
        because: on the path
      - refuse: place village 1,1
        because: castle
      - act: ["place village 3,1", "place barracks 3,1", "place trap 3,1"]
      - expect: count(cell_at(3, 1).things) == 3

  campfire_site:
    extends: staged
    description: A campfire goes on any tile off the path, and does nothing until then.
    steps:
      - do: stage_many(campfire, 1, player.hand)
      - expect: damage_dealt(player, player, 4) == 4
      - refuse: place campfire 3,1
        because: off the path
      - act: place campfire 3,5
      - expect: any(every(campfire))

  towers:
    extends: staged
    description: Each tower within 3 tiles of the hero deals 5, and is never struck.
    steps:
      - do: |
          stage_at(tower, 2, 4)
          stage_at(tower, 2, 4)
          stage_at(tower, 3, 4)
          let foe = stage_foe(zombie)
      - act: [tick, punch zombie]
      - expect: foe.health == 14 and player.health == 90

  villages:
    extends: staged
    description: Each village heals the hero by 20, up to full health. Soldiers get nothing.
    steps:
      - do: |
          for x in [2, 2, 3] do stage_at(village, x, 1)
          player.health = 50
          stage_many(soldier, 1, player.party)
          first(player.party).health = 1
      - act: tick
      - expect: player.health == 90
      - act: tick
      - expect: player.health == 100 and first(player.party).health == 1

  barracks:
    extends: staged
    description: Each barracks gives a soldier, and a fourth replaces the weakest.
    steps:
      - do: for x in [2, 2, 2, 3] do stage_at(barracks, x, 1)
      - act: tick
      - do: |
          first(player.party).health = 30
          nth(player.party, 2).health = 5
      - act: tick
      - expect: '"{player.party giving it.health}" == "30, 40, 40"'

  trap:
    extends: staged
    description: A trap deals 10 to the first enemy on it and is gone. The hero does not set it off.
    rolls: {move_chance: pass}
    steps:
      - do: |
          stage_at(trap, 2, 1)
          stage_at(trap, 9, 1)
          let foe = stage_at(zombie, 10, 1)
      - act: tick
      - expect: foe.health == 14 and player.health == 100 and count(every(trap)) == 1

  traps_give_no_loot:
    extends: staged
    description: A stack of traps springs together, and what it kills pays nothing, even after the next battle.
    rolls: {move_chance: [pass, fail]}
    steps:
      - do: |
          for x in [9, 9, 9] do stage_at(trap, x, 1)
          stage_at(slug, 10, 1)
          stage_at(slug, 2, 1).health = 1
      - act: [tick, slap slug]
      - expect: not any(every(trap) + every(enemy)) and player.gold == 5 and count(player.hand) == 1

  campfire:
    extends: staged
    description: Within 2 tiles a campfire doubles the hero's damage, and nobody else's.
    steps:
      - do: |
          let fire = stage_at(campfire, 0, 1)
          stage_at(tower, 2, 0)
          stage_many(soldier, 1, player.party)
          let foe = stage_foe(doggie)
      - act: [tick, slap doggie]
      - expect: foe.health == 230 - 8 - 5 - 3
      - do: move(fire, cell_at(0, 0))
      - act: slap doggie
      - expect: foe.health == 214 - 4 - 5

  vampires_shun_campfires:
    extends: staged
    description: A vampire does not step into firelight, but can move within it. Others do not mind.
    rolls: {move_chance: pass}
    steps:
      - do: |
          stage_at(campfire, 9, 2)
          let outside = stage_at(vampire, 11, 1)
          let inside = stage_at(vampire, 10, 1)
          let other = stage_at(zombie, 7, 3)
          stage_at(campfire, 5, 5)
          let at_the_edge = stage_at(vampire, 4, 3)
      - act: tick
      - expect: outside.cell.x == 11 and inside.cell.x == 9 and other.cell.x == 8 and at_the_edge.cell.x == 4

  zombie_pit:
    extends: staged
    description: A pit spawns 2 or 3 zombies each lap at even odds, on the path within 3 tiles.
    rolls: {spawn_count: [49%, 50%]}
    steps:
      - do: |
          let pit = stage_at(zombie_pit, 7, 0)
          stage_lap(1)
      - act: tick
      - expect: count(every(zombie)) == 2
      - do: stage_lap(2)
      - act: tick
      - expect: count(every(zombie) where distance(it, pit) <= 3) == 5

  spawners_fill_their_reach:
    extends: staged
    description: Spawners add up until every path tile within 3 tiles is taken.
    steps:
      - do: |
          for x in [4, 4, 4] do stage_at(zombie_pit, x, 0)
          stage_lap(1)
      - act: tick
      - expect: '"{(every(zombie) by it.cell.x) giving it.cell.x}" == "2, 3, 4, 4, 5, 6"'

  vampire_castle:
    extends: staged
    description: A vampire castle spawns 1 or 2 at even odds on every fifth lap of the world.
    rolls: {spawn_count: [49%, 50%]}
    steps:
      - do: |
          stage_at(vampire_castle, 13, 1)
          stage_lap(4)
      - act: tick
      - expect: not any(every(vampire))
      - do: |
          stage_clear()
          stage_lap(5)
      - act: tick
      - expect: count(every(vampire)) == 1
      - do: |
          stage_clear()
          stage_lap(10)
      - act: tick
      - expect: count(every(vampire)) == 2
