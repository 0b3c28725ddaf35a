scenarios:
  the_exit_must_come_last:
    extends: quiet
    map: exit_last
    steps:
      - act: [right, right]
      - expect: not has_won()
      - act: left
      - expect: has_won()

  a_goal_can_lapse:
    extends: quiet
    map: lapse
    steps:
      - act: [right, right, down, down]
      - expect: not has_won()

  either_goal_will_do:
    extends: quiet
    map: either
    steps:
      - act: right
      - expect: has_won()

  enemies_counts_spawners_and_not_allies:
    extends: quiet
    map: guarded
    scene: give([treasure, sword])
    steps:
      - act: [bribe mercenary, wait]
      - expect: not has_won() and enemies_dealt_with() == 1 and count(threats()) == 1
      - act: smash zombie_toast_spawner
      - expect: has_won()

  bribing_the_last_enemy_wins_at_once:
    extends: quiet
    map: guarded
    scene: give([treasure, sword])
    steps:
      - act: [smash zombie_toast_spawner, bribe mercenary]
      - expect: has_won() and enemies_dealt_with() == 2 and world.tick == 0

  a_spider_out_of_reach_does_not_count:
    extends: quiet
    map: walled_off
    steps:
      - act: wait
      - expect: has_won()

  a_spider_behind_a_door_counts_while_its_key_is_to_be_had:
    extends: quiet
    map: walled_off
    scene: |
      plant(key, 1, 1)
      for barrier in cell_at(2, 1).things do destroy(barrier)
      plant(door, 2, 1)
    steps:
      - act: wait
      - expect: not has_won()

  a_spider_behind_its_own_key_does_not_count:
    extends: quiet
    map: locked_in
    steps:
      - act: wait
      - expect: has_won()

  a_key_counts_if_another_leads_to_it:
    extends: quiet
    map: key_behind_key
    steps:
      - act: wait
      - expect: not has_won() and not any(world.sealed_keys)

  a_spider_behind_a_switch_door_counts_while_there_is_a_boulder:
    extends: quiet
    map: walled_off
    scene: |
      for barrier in cell_at(2, 1).things do destroy(barrier)
      plant(switch_door, 2, 1)
      plant(switch, 0, 0)
      plant(boulder, 1, 0)
    steps:
      - act: wait
      - expect: not has_won()
      - do: destroy(first(every(boulder)))
      - act: wait
      - expect: has_won()

  a_map_without_a_goal_is_never_won:
    extends: quiet
    scene: plant(exit, 1, 0)
    steps:
      - act: right
      - expect: not has_won()

maps:
  exit_last:
    extends: level
    hidden: true
    goal: {treasure: true, exit: true}
    rows: |
      @>$

  lapse:
    extends: level
    hidden: true
    goal: {boulders: true, exit: true}
    rows: |
      @O_
      .
      ..>

  either:
    extends: level
    hidden: true
    goal: {any: {treasure: true, exit: true}}
    rows: |
      @$.>

  guarded:
    extends: level
    hidden: true
    goal: {enemies: true}
    rows: |
      @T
      M

  walled_off:
    extends: level
    hidden: true
    goal: {enemies: true}
    rows: |
      ###
      #@#...S
      ###

  locked_in:
    extends: level
    hidden: true
    goal: {enemies: true}
    legend: {"1": {door: {key: 1}}, "a": {key: {key: 1}}}
    rows: |
      #########
      #@1a...S#
      #########

  key_behind_key:
    extends: locked_in
    hidden: true
    legend: {"2": {door: {key: 2}}, "b": {key: {key: 2}}}
    rows: |
      ###########
      #@b2a1...S#
      ###########
