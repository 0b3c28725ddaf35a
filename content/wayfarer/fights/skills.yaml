# PP is for a whole lap. A skill gets its role by extending one of those below.
patch:
  skills.blow:
    extends: fighting
    requires:
      pp: {reason: No PP until the castle.}
      free: {that: action.pp == 0 or can_use_pp(actor), reason: You cannot use PP this turn.}
    stats: {force: 100%}
    label: "{action}{if action.pp > 0 then \"  {pp_left(action)}/{action.pp}\" else \"\"}"
    summary: "{skill_damage(actor, action, target)} damage{skill_odds(action)}"
  functions.skill_power.value: blow_power(user, used, target)
  functions.skill_odds:
    description: A skill's accuracy if it can miss, for the end of its button.
    value: if used.accuracy < 100% then ", {percent(used.accuracy)}" else ""
  stats.pp.description: Its uses in one lap; 0 for no limit.
  stats.accuracy.shown: false
  allies.hero.actions: []
  skills.slap: {from: anyone, when: plain_skill() == slap}
  allies.hero.effects.note_skill: {script: on acted when chosen is blow do world.last_skill = chosen, order: last}
  allies.hero.effects.edge: modify damage_dealt at multiply to value * (1 + edge(self, target))

values:
  blow_power:
    description: The power of a skill against a target, before the user's edge.
    params: {user: thing, used: action, target: thing}
    base: (user.attack + (if target is used.prey then used.prey_bonus else used.bonus)) * used.force

  can_use_pp:
    description: Whether a fighter may use skills that cost PP.
    params: {user: thing}
    type: flag
    base: true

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
    tags: [interrupting]
    summary: "{skill_damage(actor, action, target)}{if target is wary then \" damage\" else \", stops its move\"}"
    do: |
      use_skill(actor, action, [target])
      unbalance([target])

  marking_skill:
    abstract: true
    extends: blow
    description: Hits and marks the target, which then takes {percent(marked.damage_factor - 1)} more from everyone.
    summary: "{skill_damage(actor, action, target)}, marks it"
    do: |
      use_skill(actor, action, [target])
      apply marked to target for tuning.mark_rounds

  wide_blow:
    abstract: true
    extends: blow
    description: Hits every enemy.
    tags: [sweeping]
    summary: "{greatest(targets(actor) giving skill_damage(actor, action, it))} to all{skill_odds(action)}"
    do: use_skill(actor, action, targets(actor))

  guard_skill:
    abstract: true
    extends: blow
    description: Hits, and your side takes {percent(guarded.damage_factor)} of each blow until your next turn.
    summary: "{skill_damage(actor, action, target)}, blocks {percent(1 - guarded.damage_factor)}"
    do: |
      use_skill(actor, action, [target])
      apply guarded to actor for 1

tuning:
  mark_rounds: {value: 3, description: The rounds that a mark lasts.}

functions:
  unbalance:
    description: Makes enemies lose the moves that they show. The wary do not.
    params: {group: list of thing}
    do: apply staggered to group where it is not wary

  regain_last_pp:
    description: Gives back so many PP, the latest spent first.
    params: {uses: number}
    do: for use in 1..uses do regain_pp([last(world.skills_used where it.pp > 0)] where it != none)

  regain_pp:
    description: Gives back one use of each of these skills.
    params: {refreshed: list of action}
    do: |
      for used in distinct(refreshed) do
        let spent = world.skills_used where it == used
        world.skills_used = (world.skills_used where it != used) + take(spent, count(spent) - 1)
      end

stats:
  last_skill: {description: The skill that the hero chose last in this fight., type: action, stored: true}
  boost: {description: The share that it adds.}
