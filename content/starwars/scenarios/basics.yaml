scenarios:
  eight_directions:
    extends: alone
    description: Luke steps in eight directions or waits, and cannot leave the board.
    steps:
      - act: [go up, go up_right, go right, go down_right, wait]
      - expect: player.cell == cell_at(6, 2)
      - refuse: go right
      - act: [go down, go down_left, go left, go up_left]
      - expect: player.cell == cell_at(3, 3)

  one_item:
    extends: alone
    description: An actor carries one item, and reaches only what is in its cell.
    scene: ["spawn(blaster, player)", "spawn(canteen, player)", "spawn(oil_can, cell_at(3, 2))"]
    steps:
      - refuse: pick_up oil_can
      - act: pick_up blaster
      - {refuse: pick_up canteen, because: Leave your Blaster}
      - act: [go down, leave blaster]
      - expect: [held(player) == none, "any(here_with(player, blaster))"]

  unarmed_blow:
    extends: alone
    description: An unarmed blow deals a twentieth of the attacker's health plus 1, and costs 2.
    scene: let uncle = spawn(owen, player)
    steps:
      - act: attack owen
      - expect: [uncle.health == 94, player.health == 98]
      - act: attack owen
      - expect: uncle.health == 89

  armed_blow:
    extends: alone
    description: An armed blow deals the weapon's health plus 1, and costs both 1. A spent weapon breaks.
    scene: ["let uncle = spawn(owen, player)", "put(create(blaster), player.hand)"]
    steps:
      - act: attack owen
      - expect: [uncle.health == 74, player.health == 99, held(player).health == 24]
      - do: held(player).health = 1
      - act: attack owen
      - expect: [uncle.health == 72, held(player) == none]

  blows_land_before_moves:
    extends: alone
    description: Walking away does not dodge a blow, and walking in does not draw one.
    scene: spawn(raider, player)
    rolls: {wander_chance: fail}
    steps:
      - act: go up
      - expect: [player.health == 94, "player.cell == cell_at(3, 2)"]
      - act: go down
      - expect: player.health == 94

  the_dead_drop_their_item:
    extends: alone
    description: What someone carried stays where they died.
    scene: ["let trooper = spawn(stormtrooper, player)", trooper.health = 1]
    steps:
      - act: attack stormtrooper
      - expect: [not exists(trooper), "any(here_with(player, blaster))"]

  canteen:
    extends: alone
    description: A canteen heals 20 a drink, ten times, and refills at a reservoir.
    scene: ["let flask = spawn(canteen, player)", "spawn(reservoir, player)"]
    steps:
      - {refuse: drink canteen, because: full health}
      - {refuse: fill reservoir, because: no canteen}
      - do: player.health = 70
      - act: drink canteen
      - expect: [player.health == 90, flask.drinks == 9]
      - do: flask.drinks = 1
      - act: [pick_up canteen, drink canteen]
      - expect: player.health == 100
      - do: player.health = 70
      - {refuse: drink canteen, because: empty}
      - act: fill reservoir
      - expect: flask.drinks == 10

  talk:
    extends: alone
    description: Friends have something to say.
    scene: spawn(owen, player)
    rolls: {lines: low}
    steps:
      - act: talk owen
      - said: "Uncle Owen: Those tanks"

  original_numbers:
    extends: alone
    description: In the original mode a drink heals 10, a choke costs 50 and one shot kills Luke.
    mode: original
    scene: ["spawn(canteen, player)", "let lord = spawn(vader, player)"]
    rolls: {tempt_chance: fail, choke_chance: pass, miss_chance: fail}
    steps:
      - expect: [lord.health == 10000, blow_damage(lord) == 101, raider.max_health == 200, tuning.most_troopers == 200]
      - act: go up
      - expect: player.health == 50
      - do: [destroy(lord), "move(player, cell_at(3, 3))"]
      - act: drink canteen
      - expect: player.health == 60
      - do: [player.health = 100, "spawn(stormtrooper, player)"]
      - act: wait
      - expect: has_lost()
