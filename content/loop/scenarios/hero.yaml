scenarios:
  hero_starts:
    extends: staged
    description: The hero starts on the castle at level 1 with nothing, and walks clockwise a tile a tick.
    steps:
      - expect:
          - player.cell == cell_at(1, 1)
          - player.level == 1 and player.gold == 0 and player.experience == 0
          - player.health == 100 and player.attack == 3 and player.defence == 0 and player.order == 6
      - {act: tick, times: 25}
      - expect: player.cell == cell_at(1, 2) and world.lap == 0
      - act: tick
      - expect: world.lap == 1

  level_costs:
    extends: staged
    description: Each level costs half as much again as the rounded cost before it.
    steps:
      - expect: '"{1..10 giving experience_for(it)}" == "0, 5, 13, 25, 43, 70, 111, 173, 266, 406"'

  level_up:
    extends: staged
    description: A level adds 1 attack, and 5 health to both the maximum and what is left.
    steps:
      - do: |
          player.health = 50
          emit earned(player, 0, 4)
      - expect: player.level == 1
      - do: emit earned(player, 0, 1)
      - expect: player.level == 2 and player.attack == 4 and player.health == 55 and player.max_health == 105

  top_level:
    extends: staged
    description: Level 10 comes at 406 experience, and is the last.
    steps:
      - do: emit earned(player, 0, 405)
      - expect: player.level == 9
      - do: emit earned(player, 0, 9000)
      - expect: player.level == 10 and player.attack == 12 and player.health == 145 and player.defence == 0

  hero_dies:
    extends: staged
    description: The hero's death loses the game.
    steps:
      - do: |
          player.health = 6
          stage_foe(slug)
      - act: [tick, slap slug]
      - expect: has_lost() and world.slayer == slug
