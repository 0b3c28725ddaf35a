scenarios:
  opening:
    description: The game opens with 4 slugs and some pickups, on a map that can drop all three rares.
    steps:
      - expect:
          - count(every(slug)) == 4 and any(every(health_potion)) and any(every(gold_pile))
          - count(world.rares) == 3 and count(path()) in 60..80

  slugs_are_topped_up:
    extends: staged
    description: Each lap brings the slugs back to 4, at least 2 tiles from the hero and one to a tile.
    rolls: {free_tiles: low}
    steps:
      - do: |
          stage_at(slug, 4, 1)
          stage_lap(1)
      - act: tick
      - expect: '"{every(slug) giving it.cell.x}" == "4, 3, 5, 6"'

  enemies_wander:
    extends: staged
    description: An enemy moves either way at even odds, and never onto another.
    rolls: {move_chance: [50%, 49%], forward_chance: [49%, 50%]}
    steps:
      - do: for x in [9, 10, 7, 8] do stage_at(slug, x, 1)
      - act: tick
      - expect: '"{every(slug) giving it.cell.x}" == "9, 11, 6, 7"'

  enemies_block_each_other:
    extends: staged
    description: A move onto an enemy is skipped, but the hero walks where it likes.
    rolls: {move_chance: [fail, pass]}
    steps:
      - do: |
          let still = stage_foe(slug)
          let blocked = stage_foe(slug)
      - act: tick
      - expect: blocked.cell.x == 3 and player.cell == still.cell

  fewest_pickups:
    extends: staged
    description: A lap leaves at least 1 potion and 1 pile of 5 gold, which the hero picks up.
    rolls: {potions_per_lap: 49%, gold_piles_per_lap: 33%, gold_per_pile: low, bare_tiles: low}
    steps:
      - do: stage_lap(1)
      - act: tick
      - expect: count(every(health_potion) + every(gold_pile)) == 2
      - {act: tick, times: 2}
      - expect: count(potions()) == 1 and player.gold == 5 and not any(every(health_potion) + every(gold_pile))

  most_pickups:
    extends: staged
    description: A lap leaves at most 2 potions and 3 piles of 10 gold.
    steps:
      - do: stage_lap(1)
      - act: tick
      - expect: count(every(health_potion)) == 2 and "{every(gold_pile) giving it.gold}" == "10, 10, 10"

  pickups_need_room:
    extends: staged
    description: Pickups avoid buildings, and the last bare tile gets a potion.
    steps:
      - do: |
          for tile in path() where it.x != 5 or it.y != 1 do spawn(village, tile)
          stage_lap(1)
      - act: tick
      - expect:
          - count(every(health_potion)) == 1 and first(every(health_potion)).cell.x == 5
          - not any(every(gold_pile))

  enemies_take_nothing:
    extends: staged
    description: An enemy sets off no village or barracks, and leaves pickups where they lie.
    rolls: {move_chance: pass}
    steps:
      - do: |
          for sort in [village, barracks, health_potion, gold_pile] do stage_at(sort, 9, 1)
          stage_at(slug, 10, 1)
          player.health = 50
      - act: tick
      - expect: count(cell_at(9, 1).things) == 5 and player.health == 50 and not any(player.party)

  no_enemy_steps_onto_the_hero:
    extends: staged
    description: The hero's step brings them side by side, and the slug's step towards the hero is skipped.
    rolls: {move_chance: pass}
    steps:
      - do: let foe = stage_at(slug, 3, 1)
      - act: tick
      - expect: foe.cell.x == 3 and player.cell.x == 2
