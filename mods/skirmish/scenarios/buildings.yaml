scenarios:
  a_trap_pays_gold_and_experience_only:
    extends: staged
    description: For a kill, and not for a wound.
    rolls: {move_chance: pass, forward_chance: pass, slug_drops: pass, trophy_chance: pass}
    steps:
      - do: ["stage_at(slug, 8, 1)", "stage_at(trap, 9, 1)", "stage_at(zombie, 10, 1)", "stage_at(trap, 11, 1)"]
      - act: tick
      - expect:
          - not any(every(slug)) and first(every(zombie)).health == 24 - 12
          - player.gold == 5 and player.experience == 1 and not any(player.bag) and not any(player.hand)

  towers_fire_only_in_fights:
    extends: staged
    description: There they fire even if the hero is stunned, and their kills pay.
    steps:
      - do: ["stage_at(tower, 4, 0)", "let foe = stage_at(slug, 5, 1)"]
      - act: tick
      - expect: foe.health == 12
      - do: [foe.health = 5, apply stunned to player]
      - act: tick
      - expect: player.health == 100 and player.gold == 5 and player.experience == 1

  spawners_try_north_east_south_west:
    extends: staged
    description: North before east, and south or west when there is no other.
    patch: {tuning.most_slugs: 0}
    steps:
      - do: |
          for site in [cell_at(11, 2), cell_at(8, 0), cell_at(13, 2)] do spawn(zombie_pit, site)
          stage_lap(1)
      - act: tick
      - expect: '"{every(zombie) giving it.cell}" == "{[cell_at(11, 1), cell_at(8, 1), cell_at(12, 2)]}"'

  a_spawn_onto_an_enemy_is_skipped:
    extends: staged
    description: The next tile is not tried.
    steps:
      - do: ["stage_at(zombie_pit, 11, 2)", "stage_at(slug, 11, 1)", stage_lap(1)]
      - act: tick
      - expect: not any(every(zombie))

  cards_are_placed_between_any_two_ticks:
    extends: staged
    description: So the game may be running or paused.
    steps:
      - do: stage_many(tower, 2, player.hand)
      - act: ["place tower 5,0", tick, "place tower 6,0"]
      - expect: count(every(tower)) == 2

  stacked_traps_pay_for_one_kill:
    extends: staged
    rolls: {move_chance: pass, forward_chance: pass}
    steps:
      - do: ["for n in 1..3 do stage_at(trap, 9, 1)", "stage_at(slug, 8, 1)"]
      - act: tick
      - expect: [not any(every(slug)), player.gold == 5]

  a_pit_beside_the_castle_spawns_there:
    rolls: {move_chance: fail}
    steps:
      - do: [stage_clear(), "stage_at(zombie_pit, 4, 2)", stage_lap(1)]
      - act: tick
      - expect: first(every(zombie)).cell == first(path())

  a_spawner_brings_its_spawn_count:
    extends: staged
    patch:
      buildings.zombie_pit.stats.spawn_count: 3
      buildings.vampire_castle.stats.spawn_count: 0
    steps:
      - do: ["stage_at(zombie_pit, 7, 0)", "stage_at(vampire_castle, 7, 4)", emit lap_ended(5)]
      - expect: '"{every(enemy) giving it.cell.x}" == "7, 8, 9" and count(every(zombie)) == 3'
