scenarios:
  the_gold_quest:
    extends: bare_yard
    description: Only the goal that was drawn counts.
    map: classic
    steps:
      - do: [world.quest = gold_quest, player.gold = 9999, player.experience = 100000, world.lap = 10]
      - expect: not goal_met()
      - do: player.gold += 1
      - act: tick
      - expect: has_won()

  the_experience_quest:
    extends: bare_yard
    map: classic
    steps:
      - do: [world.quest = experience_quest, player.gold = 10000, player.experience = 99999, world.lap = 10]
      - expect: not goal_met()
      - do: player.experience += 1
      - act: tick
      - expect: has_won()

  the_laps_quest:
    extends: bare_yard
    map: classic
    steps:
      - do: [world.quest = laps_quest, player.gold = 10000, player.experience = 100000, stage_lap(9)]
      - act: tick
      - expect: not has_won()
      - do: [stage_clear(), stage_lap(10)]
      - act: tick
      - expect: has_won()

  another_map_keeps_its_goal:
    extends: bare_yard
    map: test_goals
    steps:
      - do: [player.gold = 10000, player.experience = 100000, world.lap = 10]
      - expect: not goal_met()
      - do: [kill(create(doggie)), kill(create(elan_muske))]
      - expect: goal_met()
