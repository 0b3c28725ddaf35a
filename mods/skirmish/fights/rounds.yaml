# Nobody chooses in a fight, so all of it runs within one tick. Each fighter still has a `turn` and an `attack`,
# which keeps stuns, heals and other mods' abilities working.
patch:
  procedures.battle_round.description: Each side strikes once, the faster first.
  procedures.battle_round.steps.turns:
    each: ours in striking_order()
    when: {remove: true}
    call: side_turn(ours)
  procedures.take_turn.description: A fighter adds its attack to its side's blow.
  procedures.take_turn.steps.hero: {remove: true}
  procedures.take_turn.steps.others.when: {remove: true}
  actions.use_potion.during: {remove: true}
  window.autopilot: {remove: true}

procedures:
  side_turn:
    description: A side gathers its blow and lands it. `ours` is true for the hero's side.
    params: {ours: flag}
    steps:
      gather: {each: fighter in side(ours), call: take_turn(fighter)}
      land: land_blow(side(ours) where it is poised)

functions:
  side:
    description: The hero's side, or else the enemies'.
    params: {ours: flag}
    value: if ours then world.hero_side else world.foe_side

  speed:
    description: A side is as fast as its fastest member.
    params: {ours: flag}
    value: greatest(side(ours) giving it.order)

  striking_order:
    description: The faster side and then the other, as `side` takes them. The hero's side wins a tie.
    value: if speed(true) >= speed(false) then [true, false] else [false, true]
