scenarios:
  advice_leads_the_way:
    description: The advice names the next errand and the way to it, on this map or another.
    steps:
      - expect: 'advice() == "Ask Ben to train you. Ben Kenobi: 4 steps, head north."'
      - do: ["move(player, cell_at(9, 9, death_star))"]
      - expect: 'advice() == "Ask Ben to train you. Fly to Tatooine. The Falcon: here, in the menu."'

  advice_heads_off_a_patrol:
    description: One step behind Ben, following the advice still catches him.
    scene: move(player, cell_at(3, 5))
    steps:
      - {play: sensible, until: player.force == trained, times: 10}
      - said: Ben Kenobi shows Luke

  advice_mends_r2d2:
    description: Following the advice gets a broken R2-D2 repaired.
    scene: [let artoo = first(every(r2d2)), artoo.health = 0]
    steps:
      - {play: sensible, until: artoo.leader == player, times: 100}
      - said: Luke repairs R2-D2.

  advice_falls_back_on_the_duel:
    description: With R2-D2 broken and no parts left, the advice points to Vader.
    scene: [for unit in every(wreck) do destroy(unit), first(every(r2d2)).health = 0, player.force = trained]
    steps:
      - expect: errand() is vader
