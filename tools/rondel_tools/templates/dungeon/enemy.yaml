# It starts as a copy of the zombie, picture included. `rondel show enemies.zombie_toast` prints what it inherits.
enemies:
  ${id}_thief:
    extends: zombie_toast
    name: Thief
    description: Takes a treasure from you when a fight begins.
    stats: {health: 4}
    effects:
      steal: on met when any(held(treasure)) do destroy(first(held(treasure)))

# A level to meet it in. Pick it in the menu, or with --map.
maps:
  ${id}_den:
    extends: level
    name: Thief's den
    goal: {exit: true}
    legend: {t: ${id}_thief}
    rows: |
      #########
      #@$$..t.>#
      #########

scenarios:
  ${id}_works:
    description: A thief takes a treasure.
    extends: lively
    map: ${id}_den
    scene: give([treasure, treasure])
    steps:
      - do: move(first(every(${id}_thief)), player)
      - act: wait
      - expect: count(held(treasure)) == 1
