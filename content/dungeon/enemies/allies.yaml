tuning:
  bribe_steps: 2

statuses:
  allied:
    name: Ally
    description: Follows you, and joins fights within its battle radius.
    sprite: mercenary_ally
    clock: tick_ended

items:
  sceptre:
    description: Makes a mercenary or assassin your ally for {self.duration} ticks.
    tags: [buildable]
    stats:
      duration: 10
      recipe: [wood, sun_stone]
      other_recipe: [arrow, arrow, sun_stone]
      valuables: [treasure, key]
    actions: [enthral]

actions:
  bribe:
    description: Buys a mercenary's loyalty for good. This takes no time.
    during: turn
    tags: [takes_no_time]
    ends_choice: false
    params: {target: every(mercenary) where not bought(it)}
    requires:
      near:
        that: abs(actor.cell.x - target.cell.x) + abs(actor.cell.y - target.cell.y) <= tuning.bribe_steps
        reason: It must be within {tuning.bribe_steps} steps.
      price: {that: has_all(owed_to(target)), reason: "Its price is {target.price}."}
    do: |
      for part in owed_to(target) do destroy(first(held(part)))
      apply allied to target
      emit won_over(target)

  enthral:
    description: Turns the sceptre on a mercenary, however far off. This takes no time.
    during: turn
    from: owner
    tags: [takes_no_time]
    ends_choice: false
    sprite: sceptre
    params: {target: every(mercenary) where it is not allied}
    do: |
      apply allied to target for self.duration
      emit won_over(target)

events:
  won_over:
    description: An enemy has become an ally.
    params: {recruit: thing}
    do: say "{recruit} takes your side."

functions:
  bought:
    description: Whether it is an ally for good.
    params: {recruit: thing}
    value: recruit is allied and time_left(recruit, allied) == 0

  owed_to:
    description: What a bribe would spend. A sun stone makes up for a lack of treasure.
    params: {recruit: thing}
    value: if any(held(sun_stone)) and not has_all(recruit.price) then recruit.price - treasure else recruit.price

stats:
  price: {description: What bribing it spends., type: list of kind}
