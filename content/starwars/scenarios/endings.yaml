scenarios:
  win_by_rescue:
    description: Played from the start, Luke brings Leia and R2-D2 to Mon Mothma.
    steps:
      - play: sensible
      - expect: [has_won(), player.cell.board == yavin, any(every(vader))]

  rescue_needs_both:
    extends: alone
    description: Leia without R2-D2 is not enough.
    scene: ["spawn(leia, player)", "spawn(mon_mothma, cell_at(3, 2))"]
    steps:
      - act: [go up, wait]
      - expect: not has_won()
      - do: let artoo = spawn(r2d2, player)
      - act: own r2d2
      - expect: has_won()

  facing_vader:
    extends: alone
    abstract: true
    scene: ["let lord = spawn(vader, player)", player.force = trained, "put(create(lightsabre), player.hand)"]

  win_by_duel:
    extends: facing_vader
    description: Five blows of a lightsabre kill Vader.
    rolls: {tempt_chance: pass, turn_chance: fail}
    steps:
      - {act: attack vader, times: 5}
      - expect: has_won()

  a_tie_is_a_win:
    extends: facing_vader
    description: Luke and Vader kill each other.
    rolls: {tempt_chance: fail}
    steps:
      - do: [lord.health = 1, player.health = 10]
      - act: attack vader
      - expect: [player.health == 0, has_won()]

  lose_by_turning_trained:
    extends: facing_vader
    description: Vader turns a trained Luke one time in four.
    rolls: {tempt_chance: 49%, turn_chance: [25%, 24%]}
    steps:
      - {act: wait, times: 2}
      - expect: [has_lost(), world.defeat == luke_turned]

  lose_by_turning_untrained:
    extends: alone
    description: Vader always turns an untrained Luke when he tries.
    scene: spawn(vader, player)
    rolls: {tempt_chance: pass, turn_chance: fail}
    steps:
      - act: wait
      - expect: [has_lost(), world.defeat == luke_turned]

  lose_by_dying:
    extends: alone
    description: Luke dies before he can step away.
    scene: ["spawn(raider, player)", player.health = 6]
    steps:
      - act: go up
      - expect: [has_lost(), world.defeat == luke_died, "player.cell == cell_at(3, 3)"]

  lose_leia:
    extends: alone
    description: Once freed, Leia can be killed.
    scene: ["let princess = spawn(leia, cell_at(3, 1))", princess.health = 1]
    steps:
      - act: go up
      - do: ["move(princess, cell_at(0, 0))", "spawn(raider, princess)"]
      - act: wait
      - expect: [has_lost(), world.defeat == leia_died]

  lose_r2d2:
    extends: alone
    description: R2-D2 may break down, but must not be taken apart.
    scene: ["let artoo = spawn(r2d2, player)", artoo.health = 0]
    steps:
      - act: [wait, dismantle r2d2]
      - expect: [has_lost(), world.defeat == r2d2_dismantled]
