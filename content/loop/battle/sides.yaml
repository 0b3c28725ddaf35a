# A side is a list of references, so a tower fights without leaving its tile.
stats:
  hero_side: {description: Who is fighting for the hero., type: list of thing, stored: true}
  foe_side: {description: Who is fighting against the hero., type: list of thing, stored: true}
  arrivals: {description: How many fighters have joined this battle., stored: true}
  seniority: {description: 1 for the first to join the battle; 2 for the next., stored: true}

values:
  target_rank:
    description: Of the possible targets, the one with the lowest rank is attacked.
    params: {target: thing}
    base: target.max_health

functions:
  join_allies:
    description: Brings a fighter into the battle on the hero's side.
    params: {fighter: thing}
    do: |
      enrol(fighter)
      world.hero_side += fighter

  join_foes:
    description: Brings a fighter into the battle against the hero.
    params: {fighter: thing}
    do: |
      enrol(fighter)
      world.foe_side += fighter

  enrol:
    description: Notes when a fighter joined, which settles ties.
    params: {fighter: thing}
    do: |
      world.arrivals += 1
      fighter.seniority = world.arrivals

  in_battle:
    description: Whether a battle is on.
    value: any(world.hero_side)

  fighters:
    description: Both sides.
    value: world.hero_side + world.foe_side

  turn_order:
    description: The highest attack order first, then whoever joined first.
    value: fighters() by [-it.order, it.seniority]

  allies:
    description: A fighter's own side, itself included.
    params: {fighter: thing}
    value: if fighter in world.foe_side then world.foe_side else world.hero_side

  foes:
    description: The side that a fighter is against.
    params: {fighter: thing}
    value: if fighter in world.foe_side then world.hero_side else world.foe_side

  targets:
    description: The foes that can be struck.
    params: {fighter: thing}
    value: foes(fighter) where it is not building

  target_of:
    description: Whom a fighter attacks.
    params: {fighter: thing}
    value: first(targets(fighter) by [target_rank(it), it.seniority])

  hurt:
    description: Those below their full health.
    params: {group: list of thing}
    value: group where it.health < it.max_health

  most_hurt:
    description: The one that is missing the most health.
    params: {group: list of thing}
    value: first(group by it.health - it.max_health)
