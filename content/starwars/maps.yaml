maps:
  tatooine:
    description: Start among the dunes, with the Death Star and Yavin IV one flight away.
    boards: [death_star, yavin]
    goal: {any: {rescue: true, duel: true}}
    art: {ground: sand, scenery: desert_scenery}
    legend:
      "#": badlands
      "=": canyon
      H: hut
      o: reservoir
      r: raider
    rows: |
      ........oo
      ....r...oo
      ....r...oo
      ....r...oo
      ....r...oo
      ....###.oo
      ....#H#.oo
      ....###.oo
      ...=====oo
      ........oo
    place:
      5,9: luke
      4,5: ben
      8,1: [owen, beru]
      0,0: c3po
      0,7: r2d2
      1,7: wreck
      3,7: wreck
      4,8: wreck
      6,6: canteen
      3,1: empty_canteen
      1,5: oil_can
      5,5: lightsabre
      3,4: blaster
      0,9: falcon

  death_star:
    name: Death Star
    hidden: true
    art: {ground: deck}
    legend: {L: leia, V: vader, t: stormtrooper, F: falcon}
    rows: |
      L.........
      ......t...
      ..t.......
      ..........
      ....V...t.
      ..........
      .t........
      .....t....
      ..........
      .........F

  yavin:
    name: Yavin IV
    hidden: true
    art: {ground: jungle}
    legend: {A: ackbar, M: mon_mothma, F: falcon}
    rows: |
      AM
      F.
