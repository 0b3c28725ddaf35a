# The stop after each lap: rest, a draft, and time to build and trade.
patch:
  procedures.end_of_lap.steps:
    append:
      boss: if is_boss_lap() then emit boss_arrived(spawn(world.region.guardian, boss_tile()))
      rest: emit rested(player)
      plots: for nth_plot in 1..plots_a_lap() do hatch_plot()
      draft: {repeat: drafts_a_lap(), call: card_draft}
      castle: {choose: at_castle}
  allies.hero.effects.count_cost: on wounded do world.lap_cost += amount
  actions.drink.during: [walk, at_castle]

events:
  rested:
    description: The hero is back at the castle, and regains PP and some health.
    params: {guest: thing}
    do: |
      world.skills_used = []
      world.last_lap_cost = world.lap_cost
      world.lap_cost = 0
      heal(guest, round(guest.max_health * rest_at_castle(guest)))
      for companion in guest.party do companion.health = companion.max_health

values:
  rest_at_castle:
    description: The share of the hero's health that the castle restores.
    params: {guest: thing}
    base: world.region.rest_share

procedures:
  second_thoughts:
    description: One key must not end a run.
    steps:
      ask: {choose: leaving}

actions:
  walk_on:
    name: Walk on
    description: Starts the next lap. The last cost you {world.last_lap_cost} health, and enemies grow by {percent(world.region.growth)} a lap.
    during: at_castle
    label: "{if is_boss_lap() then \"Walk on, to the boss\" else \"Walk on\"}"

  go_home:
    name: Go home
    ends_choice: false
    description: Ends the run, and keeps all your supplies for the camp. Dying keeps {percent(tuning.kept_on_death)}.
    sprite: icon_home
    during: at_castle
    when: world.lap > 0 and knows(going_home_lesson)
    do: queue(second_thoughts)

  stay:
    name: Stay
    during: leaving

  leave_ring:
    name: Go home
    sprite: icon_home
    during: leaving
    do: |
      world.went_home = true
      lose()

stats:
  lap_cost: {description: The health that the hero has lost in this lap., stored: true}
  last_lap_cost: {description: The health that the hero lost in the last lap., stored: true}
  went_home: {description: The hero left the ring alive., type: flag, stored: true}
