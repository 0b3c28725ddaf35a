# A run: the camp, then laps with a stop at the castle after each, until the boss falls or the hero does.
patch:
  game.map: cider_ring
  procedures.opening.steps:
    set:
      region: |
        if not any(every(castle)) then spawn(castle, first(path()))
        put(create(world.region), world.laws)
      camp: {call: camp}
      begin: emit run_started()
      slugs: spawn_slugs()
      castle: {choose: at_castle}

  # Enemies wait where their lair sends them, so the board shows each fight of the lap.
  procedures.tick.steps.enemies: {remove: true}

  procedures.end_of_lap.steps: {remove: [doggie, elan, pickups, goal, shop]}
  procedures.end_of_lap.steps.count: |
    for scheme in world.plots do carry_out(scheme)
    world.lap += 1
    say "Lap {world.lap} is done."

  things.realm.effects.goal: {remove: true}
  things.realm.containers.laws: {active: true}
  things.realm.containers.offers: {name: On offer}

  tuning.most_slugs: 2
  functions.far_tiles.value: quiet_road() where distance(it, player) >= tuning.spawn_distance

events:
  run_started: {description: "The class and the deck are chosen, and the first lap is about to begin."}

functions:
  quiet_road:
    description: The path tiles where no fight is due.
    value: path() - first(path()) - boss_tile() - haunts()

  offer:
    description: Lays new things out for a choice.
    params: {choices: list of kind}
    do: for option in choices do put(create(option), world.offers)

  clear_offers:
    description: Takes away what was not chosen.
    do: for option in world.offers do destroy(option)
