scenarios:
  force_levels:
    description: Everyone starts at their level of the Force.
    steps:
      - expect:
          - not any([player] + every(leia) where it.force != untrained)
          - not any(every(ben) + every(vader) where it.force != trained)
          - not any(every(ackbar) + every(mon_mothma) where it.force != weak)
          - not any(every(raider) + every(stormtrooper) + every(owen) + every(beru) where it.force != absent)

  training:
    extends: alone
    description: One action in Ben's cell trains Luke, and Ben pauses for it.
    scene: let teacher = spawn(ben, player)
    steps:
      - act: train ben
      - expect: [player.force == trained, teacher.cell == player.cell]
      - refuse: train ben

  lightsabre:
    extends: alone
    description: The untrained hit with a lightsabre as if unarmed. The trained deal 101, and it never wears.
    scene: ["let lord = spawn(vader, player)", "put(create(lightsabre), player.hand)"]
    rolls: {tempt_chance: pass, turn_chance: fail}
    steps:
      - expect: blow_damage(player) == 6
      - do: player.force = trained
      - {act: attack vader, times: 2}
      - expect: [lord.health == 248, player.health == 98, held(player).health == 100]

  mind_trick:
    extends: alone
    description: The trained move a mind without the Force one step, and it loses its action.
    scene: let dupe = spawn(raider, player)
    steps:
      - {refuse: control raider, because: training}
      - do: player.force = trained
      - act: [control raider, send up_left]
      - expect: ["dupe.cell == cell_at(2, 2)", player.health == 100, player.thrall == none]

  mind_trick_let_go:
    extends: alone
    description: Thinking better of a mind trick costs no turn.
    scene: ["spawn(raider, player)", player.force = trained]
    steps:
      - act: [control raider, release]
      - expect: player.health == 100
      - refuse: send up

  strong_minds:
    extends: alone
    description: Droids, and anyone with even a weak Force, cannot be swayed.
    scene: ["for sort in [droid, ackbar, leia, vader] do spawn(sort, player)", player.force = trained]
    steps:
      - refuse: [control droid, control ackbar, control leia, control vader]
