# Who takes part in a fight, and in what order they take damage.
patch:
  procedures.battle.steps.muster_foes: for fighter in mustered_foes() do join_foes(fighter)
  # Blows are reckoned against the hero, so that the hero's gear guards the whole side.
  functions.target_of.description: Against whom a fighter's attack is reckoned.
  functions.target_of.value: if fighter in world.foe_side then player else main_enemy()
  things.realm.effects.report_fall: on death of anyone when victim in fighters() do say "{victim} falls."

functions:
  mustered_foes:
    description: The nearest enemy that starts the fight, and then all the others who join it, nearest first.
    value: |
      let starters = aggressors() by distance(it, player)
      let helpers = every(enemy) where it in starters or supports(it, starters)
      let joiners = if count(starters) == 1 then foes_in_reach() else helpers
      take(starters, 1) + (joiners - first(starters) by distance(it, player))

  supports:
    description: Whether an enemy's support radius covers all of a group.
    params: {supporter: thing, group: list of thing}
    value: not any(group where distance(it, supporter) > supporter.support_radius)

  line_of:
    description: Those of a side who can be hurt, in the order in which they joined it, but the hero last.
    params: {members: list of thing}
    value: (members - player where it is not building by it.seniority) + (members where it == player)

  main_enemy:
    description: The enemy at the front, or none.
    value: first(line_of(world.foe_side))
