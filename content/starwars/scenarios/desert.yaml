scenarios:
  ben_patrols:
    description: Ben walks his round of ten steps, past his hut and the canteen.
    scene: [for foe in every(raider) do destroy(foe), let hermit = first(every(ben))]
    steps:
      - {act: wait, times: 3}
      - expect: hermit.cell == cell_at(6, 6)
      - {act: wait, times: 3}
      - expect: hermit.cell == cell_at(4, 7)
      - {act: wait, times: 5}
      - expect: hermit.cell == cell_at(5, 5)

  ben_fights_raiders:
    extends: alone
    description: Ben cuts down a raider in his cell.
    scene: ["let hermit = spawn(ben, cell_at(0, 0))", "let foe = spawn(raider, hermit)"]
    steps:
      - act: wait
      - expect: [not exists(foe), "hermit.cell == cell_at(0, 0)", hermit.health == 998]

  ben_drinks:
    extends: alone
    description: Hurt and on a canteen, Ben drops his sabre, drinks and takes it back.
    scene: ["let hermit = spawn(ben, player)", "let flask = spawn(canteen, player)", hermit.health = 970]
    steps:
      - act: wait
      - expect: held(hermit) == none
      - {act: wait, times: 3}
      - expect: [hermit.health == 1000, flask.drinks == 8, held(hermit) is lightsabre, hermit.cell == player.cell]
      - do: [hermit.health = 970, flask.drinks = 0]
      - act: wait
      - expect: [held(hermit) is lightsabre, hermit.cell != player.cell]

  raiders_attack_anyone:
    extends: alone
    description: Raiders fight even each other.
    scene: ["let one = spawn(raider, cell_at(0, 0))", "let other = spawn(raider, one)"]
    steps:
      - act: wait
      - expect: [one.health == 93, other.health == 92]

  raiders_wander:
    extends: alone
    description: A raider with nobody to fight steps half of the time.
    scene: let foe = spawn(raider, cell_at(0, 0))
    rolls: {wander_chance: [50%, 49%]}
    steps:
      - act: wait
      - expect: foe.cell == cell_at(0, 0)
      - act: wait
      - expect: steps_apart(foe, cell_at(0, 0)) == 1
