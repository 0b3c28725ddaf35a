maps:
  test_goals:
    extends: test_yard
    goal: {any: [{bosses: true}, {laps: 2, boss_kills: 2}]}

scenarios:
  classic_needs_gold_in_hand:
    extends: staged
    description: On the classic map gold counts only while it is held.
    map: classic
    steps:
      - do: |
          player.gold = 10000
          player.experience = 405
      - act: tick
      - expect: not has_won()
      - do: |
          player.gold = 9999
          player.experience = 406
      - act: tick
      - expect: not has_won()
      - do: player.gold += 1
      - act: tick
      - expect: has_won()

  winning_at_the_counter:
    extends: staged
    description: A sale that meets the goal wins at once.
    map: classic
    steps:
      - do: |
          player.experience = 406
          gain_item(sword)
          stage_shop(9950)
      - act: [tick, sell sword]
      - expect: has_won()

  every_boss:
    extends: staged
    description: The goal `bosses` takes each kind once.
    map: test_goals
    steps:
      - do: |
          kill(create(doggie))
          kill(create(doggie))
      - act: tick
      - expect: not has_won()
      - do: kill(create(elan_muske))
      - act: tick
      - expect: has_won()

  goal_tree:
    extends: staged
    description: Any one branch wins, once all of its parts hold.
    map: test_goals
    steps:
      - do: |
          kill(create(doggie))
          stage_lap(2)
      - act: tick
      - expect: not has_won()
      - do: |
          stage_clear()
          kill(create(doggie))
      - act: tick
      - expect: has_won()
