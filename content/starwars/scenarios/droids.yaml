scenarios:
  owning:
    extends: alone
    description: A droid stands still until it is owned. Then it follows its owner and joins that team.
    scene: let unit = spawn(droid, player)
    steps:
      - act: go up
      - expect: ["unit.cell == cell_at(3, 3)", unit.team == neutral]
      - act: [go down, own droid, go left, go up_left]
      - expect: [unit.cell == player.cell, unit.team == good]

  badlands:
    extends: alone
    description: Badlands cost a droid 5. At 0 it is immobile and has no owner.
    scene: ["let unit = spawn(droid, player)", "for x in 4..5 do spawn(badlands, cell_at(x, 3))", unit.health = 10]
    steps:
      - act: [own droid, go right, wait]
      - expect: [unit.health == 5, player.health == 100]
      - act: go right
      - expect: [unit.health == 0, unit.leader == none, unit.team == neutral]
      - refuse: [own droid, oil droid, attack droid]
      - act: go right
      - expect: unit.cell == cell_at(5, 3)

  oiling:
    extends: alone
    description: An oil can heals a working droid by 20, and never runs out.
    scene: ["let unit = spawn(c3po, player)", unit.health = 1]
    steps:
      - {refuse: oil c3po, because: oil can}
      - do: put(create(oil_can), player.hand)
      - {act: oil c3po, times: 9}
      - expect: unit.health == 181

  droids_drink_oil:
    extends: alone
    description: A hurt droid helps itself from an oil can in its cell. People cannot.
    scene: ["let unit = spawn(droid, player)", "spawn(oil_can, player)", unit.health = 50, player.health = 50]
    steps:
      - refuse: drink oil_can
      - {act: wait, times: 2}
      - expect: unit.health == 90

  parts_and_repair:
    extends: alone
    description: One immobile droid's parts bring another back to full health, and are used up.
    scene: ["let donor = spawn(wreck, player)", "let unit = spawn(c3po, player)"]
    steps:
      - refuse: [dismantle c3po, repair c3po]
      - do: unit.health = 0
      - {refuse: repair c3po, because: parts}
      - act: [dismantle wreck, pick_up droid_parts, repair c3po]
      - expect: [not exists(donor), unit.health == 200, held(player) == none]

  r2d2_patrols:
    extends: alone
    description: R2-D2 rolls five east and five west, until he has an owner.
    scene: let artoo = spawn(r2d2, cell_at(0, 0))
    steps:
      - {act: wait, times: 5}
      - expect: artoo.cell == cell_at(5, 0)
      - {act: wait, times: 5}
      - expect: artoo.cell == cell_at(0, 0)
      - do: move(artoo, player)
      - act: [own r2d2, wait, go left]
      - expect: artoo.cell == player.cell

  r2d2_oils:
    extends: alone
    description: R2-D2 oils a hurt droid, and himself.
    scene: ["let artoo = spawn(r2d2, player)", "let unit = spawn(droid, player)", unit.health = 80, artoo.health = 170]
    steps:
      - {act: wait, times: 2}
      - expect: [unit.health == 100, artoo.health == 190]

  r2d2_salvages:
    extends: alone
    description: R2-D2 takes a nameless immobile droid apart, spares a named one, and repairs it with the parts.
    scene:
      - let artoo = spawn(r2d2, cell_at(0, 0))
      - let friend = spawn(c3po, artoo)
      - let donor = spawn(wreck, cell_at(1, 0))
      - friend.health = 0
    steps:
      - {act: wait, times: 3}
      - expect: [exists(friend), not exists(donor), held(artoo) is droid_parts]
      - {act: wait, times: 10}
      - expect: [friend.health == 200, held(artoo) == none]

  c3po_frets:
    extends: alone
    description: C-3PO stands still, and speaks on one turn in ten.
    scene: let friend = spawn(c3po, player)
    rolls: {talk_chance: [10%, 9%], lines: [low, high]}
    steps:
      - {act: wait, times: 2}
      - said: "C-3PO: There is sand"
      - expect: friend.cell == player.cell
