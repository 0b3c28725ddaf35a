scenarios:
  a_ghoul_poisons:
    description: One poisoned bite hurts for three turns.
    extends: staged
    rolls: {poison_chance: [pass, fail]}
    scene: |
      stage_clear()
      let foe = stage_foe(ghoul)
    steps:
      - act: [tick, punch ghoul]
      - expect: player.health == 100 - foe.attack - poisoned.damage
      - {act: punch ghoul, times: 3}
      - expect: player.health == 100 - 4 * foe.attack - foe.poison_turns * poisoned.damage

  poison_ends_with_the_battle:
    description: Nobody walks on poisoned.
    extends: a_ghoul_poisons
    steps:
      - act: [tick, punch ghoul]
      - do: foe.health = 1
      - act: slap ghoul
      - expect: player is not poisoned

  a_crypt_brings_ghouls:
    description: The card is placed, and the second lap ends.
    extends: staged
    scene: |
      stage_clear()
      stage_lap(2)
      put(create(crypt), player.hand)
    steps:
      - act: place crypt 6,0
      - act: tick
      - expect: count(every(ghoul)) in crypt.spawn_count
