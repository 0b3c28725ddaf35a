scenarios:
  doggie_stuns:
    extends: staged
    description: A hit on anyone stuns at 10%, and the hero, soldiers and towers each lose one turn.
    rolls: {stun_chance: [10%, 9%, fail]}
    steps:
      - do: |
          stage_many(soldier, 3, player.party)
          stage_at(tower, 2, 0)
          let foe = stage_foe(doggie)
      - act: [tick, slap doggie, slap doggie]
      - expect: world.round == 4 and foe.health == 230 - 2 * (4 + 5) - 9 - 6
      - act: slap doggie
      - expect: world.round == 5 and foe.health == 197 - 4 - 5

  stun_does_not_add_up:
    extends: staged
    description: Two stuns in a round cost one turn.
    rolls: {stun_chance: [pass, pass, fail]}
    steps:
      - do: |
          stage_gear(armour)
          stage_foe(doggie)
          stage_foe(doggie)
      - act: [tick, slap doggie]
      - expect: world.round == 3 and choosing(battle)

  stun_ends_with_the_battle:
    extends: staged
    description: Nobody stays stunned, and a stun of no turns is none.
    steps:
      - do: |
          let post = stage_at(tower, 2, 0)
          stage_foe(slug).health = 1
          apply stunned to player for 0
          apply stunned to post for 1
      - act: [tick, slap slug]
      - expect: choosing(walk) and post is not stunned and player.health == 100

  doggie_comes:
    extends: staged
    description: Doggie comes every 20 laps, with Elan Muske if he is due.
    steps:
      - do: stage_lap(10)
      - act: tick
      - expect: not any(every(boss))
      - do: stage_lap(20)
      - act: tick
      - expect: count(every(doggie)) == 1
      - do: |
          emit earned(player, 0, 406)
          stage_lap(40)
      - act: tick
      - expect: count(every(doggie)) == 2 and count(every(elan_muske)) == 1

  elan_waits_for_lap_40:
    extends: staged
    description: Elan Muske does not come before lap 40.
    steps:
      - do: |
          emit earned(player, 0, 406)
          stage_lap(39)
      - act: tick
      - expect: not any(every(elan_muske))

  elan_waits_for_level_10:
    extends: staged
    description: He waits for the hero to reach level 10, and there is only ever one of him.
    steps:
      - do: |
          emit earned(player, 0, 405)
          stage_lap(41)
      - act: tick
      - expect: not any(every(elan_muske))
      - do: |
          emit earned(player, 0, 1)
          stage_lap(42)
      - act: tick
      - do: stage_lap(43)
      - act: tick
      - expect: count(every(elan_muske)) == 1

  elan_returns:
    extends: staged
    description: He is back 15 laps after his death.
    steps:
      - do: |
          emit earned(player, 0, 406)
          world.lap = 41
          kill(stage_foe(elan_muske))
      - do: stage_lap(55)
      - act: tick
      - expect: not any(every(elan_muske))
      - do: stage_lap(56)
      - act: tick
      - expect: any(every(elan_muske))

  elan_heals_himself:
    extends: staged
    description: On 20% of his turns he heals 10 instead of attacking, himself first.
    rolls: {heal_chance: [19%, 20%]}
    steps:
      - do: |
          let foe = stage_foe(elan_muske)
          foe.health = 200
          stage_foe(slug).health = 1
      - act: [tick, punch slug]
      - expect: foe.health == 210 and player.health == 94
      - act: punch slug
      - expect: foe.health == 210 and player.health == 94 - 6 - 54

  elan_heals_an_ally:
    extends: staged
    description: Unhurt, he heals his most hurt ally, up to its full health. With nobody hurt he attacks.
    rolls: {heal_chance: pass}
    steps:
      - do: |
          stage_foe(elan_muske)
          let grazed = stage_foe(slug)
          let maimed = stage_foe(slug)
          grazed.health = 11
          maimed.health = 4
      - act: [tick, punch slug]
      - expect: maimed.health == 12 and grazed.health == 11
      - {act: punch slug, times: 2}
      - expect: grazed.health == 12 and player.health == 100 - 3 * 12 - 54

  coin_swings:
    extends: staged
    description: The coin starts at 200, moves up to 250 either way each lap, and is worth at least 1.
    rolls: {coin_swing: [high, low]}
    steps:
      - do: |
          let coin = create(doggie_coin)
          stage_lap(1)
      - expect: coin.sell_price == 200
      - act: tick
      - expect: coin.sell_price == 450
      - do: stage_lap(2)
      - act: tick
      - expect: coin.sell_price == 200
      - do: stage_lap(3)
      - act: tick
      - expect: coin.sell_price == 1

  coin_follows_elan:
    extends: staged
    description: The coin gains 200 to 500 when Elan Muske comes, and falls to a quarter when he dies.
    rolls: {coin_hype: [low, high]}
    steps:
      - do: create(elan_muske)
      - expect: world.coin_price == 400
      - do: kill(create(elan_muske))
      - expect: world.coin_price == 900 / 4
