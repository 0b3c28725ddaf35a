actions:
  go:
    description: Takes a step, once this turn's blows have landed.
    during: turn
    params: {direction: exits(actor)}
    label: Go {compass(direction)}
    do: actor.plan = walk(direction)

  fly:
    description: Takes off, once this turn's blows have landed. All who follow you come along.
    during: turn
    from: nearby
    tags: [offer]
    sprite: falcon
    params: {destination: (every(falcon) giving it.cell.board) - actor.cell.board}
    label: Fly to {destination}
    do: actor.plan = travel(first(every(falcon) where it.cell.board == destination))

  # The rest are plans, which the tick carries out.
  movement:
    abstract: true
    when: actor.health > 0

  walk:
    extends: movement
    params: {direction: exits(actor)}
    do: step(actor, direction)

  patrol:
    extends: movement
    do: |
      step(actor, next_leg(actor))
      actor.legs_walked = (actor.legs_walked + 1) mod count(actor.route)

  follow:
    extends: movement
    do: if actor.leader != none then step(actor, direction_to(actor, actor.leader))

  travel:
    extends: movement
    params: {ship: every(falcon)}
    do: |
      for passenger in [actor] + followers(actor) do move(passenger, ship)
      emit landed(actor)

events:
  landed:
    description: A flight is over.
    params: {pilot: thing}
    do: say "{pilot.cell.board}. The Falcon sets down with a groan."

stats:
  leader: {description: Whom it follows., type: thing, stored: true}
  route: {description: The steps of its patrol., type: list of direction}
  legs_walked: {description: How far round its patrol it is., stored: true}

functions:
  exits:
    description: Those of the eight directions in which someone can step.
    params: {walker: thing}
    value: directions() where step_end(walker, it) != none

  next_leg:
    description: The next step of a patrol, or none for someone without one.
    params: {walker: thing}
    value: nth(walker.route, walker.legs_walked + 1)

  wander:
    description: Plans a step at random.
    params: {walker: thing}
    do: walker.plan = walk(pick(exits(walker)))

  followers:
    description: All who follow someone.
    params: {guide: thing}
    value: every(being) where it.leader == guide

  here_with:
    description: The other things of a kind or tag in a thing's cell.
    params: {one: thing, sort: tag}
    value: one.cell.things where it is sort and it != one
