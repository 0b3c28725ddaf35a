scenarios:
  slug_bare_handed:
    extends: staged
    description: Three slaps kill a slug, which strikes twice. The wounds stay after the battle.
    steps:
      - do: let foe = stage_foe(slug)
      - act: [tick, slap slug]
      - expect: foe.health == 8
      - {act: slap slug, times: 2}
      - expect: choosing(walk) and not exists(foe) and player.health == 88

  full_gear_against_doggie:
    extends: staged
    description: At level 10 in full gear Slash deals 14, and Doggie's 46 is halved before 6 comes off.
    steps:
      - do: |
          emit earned(player, 0, 406)
          for piece in [sword, armour, shield, helmet] do stage_gear(piece)
          let foe = stage_foe(doggie)
      - act: [tick, slash doggie]
      - expect: foe.health == 230 - 14 and player.health == 145 - 17
      - do: |
          stage_at(campfire, 2, 0)
          stage_at(campfire, 2, 2)
      - act: slash doggie
      - expect: foe.health == 230 - 14 - 28

  armour_pieces:
    extends: staged
    description: A shield takes 1 off a blow and a helmet 3. Armour halves it, rounding down, and takes 2.
    steps:
      - do: |
          let foe = create(zombie)
          stage_gear(shield)
      - expect: damage_of(foe, player, 21) == 20
      - do: stage_gear(helmet)
      - expect: damage_of(foe, player, 21) == 17 and player.attack == 0
      - do: stage_gear(armour)
      - expect: damage_of(foe, player, 21) == 4

  gear_in_any_order:
    extends: staged
    description: The same gear put on in the opposite order gives the same number.
    steps:
      - do: |
          let foe = create(zombie)
          for piece in [armour, helmet, shield] do stage_gear(piece)
      - expect: damage_of(foe, player, 21) == 4

  least_damage:
    extends: staged
    description: A blow that lands costs at least 1, whoever strikes.
    steps:
      - do: |
          stage_gear(armour)
          stage_gear(helmet)
          let foe = stage_foe(slug)
          strike(player, foe, -5)
      - expect: foe.health == 11
      - act: [tick, slap slug]
      - expect: player.health == 99

  tree_stump:
    extends: staged
    description: The Tree Stump gives 3 defence, or 9 in all against a boss.
    steps:
      - do: |
          stage_gear(tree_stump)
          stage_foe(zombie)
          stage_foe(doggie)
      - act: [tick, slap zombie]
      - expect: player.health == 100 - (10 - 3) - (46 - 9)
