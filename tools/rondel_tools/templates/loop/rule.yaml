# A rule is often one more step in a procedure. `rondel docs` lists the procedures and their steps.
patch:
  procedures.end_of_lap.steps:
    insert:
      ${id}: heal(player, tuning.${id}_healing)
    after: count

tuning:
  ${id}_healing: 15

scenarios:
  ${id}_works:
    description: The hero rests at the castle.
    extends: staged
    scene: |
      stage_clear()
      stage_lap(1)
      player.health = 50
    steps:
      - act: tick
      - expect: player.health == 50 + tuning.${id}_healing
