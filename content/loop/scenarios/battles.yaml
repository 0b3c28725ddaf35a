scenarios:
  battle_radius:
    extends: staged
    description: A battle starts at the edge of an enemy's battle radius, measured in a straight line.
    steps:
      - do: stage_at(zombie, 5, 3)
      - act: tick
      - expect: not in_battle()
      - act: tick
      - expect: in_battle()

  support_radius:
    extends: staged
    description: An enemy joins a battle when either of its radii reaches the hero.
    rolls: {forward_chance: pass}
    steps:
      - do: |
          stage_at(slug, 4, 1)
          stage_at(slug, 3, 3)
          stage_at(zombie, 5, 1)
          stage_at(zombie, 6, 1)
          stage_at(vampire, 8, 1)
          stage_at(vampire, 10, 3)
      - act: tick
      - expect: '"{world.foe_side giving it.cell.x}" == "4, 5, 9"'

  support_starts_nothing:
    extends: staged
    description: A support radius alone starts no battle.
    steps:
      - do: stage_at(vampire, 9, 1)
      - act: tick
      - expect: not in_battle()

  turn_order:
    extends: staged
    description: Higher attack order goes first, towers right after the hero, and ties to the hero's side.
    steps:
      - do: |
          for sort in [doggie, slug, zombie, vampire] do stage_foe(sort)
          stage_many(soldier, 1, player.party)
          stage_at(tower, 2, 0)
      - act: tick
      - expect: '"{turn_order()}" == "Hero, Tower, Vampire, Slug, Zombie, Soldier, Doggie"'

  targets:
    extends: staged
    description: Fighters strike the lowest maximum health, and of equals the one longest in the battle.
    steps:
      - do: |
          let big = stage_foe(zombie)
          let older = stage_foe(slug)
          let newer = stage_foe(slug)
          big.health = 5
          stage_many(soldier, 2, player.party)
      - act: [tick, slap slug#2]
      - expect:
          - big.health == 5 and older.health == 12 - 3 - 3 and newer.health == 8
          - first(player.party).health == 40 - 6 - 6 - 10 and last(player.party).health == 40 and player.health == 100

  stalemate:
    extends: staged
    description: A battle that nobody can win ends after 500 rounds, with the enemies gone and no loot.
    steps:
      - do: |
          let weak = stage_foe(slug)
          stage_foe(zombie)
          apply stunned to every(enemy)
          weak.health = 1
      - act: [tick, slap slug]
      - {act: punch zombie, times: 498}
      - expect: world.round == 500
      - act: punch zombie
      - expect: choosing(walk) and not any(every(enemy)) and player.gold == 0 and not any(player.hand)
