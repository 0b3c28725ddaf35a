# PP is for a whole lap. A skill gets its role by extending one of those below.
patch:
  skills.blow:
    extends: fighting
    requires:
      pp: {reason: No PP until the castle.}
    stats: {force: 100%}
    label: "{action}{if action.pp > 0 then \"  {pp_left(action)}/{action.pp}\" else \"\"}"
    summary: "{skill_damage(actor, action, target)} damage{skill_odds(action)}"
  functions.skill_power.value: (user.attack + (if target is used.prey then used.prey_bonus else used.bonus)) * used.force
  functions.skill_odds:
    description: A skill's accuracy if it can miss, for the end of its button.
    value: if used.accuracy < 100% then ", {percent(used.accuracy)}" else ""
  stats.pp.description: Its uses in one lap; 0 for no limit.
  stats.accuracy.shown: false
  allies.hero.actions: []
  allies.hero.effects.edge: modify damage_dealt at multiply to value * (1 + edge(self, target))

values:
  edge:
    description: The share by which the hero's blow is stronger. Traits and affixes add to it, so they never multiply.
    params: {attacker: thing, target: thing}
    base: 0

skills:
  fighting: {abstract: true}

  interrupt:
    abstract: true
    extends: blow
    description: Hits, and the target loses the move that it shows.
    summary: "{skill_damage(actor, action, target)}, stops its move"
    do: |
      use_skill(actor, action, [target])
      apply staggered to target

  wide_blow:
    abstract: true
    extends: blow
    description: Hits every enemy.
    tags: [sweeping]
    summary: "{skill_damage(actor, action, target)} to all{skill_odds(action)}"
    do: use_skill(actor, action, targets(actor))

  guard_skill:
    abstract: true
    extends: blow
    description: Hits, and your side takes {percent(guarded.damage_factor)} of each blow until your next turn.
    summary: "{skill_damage(actor, action, target)}, blocks {percent(1 - guarded.damage_factor)}"
    do: |
      use_skill(actor, action, [target])
      apply guarded to actor for 1

functions:
  regain_pp:
    description: Gives back one use of each of these skills.
    params: {refreshed: list of action}
    do: |
      for used in distinct(refreshed) do
        let spent = world.skills_used where it == used
        world.skills_used = (world.skills_used where it != used) + take(spent, count(spent) - 1)
      end
