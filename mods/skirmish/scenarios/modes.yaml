scenarios:
  standard_skirmish:
    steps:
      - expect: player.health == 100 and player.max_health == 100
      - do: emit earned(player, 4999, 406)
      - expect: not goal_met()
      - do: player.gold += 1
      - expect: goal_met()

  survival_skirmish:
    mode: survival
    steps:
      - expect: player.health == 80 and player.max_health == 80
      - do: stage_shop(100)
      - act: [tick, buy health_potion]
      - {refuse: buy health_potion, because: one potion a visit}
      - do: world.lap = 24
      - expect: not goal_met()
      - do: world.lap = 25
      - expect: goal_met()

  berserker_skirmish:
    mode: berserker
    steps:
      - expect: player.health == 150 and player.max_health == 150
      - do: stage_shop(1000)
      - act: [tick, buy helmet]
      - {refuse: buy helmet, because: berserker}
      - expect: not goal_met()
      - do: kill(create(doggie))
      - expect: goal_met()

  confusing_skirmish:
    mode: confusing
    rolls: {powers: low}
    steps:
      - expect: player.health == 120 and player.max_health == 120
      - do: [stage_gear(anduril), "emit earned(player, 0, 799)"]
      - expect: first(player.first_rare) is revival and not goal_met()
      - do: player.experience += 1
      - expect: goal_met()
