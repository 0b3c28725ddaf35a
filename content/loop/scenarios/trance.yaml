scenarios:
  staff_hit_trances:
    extends: staged
    description: >-
      A staff's hit trances at 20%. For 3 more rounds a fresh soldier fights, then the enemy is back as it was.
    rolls: {trance_chance: [20%, 19%]}
    steps:
      - do: |
          stage_gear(staff)
          let host = stage_foe(zombie)
          let other = stage_foe(doggie)
          apply stunned to other
      - act: [tick, jab zombie, jab zombie]
      - expect: last(world.hero_side).health == 40 and player.health == 90 and other.health == 230
      - {act: zap doggie, times: 2}
      - expect: host not in world.foe_side
      - act: zap doggie
      - expect:
          - host in world.foe_side and host.health == 16
          - count(world.hero_side) == 1 and other.health == 230 - 3 * 3

  trance_skill:
    extends: staged
    description: Trance does no damage and works at 30%, with 5 PP.
    rolls: {accuracy: [30%, 30%, 30%, 30%, 29%]}
    steps:
      - do: |
          stage_gear(staff)
          let host = stage_foe(slug)
          stage_foe(slug)
      - act: tick
      - {act: trance slug, times: 5}
      - expect: last(world.hero_side).host == host and host.health == 12
      - refuse: trance slug
        because: no PP

  trance_spares_bosses_and_the_dead:
    extends: staged
    description: A boss is immune, and a killing hit only kills.
    rolls: {trance_chance: pass}
    steps:
      - do: |
          stage_gear(staff)
          stage_foe(doggie)
          stage_foe(slug).health = 1
      - act: [tick, jab slug, jab doggie]
      - refuse: trance doggie
        because: cannot be tranced
      - expect: count(world.hero_side) == 1

  trancing_the_last_enemy:
    extends: staged
    description: It wins the battle. The tranced enemy dies, and its loot is paid once.
    rolls: {accuracy: pass}
    steps:
      - do: |
          stage_gear(staff)
          stage_foe(slug)
      - act: [tick, trance slug]
      - expect:
          - choosing(walk) and not any(every(enemy)) and not any(player.party)
          - player.gold == 5 and count(player.hand) == 1

  tranced_take_the_blows:
    extends: staged
    description: Enemies strike the oldest tranced ally first. They do not count as the hero's three soldiers.
    rolls: {accuracy: pass}
    steps:
      - do: |
          stage_gear(staff)
          stage_many(soldier, 3, player.party)
          for sort in [zombie, zombie, zombie] do stage_foe(sort)
      - act: [tick, trance zombie#3, trance zombie#2]
      - expect: '"{world.hero_side giving it.health}" == "100, 40, 40, 40, 10, 40"'

  tranced_then_killed:
    extends: staged
    description: The loot of a tranced ally that falls is paid once, after the battle.
    rolls: {accuracy: pass}
    steps:
      - do: |
          stage_gear(staff)
          let host = stage_foe(slug)
          stage_foe(doggie).health = 4
      - act: [tick, trance slug]
      - expect: not exists(host) and player.experience == 0
      - act: jab doggie
      - expect: player.experience == 1 + 50

  tranced_then_bitten:
    extends: staged
    description: A tranced ally that a zombie converts pays its old loot, and the new zombie its own.
    rolls: {accuracy: pass, crit_chance: pass}
    steps:
      - do: |
          stage_gear(staff)
          stage_foe(slug)
          stage_foe(zombie)
      - act: [tick, trance slug]
      - expect: '"{world.foe_side}" == "Zombie, Zombie"'
      - rolls: {crit_chance: fail}
      - play: autopilot
        until: choosing(walk)
      - expect: player.experience == 1 + 3 + 3 and count(player.hand) == 3

  sweep_after_trance:
    extends: staged
    description: An area attack goes by the sides as they are now.
    rolls: {accuracy: pass}
    steps:
      - do: |
          stage_gear(sword)
          let host = stage_foe(slug)
          let other = stage_foe(zombie)
      - act: tick
      - do: trance(host)
      - act: heavy_slash zombie
      - expect: host.health == 12 and last(world.hero_side).health == 40 - 10 and other.health == 14
