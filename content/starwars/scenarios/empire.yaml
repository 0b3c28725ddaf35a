scenarios:
  troopers_shoot:
    extends: alone
    description: A trooper shoots anyone who is not evil, and misses three times in four.
    scene: spawn(stormtrooper, player)
    rolls: {miss_chance: [74%, 75%]}
    steps:
      - act: wait
      - expect: player.health == 100
      - act: wait
      - expect: player.health == 74

  troopers_ignore_their_own:
    extends: alone
    description: Troopers in company neither shoot each other nor radio. They wander.
    scene: for n in 1..2 do spawn(stormtrooper, cell_at(0, 0))
    rolls: {radio_chance: pass, miss_chance: fail}
    steps:
      - act: wait
      - expect: count(every(stormtrooper) where it.health == 100 and steps_apart(it, cell_at(0, 0)) == 1) == 2
      - expect: count(every(stormtrooper)) == 2

  radio:
    extends: alone
    description: A lone trooper calls another into his cell on one turn in twenty.
    scene: let caller = spawn(stormtrooper, cell_at(0, 0))
    rolls: {radio_chance: [5%, 4%]}
    steps:
      - {act: wait, times: 2}
      - expect: [count(every(stormtrooper)) == 2, "held(first(here_with(caller, stormtrooper))) is blaster"]

  most_troopers:
    extends: alone
    description: Backup stops at twelve, even when many call at once.
    scene: for cell in take(cells(), 10) do spawn(stormtrooper, cell)
    rolls: {radio_chance: pass}
    steps:
      - act: wait
      - expect: count(every(stormtrooper)) == 12

  vader_chokes:
    extends: alone
    description: Vader chokes even his own side half of the time, and otherwise wanders.
    scene: ["let lord = spawn(vader, cell_at(0, 0))", "let trooper = spawn(stormtrooper, lord)"]
    rolls: {choke_chance: [49%, 50%]}
    steps:
      - act: wait
      - expect: [trooper.health == 75, "lord.cell == cell_at(0, 0)"]
      - do: move(trooper, lord)
      - act: wait
      - expect: [trooper.health == 75, "steps_apart(lord, cell_at(0, 0)) == 1"]

  vader_strikes:
    extends: alone
    description: When he neither tempts nor chokes, Vader's sabre deals 30.
    scene: spawn(vader, player)
    rolls: {tempt_chance: 50%, choke_chance: fail}
    steps:
      - act: wait
      - expect: player.health == 70

  leia_waits:
    extends: alone
    description: Leia waits unharmed until Luke is next to her, and then follows.
    scene: ["let princess = spawn(leia, cell_at(0, 0))", "let lord = spawn(vader, princess)"]
    rolls: {choke_chance: pass}
    steps:
      - act: go up_left
      - expect: [princess.health == 500, princess.leader == none, "princess.cell == cell_at(0, 0)"]
      - do: destroy(lord)
      - act: [go up_left, wait, go right]
      - expect: [princess.cell == player.cell, princess is not captive]

  falcon:
    description: The Falcon flies to either other map in one action, with all who follow Luke.
    scene: ["move(player, cell_at(0, 9))", let artoo = first(every(r2d2)), artoo.leader = player]
    steps:
      - refuse: fly falcon tatooine
      - act: fly falcon death_star
      - expect: ["player.cell == cell_at(9, 9, death_star)", artoo.cell == player.cell]
      - act: fly falcon yavin
      - expect: [player.cell.board == yavin, artoo.cell == player.cell, first(every(c3po)).cell.board == tatooine]
      - act: fly falcon tatooine
      - expect: player.cell == cell_at(0, 9, tatooine)

  only_lukes_map_runs:
    description: Time stands still on the other maps.
    scene: move(player, cell_at(0, 0, yavin))
    steps:
      - {act: wait, times: 3}
      - expect: first(every(ben)).cell == cell_at(4, 5, tatooine)
      - expect: first(every(vader)).cell == cell_at(4, 4, death_star)
