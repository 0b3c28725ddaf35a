scenarios:
  enemy_numbers:
    extends: staged
    description: The numbers of the slug, zombie, vampire, Doggie and Elan Muske.
    steps:
      - do: let five = [slug, zombie, vampire, doggie, elan_muske]
      - expect:
          - '"{five giving it.max_health}" == "12, 24, 100, 230, 300"'
          - '"{five giving it.attack}" == "6, 10, 18, 46, 54"'
          - '"{five giving it.order}" == "4, 3, 5, 1, 1"'
          - '"{five giving it.battle_radius}" == "2, 3, 5, 2, 2"'
          - '"{five giving it.support_radius}" == "2, 2, 7, 2, 2"'
          - '"{five giving it.move_chance * 100}" == "50, 30, 100, 10, 80"'
          - '"{five giving it.experience_reward}" == "1, 3, 10, 50, 100"'
          - '"{five giving first(it.gold_reward)}" == "5, 8, 30, 50, 150"'
          - '"{five giving last(it.gold_reward)}" == "5, 10, 50, 100, 250"'

  zombie_converts:
    extends: staged
    description: A zombie's crit, at 30%, turns a soldier into a whole zombie that waits for the next round.
    rolls: {crit_chance: [30%, 29%]}
    steps:
      - do: |
          stage_many(soldier, 1, player.party)
          stage_foe(zombie)
      - act: [tick, punch zombie]
      - expect: first(player.party).health == 30
      - act: punch zombie
      - expect: not any(player.party) and last(world.foe_side).health == 24 and player.health == 100
      - act: punch zombie
      - expect: player.health == 80 and count(world.foe_side) == 2

  zombie_converts_the_dying:
    extends: staged
    description: A killing blow converts too.
    rolls: {crit_chance: pass}
    steps:
      - do: |
          stage_many(soldier, 1, player.party)
          first(player.party).health = 1
          stage_foe(zombie)
      - act: [tick, punch zombie]
      - expect: count(world.foe_side) == 2 and not any(player.party)

  vampire_bite:
    extends: staged
    description: A bite, at 30%, lasts up to 4 attacks, each with its own multiplier, and is not rolled again meanwhile.
    rolls: {bite_chance: [30%, 29%, fail, pass], bite_multipliers: [0%, 25%, 50%, 75%]}
    steps:
      - do: |
          emit earned(player, 0, 406)
          stage_foe(vampire)
      - act: tick
      - {act: punch vampire, times: 6}
      - expect: player.health == 145 - 18 - 21 - 23 - 25 - 27 - 18

  vampire_short_bite:
    extends: staged
    description: The shortest bite is one attack.
    rolls: {bite_chance: [pass, fail], bite_attacks: low}
    steps:
      - do: stage_foe(vampire)
      - act: [tick, punch vampire, punch vampire]
      - expect: player.health == 100 - 27 - 18

  shield_wards_bites:
    extends: staged
    description: A shield cuts the chance of a bite on the hero to 12%.
    rolls: {bite_chance: [12%, 11.9%]}
    steps:
      - do: |
          stage_gear(shield)
          stage_foe(vampire)
      - act: [tick, punch vampire, punch vampire]
      - expect: player.health == 100 - 17 - 26

  stump_wards_the_hero_alone:
    extends: staged
    description: The Tree Stump wards as a shield does, and neither guards a soldier.
    steps:
      - do: |
          stage_gear(tree_stump)
          let foe = create(vampire)
          let friend = create(soldier)
          put(friend, player.party)
      - expect: percent(bite_chance(player, foe)) == "12%" and bite_chance(friend, foe) == 30%
